/** A game's opening sheet, as typed so far. The form and the console both fill it in. */
import type { Parts, Remark, Sheet } from '../../engine/game';
import type { RuleValues } from '../../engine/house-rules';
import type { Playthrough } from '../../engine/playthrough';
import { attempt, Refusal } from '../../engine/refusal';
import type { DraftHistory } from '../../engine/saved-game';

export interface SheetView {
  /** Changes when anything but the form changes a field, so that the form never fights the person typing. */
  revision: number;
  groups: Sheet<Parts>['groups'];
  fields: { text: string; problem?: string; remark?: Remark }[];
  /** The box that most needs typing in. */
  focus: number;
}

const MOST_UNDOS = 200;
/** Of undo, and again of redo. With the sheet itself, that keeps a stored game well under its size limit. */
const MOST_STORED_CHARACTERS = 20_000;

function latestThatFit(sheets: string[][]): string[][] {
  let room = MOST_STORED_CHARACTERS;
  const fitting: string[][] = [];
  for (const texts of [...sheets].reverse()) {
    room -= JSON.stringify(texts).length;
    if (room < 0) break;
    fitting.unshift(texts);
  }
  return fitting;
}

/** Ordinary typing removes one character at most. */
function wipesText(before: string, after: string): boolean {
  const sharedStart = (one: string[], other: string[]) => {
    const end = one.findIndex((character, place) => character !== other[place]);
    return end < 0 ? one.length : end;
  };
  const [old, typed] = [Array.from(before), Array.from(after)];
  const start = sharedStart(old, typed);
  return old.length - start - sharedStart(old.slice(start).reverse(), typed.slice(start).reverse()) > 1;
}

let revisions = 0;

export class Draft {
  texts: string[];
  private revision = ++revisions;
  /** Fields whose problems are shown: nobody is scolded for a word that they haven't finished. */
  private readonly checked = new Set<number>();
  /** The sheet before each change, the latest last, and after each change that was taken back. */
  private past: string[][];
  private future: string[][];
  /** The field whose typing is still one change. */
  private typingIn?: number;
  private lastUndone?: number;

  constructor(
    private readonly sheet: Sheet<Parts>,
    texts: readonly string[],
    { past, future }: DraftHistory = { past: [], future: [] },
  ) {
    const toSize = (given: readonly string[]) => Array.from({ length: sheet.size }, (_, field) => given[field] ?? '');
    this.texts = toSize(texts);
    this.past = past.map(toSize);
    this.future = future.map(toSize);
  }

  get history(): DraftHistory {
    return { past: latestThatFit(this.past), future: latestThatFit(this.future) };
  }

  get size(): number {
    return this.texts.length;
  }

  /** The first field that is empty or wrong, or `size` if all are good. */
  get firstUnfinished(): number {
    const field = this.texts.findIndex((_, index) => this.read(index) instanceof Refusal);
    return field < 0 ? this.size : field;
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.texts.some(Boolean);
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** A change made in the form. */
  type(field: number, text: string, isDone: boolean): void {
    if (field >= this.size) return;
    const before = this.texts[field] ?? '';
    if (text !== before && (field !== this.typingIn || wipesText(before, text))) this.remember();
    if (text !== before) this.typingIn = field;
    this.texts[field] = text;
    if (isDone) this.typingIn = undefined;
    if (isDone && text !== '') this.checked.add(field);
  }

  /** A change made anywhere else. */
  set(field: number, text: string): void {
    this.change(this.texts.map((old, index) => (index === field ? text : old)));
  }

  /**
   * Several lines go in this box and in those after it in its group. Any left over stay in the last.
   * Pasted in the last box, they start in the one before it, so that a couplet fills both lines.
   */
  paste(field: number, lines: string[]): void {
    const group =
      this.sheet.groups.find(({ boxes }) => boxes.some((box) => box.field === field))?.boxes.map((box) => box.field) ??
      [];
    const fields = group.slice(Math.max(Math.min(group.indexOf(field), group.length - 2), 0));
    const textAt = (place: number) =>
      place === fields.length - 1 ? lines.slice(place).join(' ') || undefined : lines[place];
    this.change(this.texts.map((old, index) => textAt(fields.indexOf(index)) ?? old));
  }

  /** Fills only the blanks, so that a stray click can't cost anyone their own rap. */
  useSample(seed: string): void {
    this.change(this.sheet.sampleFor(seed).map((sample, field) => this.texts[field]?.trim() || sample));
  }

  /** Takes back what was changed last, and gives it. With no history, as from a file, it goes back a box at a time. */
  undo(): string {
    const last = this.texts.map(Boolean).lastIndexOf(true);
    if (!this.canUndo) throw new Refusal('There is nothing to undo.');
    const [before, after] = [
      this.past.pop() ?? this.texts.map((text, field) => (field === last ? '' : text)),
      this.texts,
    ];
    this.future.push(after);
    this.show(before);
    this.lastUndone = after.findIndex((text, field) => text !== before[field]);
    return after[this.lastUndone] ?? '';
  }

  redo(): void {
    const next = this.future.pop();
    if (!next) throw new Refusal('There is nothing to redo.');
    this.past.push(this.texts);
    this.show(next);
  }

  checkAll(): void {
    for (const field of this.texts.keys()) this.checked.add(field);
  }

  /** Makes the playthrough's answers match the good fields. The last one is held back until the game goes on air. */
  applyTo(playthrough: Playthrough, goOnAir: boolean): Playthrough {
    const count = Math.min(this.firstUnfinished, goOnAir ? this.size : this.size - 1);
    const answers = this.texts.slice(0, count).map((_, field) => String(this.read(field)));
    const changed = playthrough.answers.findIndex((answer, field) => answer !== answers[field]);
    const agreed = playthrough.upTo(changed < 0 ? Infinity : changed);
    return agreed.playAll(answers.slice(agreed.moves.length));
  }

  view(rules: RuleValues): SheetView {
    const remarks = this.sheet.remarks(this.texts, rules);
    const fields = this.texts.map((text, field) => {
      const answer = this.checked.has(field) ? this.read(field) : undefined;
      return { text, problem: answer instanceof Refusal ? answer.message : undefined, remark: remarks[field] };
    });
    const inFormOrder = this.sheet.groups.flatMap(({ boxes }) => boxes.map(({ field }) => field));
    const unfinished = inFormOrder.find((field) => this.read(field) instanceof Refusal);
    const focus = this.typingIn ?? this.lastUndone ?? unfinished ?? this.size - 1;
    return { revision: this.revision, groups: this.sheet.groups, fields, focus };
  }

  private remember(): void {
    // A change ends redo, so what had been taken back goes where Undo can still reach it.
    const takenBack = this.future.slice(0, 1);
    this.past = [...this.past, ...takenBack, [...this.texts]].slice(-MOST_UNDOS);
    this.future = [];
    this.lastUndone = undefined;
  }

  private change(texts: string[]): void {
    if (texts.every((text, field) => text === this.texts[field])) return;
    this.remember();
    this.show(texts);
  }

  private show(texts: string[]): void {
    for (const [field, text] of texts.entries()) if (text !== this.texts[field]) this.checked.delete(field);
    [this.texts, this.typingIn, this.lastUndone] = [texts, undefined, undefined];
    this.revision = ++revisions;
  }

  private read(field: number) {
    return attempt(() => this.sheet.read(this.texts[field] ?? '', field));
  }
}
