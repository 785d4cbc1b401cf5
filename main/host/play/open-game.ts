/** One open game: its playthrough, the playback that reveals it, and the side remarks in its log. */
import { undoLines } from '../../engine/commands';
import type { Playthrough } from '../../engine/playthrough';
import type { SavedGame } from '../../engine/saved-game';
import { beatsOf } from '../../engine/transcript';
import { count, line, quote, type Line } from '../../engine/words';
import type { StoredGame } from '../storage/stored-game';
import { Draft } from './draft';
import { LaterAnswers } from './later-answers';
import { Playback, type Pace } from './playback';

/** Refusals and help aren't saved, and only the latest are kept. */
const MOST_NOTES = 200;

export interface OpenGameServices {
  pace: () => Pace;
  /** Called before a change is saved, and once it has been made. */
  onInput: () => void;
  onChange: () => void;
  /** Runs a change that the clock starts, in turn with the player's own. */
  inTurn: (change: () => Promise<void>) => void;
  onTick: () => void;
}

export class OpenGame {
  playthrough: Playthrough;
  readonly playback: Playback;
  readonly draft?: Draft;
  /** True while the game answers for the player, one answer a beat. */
  isAuto = false;
  /** True for a game that was opened finished, or has been replayed. Undo and redo then only step through it. */
  isForViewing: boolean;
  /** How often undo or redo has been used, so that a view can tell when to move the focus. */
  takeBacks = 0;
  /** Words to show beside one position of a replay. */
  caption?: { move: number; text: string };
  private readonly later?: LaterAnswers;
  private hasRewound = false;
  private notes: { after: number; lines: Line[] }[] = [];

  constructor(
    { playthrough, draft, draftHistory }: SavedGame,
    readonly stored: StoredGame,
    private readonly services: OpenGameServices,
  ) {
    this.playthrough = playthrough;
    const { sheet } = playthrough.game;
    this.isForViewing = playthrough.isOver;
    this.draft = sheet && new Draft(sheet, draft ?? playthrough.answers, draftHistory);
    this.later = sheet && new LaterAnswers(sheet.size, playthrough, draftHistory?.later);
    this.playback = new Playback(services.pace, () => {
      this.keepRolling();
      services.onTick();
    });
    this.playback.jump(Infinity, beatsOf(playthrough));
  }

  /** The draft, for as long as it can still be changed. */
  get openDraft(): Draft | undefined {
    return this.draftOpenIn(this.playthrough);
  }

  get saved(): SavedGame {
    return this.savedAt(this.playthrough);
  }

  get isReplaying(): boolean {
    return this.hasRewound && !this.playback.isCaughtUp;
  }

  get log(): Line[] {
    return this.playback.beats
      .slice(0, this.playback.revealed)
      .flatMap(({ lines }, index) => [
        ...lines,
        ...this.notes.flatMap((note) => (note.after === index ? note.lines : [])),
      ])
      .filter(({ tone }) => tone !== 'drawing')
      .concat(this.playback.isWaiting ? [line('question', 'Press Enter to go on.')] : []);
  }

  /** Any input finishes what is being shown, so that it is never lost and never lands on a position unseen. */
  catchUp(): void {
    this.isAuto = this.hasRewound = false;
    this.playback.skip();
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

  get canUndo(): boolean {
    if (this.playthrough.game.isUnaided && !this.isForViewing) return false;
    return this.isForViewing ? this.playback.move > 0 : (this.openDraft?.canUndo ?? this.playthrough.moves.length > 0);
  }

  get canRedo(): boolean {
    return this.isForViewing
      ? !this.playback.isCaughtUp
      : this.playthrough.undone.length > 0 || this.openDraft?.canRedo === true;
  }

  async undo(): Promise<void> {
    const { openDraft } = this;
    const undone = openDraft?.undo();
    // Going back off air is for fixing the sheet, so that step leaves it whole.
    await this.keep(openDraft?.applyTo(this.playthrough, false) ?? this.playthrough.undo());
    this.takeBacks++;
    this.note(
      undone === undefined
        ? undoLines(this.playthrough)
        : [line('note', undone ? `Took back ${quote(undone)}.` : 'Put the text back.')],
    );
  }

  async redo(): Promise<void> {
    const draft = this.openDraft?.canRedo ? this.openDraft : undefined;
    draft?.redo();
    await this.keep(draft?.applyTo(this.playthrough, false) ?? this.playthrough.redo());
    this.takeBacks++;
  }

  /** Takes the draft's good answers into the game. */
  async commitDraft(goOnAir: boolean): Promise<void> {
    const next = this.openDraft?.applyTo(this.playthrough, goOnAir);
    if (next) await this.moveOn(next);
  }

  save(): Promise<void> {
    this.services.onInput();
    return this.stored.save(this.saved);
  }

  /** Adds lines to the log, and then asks the open question again. Gives a way to add one more, later, in its place. */
  note(lines: Line[]): (late: Line) => void {
    const { game, state, isOver } = this.playthrough;
    const question = isOver ? [] : [line('question', game.narration.question(state))];
    const note = { after: this.playback.beats.length - 1, lines: [...lines, ...question] };
    this.notes = [...this.notes.slice(1 - MOST_NOTES), note];
    return (late) => void note.lines.splice(lines.length, 0, late);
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
    this.playback.skip();
  }

  pause(): void {
    this.isAuto = false;
    this.playback.pause();
  }

  /** The playback waits for its audience, and won't celebrate again when they return. */
  leave(): void {
    this.pause();
    this.playback.cue = undefined;
  }

  /** Moves the cursor of a finished game. The game itself stays as it is. */
  rewindTo(move: number): void {
    if (!this.playthrough.isOver) return;
    this.hasRewound = this.isForViewing = this.playback.isReplay = true;
    this.playback.jump(Math.max(move, 0));
  }

  /** Steps a replay one move on or back, and holds there. */
  step(by: 1 | -1): void {
    if (by < 0) return this.rewindTo(this.playback.move - 1);
    this.pause();
    this.playback.play(this.playback.move + 1);
  }

  private draftOpenIn({ moves }: Playthrough): Draft | undefined {
    return this.draft && moves.length < this.draft.size ? this.draft : undefined;
  }

  private savedAt(playthrough: Playthrough): SavedGame {
    const draft = this.draftOpenIn(playthrough);
    return { playthrough, draft: draft?.texts, draftHistory: draft && { ...draft.history, later: this.later?.texts } };
  }

  private async moveOn(next: Playthrough): Promise<void> {
    const isNews = next.moves.length > this.playthrough.moves.length;
    await this.keep(this.later?.carryInto(next) ?? next);
    if (!isNews) return;
    const left = this.playthrough.undone.length;
    if (left > 0) this.note([line('note', `Redo brings back the ${count(left, 'later answer')} that you took back.`)]);
    this.playback.jump(next.moves.length - 1);
    this.playback.play();
    this.keepRolling();
  }

  /** Saves first, so that nothing is shown as played that a crash could lose. */
  private async keep(next: Playthrough): Promise<void> {
    this.services.onInput();
    await this.stored.save(this.savedAt(next));
    // A note goes with the move that it followed, once that move is taken back or changed.
    const { beats } = this.playback;
    const isKept = (move = 0) => next.moves[move - 1] === this.playthrough.moves[move - 1];
    this.notes = this.notes.filter(({ after }) => isKept(beats[after]?.move));
    this.playthrough = next;
    this.playback.jump(Infinity, beatsOf(next));
    this.services.onChange();
  }

  private keepRolling(): void {
    if (!this.isAuto || this.playback.isRunning) return;
    if (this.playthrough.isOver) this.isAuto = false;
    else
      this.playback.afterBreath(() => this.services.inTurn(async () => (this.isAuto ? this.startAuto() : undefined)));
  }
}
