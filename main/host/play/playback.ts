/** The one clock. An answer is resolved at once, but every view sees it beat by beat, as this cursor moves. */
import type { Beat } from '../../engine/transcript';

/** How much longer than normal things take. */
export interface Pace {
  pause: number;
  motion: number;
}

/** Time to take in one result before the next answer that is given for the player. */
const BREATH = 600;

/** A replay doesn't wait for the player, and lingers instead. */
const LINGER = 2500;

/** Shared by all playbacks, so that a view can tell any two cues apart. */
let cues = 0;

export class Playback {
  beats: readonly Beat[] = [];
  revealed = 0;
  /** Set while the stage acts out the next beat. */
  motion?: { cue: number; milliseconds: number };
  /** Changes when an event is told live. It is absent after a jump, so that nothing is celebrated twice. */
  cue?: number;
  isReplay = false;
  private stopAt = 0;
  /** The beat that the player has let go ahead. */
  private released?: number;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly pace: () => Pace,
    private readonly onTick: () => void,
  ) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  get isCaughtUp(): boolean {
    return this.revealed === this.beats.length;
  }

  /** Whether a beat still to come will wait for the player, and whether it is doing so now. */
  get willWait(): boolean {
    return this.nextHold < this.beats.length;
  }

  get isWaiting(): boolean {
    return this.willWait && this.nextHold === this.revealed;
  }

  /** How many answers the audience has seen. */
  get move(): number {
    return this.beats[this.revealed - 1]?.move ?? 0;
  }

  /** Shows the position after `move` answers without playing up to it. */
  jump(move: number, beats = this.beats): void {
    this.halt();
    this.beats = beats;
    this.revealed = this.stopAt = this.endOf(move);
    this.cue = this.released = undefined;
  }

  /** Plays on to the end of a move, or of the whole game. */
  play(move = Infinity): void {
    this.halt();
    this.released = this.revealed;
    this.stopAt = this.endOf(move);
    this.advance(false);
  }

  /** Lets a throw in the air land, and then holds. */
  pause(): void {
    const isMoving = this.motion !== undefined;
    this.halt();
    if (isMoving) this.revealUpTo(Math.min(this.endOf(this.move), this.nextHold));
  }

  skip(): void {
    this.halt();
    this.released = this.revealed;
    this.revealUpTo(this.nextHold);
  }

  /** Calls back after a breath, unless the cursor is moved first. */
  afterBreath(action: () => void): void {
    this.wait(BREATH * this.pace().pause, action);
  }

  private get nextHold(): number {
    const holds = (beat: Beat, at: number) => beat.waits && at >= this.revealed && at !== this.released;
    const hold = this.isReplay ? -1 : this.beats.findIndex(holds);
    return hold < 0 ? this.beats.length : hold;
  }

  private advance(needsBreath: boolean): void {
    const pace = this.pace();
    for (let beat; this.revealed < Math.min(this.stopAt, this.nextHold) && (beat = this.beats[this.revealed]);) {
      const breath = needsBreath && beat.move > this.move ? BREATH : 0;
      const motion = (beat.motion ?? 0) * pace.motion;
      const linger = beat.waits && this.isReplay ? LINGER : 0;
      const delay = motion + ((beat.pause ?? 0) + breath + linger) * pace.pause;
      const needsBreathNext: boolean = beat.event !== undefined || (needsBreath && breath === 0);
      if (delay > 0) {
        if (motion > 0) this.motion = { cue: ++cues, milliseconds: motion };
        return this.wait(delay, () => {
          this.revealUpTo(this.revealed + 1);
          this.advance(needsBreathNext);
          this.onTick();
        });
      }
      this.revealUpTo(this.revealed + 1);
      needsBreath = needsBreathNext;
    }
  }

  private revealUpTo(end: number): void {
    if (this.beats.slice(this.revealed, end).some(({ event }) => event !== undefined)) this.cue = ++cues;
    this.revealed = end;
  }

  private wait(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.halt();
      action();
    }, milliseconds);
  }

  private halt(): void {
    clearTimeout(this.timer);
    this.timer = this.motion = undefined;
  }

  private endOf(move: number): number {
    return this.beats.filter((beat) => beat.move <= move).length;
  }
}
