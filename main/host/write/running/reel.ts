/** Shows a tape at the program's own pace. A cursor moves through it, and the console and the drawing follow. */
import type { Moment } from '../../../check/running/tape';
import type { Pace } from '../../play/playback';
import { Terminal, type ConsoleLine } from './terminal';
import { Frame, TurtleWindow, type Picture } from './turtle-window';

const FRAME_MILLISECONDS = 30;
/** A timer can't be set for much more than three weeks, and a program can sleep for longer. */
const LONGEST_WAIT = 60_000;
/** In a replay, the time to read a question before it is answered. */
const READING_MILLISECONDS = 500;

export class Reel {
  /** How many moments have been shown. */
  cursor = 0;
  private moments: Moment[] = [];
  private stopAt = 0;
  private terminal = new Terminal();
  private window = new TurtleWindow();
  private readonly frame = new Frame();
  private momentBegan = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly pace: () => Pace,
    private readonly isReplay: boolean,
    private readonly onChange: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.cursor < this.stopAt;
  }

  get isAtEnd(): boolean {
    return this.cursor === this.moments.length;
  }

  get lines(): ConsoleLine[] {
    return this.terminal.lines;
  }

  /** Undefined for a program that has no turtle. */
  get picture(): Picture | undefined {
    return this.frame.isUsed ? this.window.pictureIn(this.frame) : undefined;
  }

  /** Plays on, to the end or to a cursor. */
  add(moments: Moment[], stopAt?: number): void {
    for (const moment of moments) if (moment.kind === 'paint') this.frame.include(moment.paint);
    if (!this.isPlaying) this.momentBegan = Date.now();
    this.moments = this.moments.concat(moments);
    this.stopAt = stopAt ?? this.moments.length;
    this.advance();
  }

  skip(): void {
    if (this.isPlaying) this.seek(this.stopAt);
  }

  seek(cursor: number): void {
    if (cursor < this.cursor) [this.cursor, this.terminal, this.window] = [0, new Terminal(), new TurtleWindow()];
    for (const moment of this.moments.slice(this.cursor, cursor)) this.show(moment);
    this.halt();
    this.onChange();
  }

  halt(): void {
    clearTimeout(this.timer);
    this.stopAt = this.cursor;
  }

  private advance(): void {
    clearTimeout(this.timer);
    const now = Date.now();
    for (let moment; this.isPlaying && (moment = this.moments[this.cursor]); this.show(moment)) {
      const length = this.lengthOf(moment);
      // The computer's clock may have been put back.
      const passed = Math.max(now - this.momentBegan, 0);
      if (passed < length) {
        if (moment.kind === 'paint') this.window.paintPart(moment.paint, passed / length);
        const wait = moment.kind === 'paint' ? 0 : Math.min(length - passed, LONGEST_WAIT);
        this.timer = setTimeout(() => this.advance(), Math.max(wait, FRAME_MILLISECONDS));
        break;
      }
      this.momentBegan += length;
    }
    this.onChange();
  }

  private lengthOf(moment: Moment): number {
    const { pause, motion } = this.pace();
    if (moment.kind === 'pause') return moment.milliseconds * pause;
    if (moment.kind === 'paint') return (moment.paint.milliseconds ?? 0) * motion;
    return this.isReplay && (moment.kind === 'typed' || moment.kind === 'pressed') ? READING_MILLISECONDS * motion : 0;
  }

  private show(moment: Moment): void {
    this.cursor++;
    if (moment.kind === 'paint') this.window.paint(moment.paint);
    else if (moment.kind === 'print') this.terminal.print(moment.text);
    else if (moment.kind === 'typed') this.terminal.echo(moment.text);
    else if (moment.kind === 'dialog' || moment.kind === 'pressed') this.terminal.addAside(moment.kind, moment.text);
    else if (moment.kind === 'slip') this.terminal.markSlip(moment.text);
  }
}
