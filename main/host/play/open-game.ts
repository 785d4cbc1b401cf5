/** One open game: its playthrough, the playback that reveals it, and the side remarks in its log. */
import { undoLines } from '../../engine/commands';
import type { Playthrough } from '../../engine/playthrough';
import type { SavedGame } from '../../engine/saved-game';
import { beatsOf } from '../../engine/transcript';
import { line, type Line } from '../../engine/words';
import type { StoredGame } from '../storage/stored-game';
import { Draft } from './draft';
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
  /** Called when play goes on from a finished game. Gives the new game's place in storage. */
  onBranch: () => StoredGame;
}

export class OpenGame {
  playthrough: Playthrough;
  readonly playback: Playback;
  readonly draft?: Draft;
  /** True while the game answers for the player, one answer a beat. */
  isAuto = false;
  /** Words to show beside one position of a replay. */
  caption?: { move: number; text: string };
  private hasRewound = false;
  private notes: { after: number; lines: Line[] }[] = [];

  constructor(
    { playthrough, draft }: SavedGame,
    public stored: StoredGame,
    private readonly services: OpenGameServices,
  ) {
    this.playthrough = playthrough;
    const { sheet } = playthrough.game;
    this.draft = sheet && new Draft(sheet, draft ?? playthrough.answers);
    this.playback = new Playback(services.pace, () => {
      this.keepRolling();
      services.onTick();
    });
    this.playback.jump(Infinity, beatsOf(playthrough));
  }

  /** What the next answer follows. At an earlier point of a finished game, that is a new game up to there. */
  get position(): Playthrough {
    return this.wouldBranch ? this.playthrough.branchAt(this.playback.move) : this.playthrough;
  }

  /** The draft, for as long as it can still be changed. A replay runs past it. */
  get openDraft(): Draft | undefined {
    return this.isReplaying && this.playback.isRunning ? undefined : this.draftOpenIn(this.position);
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
    this.isAuto = false;
    if (this.wouldBranch) this.playback.jump(this.playback.move);
    else this.playback.skip();
  }

  async answer(typed: string): Promise<void> {
    const { openDraft: draft, position } = this;
    // At the prompt, Enter alone accepts what the sheet already holds.
    const text = typed || (draft?.texts[position.moves.length] ?? '');
    const next = position.play(text);
    this.standAt(position);
    if (!draft) return this.moveOn(next);
    draft.set(position.moves.length, text);
    return this.moveOn(draft.applyTo(next, next.moves.length === draft.size));
  }

  get canUndo(): boolean {
    const { isOver, game, moves } = this.playthrough;
    return isOver ? this.playback.move > 0 : !game.isUnaided && moves.length > 0;
  }

  get canRedo(): boolean {
    return this.playthrough.isOver ? !this.playback.isCaughtUp : this.playthrough.undone.length > 0;
  }

  /** The sheet keeps its text, so going back off air is a way to fix a line. */
  async undo(): Promise<void> {
    if (this.playthrough.isOver) return this.rewindTo(this.playback.move - 1);
    await this.keep(this.playthrough.undo());
    this.note(undoLines(this.playthrough));
  }

  async redo(): Promise<void> {
    if (!this.playthrough.isOver) return this.keep(this.playthrough.redo());
    this.pause();
    this.playback.play(this.playback.move + 1);
  }

  /** Gives the draft, to be changed. Like any new answer, that leaves nothing to redo. */
  editDraft(): Draft | undefined {
    const { openDraft, position } = this;
    if (openDraft) this.standAt(position.upTo(Infinity));
    return openDraft;
  }

  /** Takes the draft's good answers into the game. */
  async commitDraft(goOnAir: boolean): Promise<void> {
    const next = this.editDraft()?.applyTo(this.playthrough, goOnAir);
    if (next) await this.moveOn(next);
  }

  save(): Promise<void> {
    this.services.onInput();
    return this.stored.save(this.saved);
  }

  /** Adds lines to the log, and then asks the open question again. Gives a way to add one more, later, in its place. */
  note(lines: Line[]): (late: Line) => void {
    const { game, state, isOver } = this.position;
    const question = isOver ? [] : [line('question', game.narration.question(state))];
    const end = this.wouldBranch ? this.playback.revealed : this.playback.beats.length;
    const note = { after: end - 1, lines: [...lines, ...question] };
    this.notes = [...this.notes.slice(1 - MOST_NOTES), note];
    return (late) => void note.lines.splice(lines.length, 0, late);
  }

  async startAuto(): Promise<void> {
    const { game, isOver } = this.position;
    if (isOver || game.autoAnswer === undefined) return;
    this.isAuto = true;
    await this.answer(String(game.autoAnswer));
  }

  /** Jumps to the end of what is being shown, which in auto play is the end of the game. */
  async skip(): Promise<void> {
    let last = this.playthrough;
    while (this.isAuto && !last.isOver) last = last.play(String(last.game.autoAnswer));
    this.hasRewound = false;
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
    this.hasRewound = this.playback.isReplay = true;
    this.playback.jump(Math.max(move, 0));
  }

  private get wouldBranch(): boolean {
    return this.isReplaying && !this.playthrough.game.isUnaided;
  }

  /** A finished game never changes, so going on from one leaves its file as it is and takes another. */
  private standAt(position: Playthrough): void {
    const isBranch = this.playthrough.isOver;
    this.playthrough = position;
    if (!isBranch) return;
    this.stored = this.services.onBranch();
    this.hasRewound = this.playback.isReplay = false;
    this.playback.jump(Infinity, beatsOf(position));
    this.notes = this.notes.filter(({ after }) => after < this.playback.revealed);
    this.note([line('note', 'This is a new game from here. The finished one stays as it was.')]);
  }

  private draftOpenIn({ moves }: Playthrough): Draft | undefined {
    return this.draft && moves.length < this.draft.size ? this.draft : undefined;
  }

  private savedAt(playthrough: Playthrough): SavedGame {
    return { playthrough, draft: this.draftOpenIn(playthrough)?.texts };
  }

  private async moveOn(next: Playthrough): Promise<void> {
    const isNews = next.moves.length > this.playthrough.moves.length;
    await this.keep(next);
    if (!isNews) return;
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
