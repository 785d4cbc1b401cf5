/** One open game: its playthrough, the show that reveals it, and the side remarks in its log. */
import { undoLines } from '../engine/commands';
import type { Line } from '../engine/game';
import type { Playthrough } from '../engine/playthrough';
import type { SavedGame } from '../engine/saved-game';
import { beatsOf } from '../engine/transcript';
import { line } from '../engine/words';
import { Draft } from './draft';
import { Show, type Pace } from './show';

/** Refusals and help aren't saved, and only the latest are kept. */
const MOST_NOTES = 200;

export interface TableServices {
  pace: () => Pace;
  save: (saved: SavedGame) => Promise<void>;
  /** Runs a change that the clock starts, in turn with the player's own. */
  inTurn: (change: () => Promise<void>) => void;
  onTick: () => void;
}

export class Table {
  playthrough: Playthrough;
  readonly show: Show;
  readonly draft?: Draft;
  /** True while the game answers for the player, one answer a beat. */
  isAuto = false;
  private hasRewound = false;
  private notes: { after: number; lines: Line[] }[] = [];

  constructor(
    { playthrough, draft = [] }: SavedGame,
    private readonly services: TableServices,
  ) {
    this.playthrough = playthrough;
    const { sheet } = playthrough.game;
    const { answers } = playthrough;
    this.draft = sheet && new Draft(sheet, Object.assign([...draft], answers));
    this.show = new Show(services.pace, () => {
      this.keepRolling();
      services.onTick();
    });
    this.show.jump(Infinity, beatsOf(playthrough));
  }

  /** The draft, for as long as it can still be changed. */
  get openDraft(): Draft | undefined {
    return this.draftOpenIn(this.playthrough);
  }

  get saved(): SavedGame {
    return { playthrough: this.playthrough, draft: this.openDraft?.texts };
  }

  get isReplaying(): boolean {
    return this.hasRewound && !this.show.isCaughtUp;
  }

  get log(): Line[] {
    return this.show.beats
      .slice(0, this.show.revealed)
      .flatMap(({ lines }, index) => [
        ...lines,
        ...this.notes.flatMap((note) => (note.after === index ? note.lines : [])),
      ])
      .filter(({ tone }) => tone !== 'drawing');
  }

  /** Any input finishes what is being shown, so that it is never lost and never lands on a position unseen. */
  catchUp(): void {
    this.isAuto = this.hasRewound = false;
    this.show.skip();
  }

  async answer(typed: string): Promise<void> {
    const draft = this.openDraft;
    // At the prompt, Enter alone accepts what the sheet already holds.
    const text = typed || (draft?.texts[this.playthrough.moves.length] ?? '');
    const next = this.playthrough.play(text);
    if (!draft) return this.moveOn(next);
    draft.set(this.playthrough.moves.length, text);
    return this.moveOn(draft.applyTo(next, next.moves.length === draft.size));
  }

  async undo(): Promise<void> {
    const previous = this.playthrough.undo();
    // Going back off air is for fixing the sheet, so that step leaves it whole.
    this.openDraft?.set(previous.moves.length, '');
    await this.keep(previous);
    this.note(undoLines(previous));
  }

  async redo(): Promise<void> {
    const next = this.playthrough.redo();
    this.draft?.set(next.moves.length - 1, next.answers.at(-1) ?? '');
    await this.keep(next);
  }

  /** Takes the draft's good answers into the game. */
  async commitDraft(goOnAir: boolean): Promise<void> {
    const next = this.openDraft?.applyTo(this.playthrough, goOnAir);
    if (next) await this.moveOn(next);
  }

  save(): Promise<void> {
    return this.services.save(this.saved);
  }

  /** Adds lines to the log, and then asks the open question again. */
  note(lines: Line[]): void {
    const { game, state, isOver } = this.playthrough;
    const question = isOver ? [] : [line('question', game.narration.question(state))];
    const note = { after: this.show.beats.length - 1, lines: [...lines, ...question] };
    this.notes = [...this.notes.slice(1 - MOST_NOTES), note];
  }

  async startAuto(): Promise<void> {
    const { game, isOver } = this.playthrough;
    if (isOver || game.autoAnswer === undefined) return;
    this.isAuto = true;
    await this.answer(String(game.autoAnswer));
  }

  /** Jumps to the end of what is being shown, which in auto play is the end of the game. */
  async skip(): Promise<void> {
    let last = this.playthrough;
    while (this.isAuto && !last.isOver) last = last.play(String(last.game.autoAnswer));
    this.catchUp();
    if (last === this.playthrough) return;
    await this.moveOn(last);
    this.show.skip();
  }

  pause(): void {
    this.isAuto = false;
    this.show.pause();
  }

  /** The show waits for its audience, and won't celebrate again when they return. */
  leave(): void {
    this.pause();
    this.show.cue = undefined;
  }

  /** Moves the cursor of a finished game. The game itself stays as it is. */
  rewindTo(move: number): void {
    if (!this.playthrough.isOver) return;
    this.hasRewound = true;
    this.show.jump(Math.max(move, 0));
  }

  /** Steps a replay one move on or back, and holds there. */
  step(by: 1 | -1): void {
    if (by < 0) return this.rewindTo(this.show.move - 1);
    this.pause();
    this.show.play(this.show.move + 1);
  }

  private draftOpenIn({ moves }: Playthrough): Draft | undefined {
    return this.draft && moves.length < this.draft.size ? this.draft : undefined;
  }

  private async moveOn(next: Playthrough): Promise<void> {
    const isNews = next.moves.length > this.playthrough.moves.length;
    await this.keep(next);
    if (!isNews) return;
    this.show.jump(next.moves.length - 1);
    this.show.play();
    this.keepRolling();
  }

  /** Saves first, so that nothing is shown as played that a crash could lose. */
  private async keep(next: Playthrough): Promise<void> {
    await this.services.save({ playthrough: next, draft: this.draftOpenIn(next)?.texts });
    // A note goes with the move that it followed, once that move is taken back or changed.
    const { beats } = this.show;
    const isKept = (move = 0) => next.moves[move - 1] === this.playthrough.moves[move - 1];
    this.notes = this.notes.filter(({ after }) => isKept(beats[after]?.move));
    this.playthrough = next;
    this.show.jump(Infinity, beatsOf(next));
  }

  private keepRolling(): void {
    if (!this.isAuto || this.show.isRunning) return;
    if (this.playthrough.isOver) this.isAuto = false;
    else this.show.afterBreath(() => this.services.inTurn(async () => (this.isAuto ? this.startAuto() : undefined)));
  }
}
