/** A game's opening sheet, as typed so far. The form and the console both fill it in. */
import type { Parts, Remark, Sheet } from '../../engine/game';
import type { RuleValues } from '../../engine/house-rules';
import type { Playthrough } from '../../engine/playthrough';
import { attempt, Refusal } from '../../engine/refusal';

export interface SheetView {
  /** Changes when anything but the form changes a field, so that the form never fights the person typing. */
  revision: number;
  groups: Sheet<Parts>['groups'];
  fields: { text: string; problem?: string; remark?: Remark }[];
  /** The box that most needs typing in. */
  focus: number;
}

let revisions = 0;

export class Draft {
  texts: string[];
  private revision = ++revisions;
  /** Fields whose problems are shown: nobody is scolded for a word that they haven't finished. */
  private readonly checked = new Set<number>();
  /** The field that is half typed, where a reload puts the caret back. */
  private typingIn?: number;

  constructor(
    private readonly sheet: Sheet<Parts>,
    texts: readonly string[],
  ) {
    this.texts = Array.from({ length: sheet.size }, (_, field) => texts[field] ?? '');
  }

  get size(): number {
    return this.texts.length;
  }

  /** The first field that is empty or wrong, or `size` if all are good. */
  get firstUnfinished(): number {
    const field = this.texts.findIndex((_, index) => this.read(index) instanceof Refusal);
    return field < 0 ? this.size : field;
  }

  /** A change made in the form. */
  type(field: number, text: string, isDone: boolean): void {
    if (field >= this.size) return;
    this.texts[field] = text;
    this.typingIn = isDone ? undefined : field;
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
    const focus = this.typingIn ?? unfinished ?? this.size - 1;
    return { revision: this.revision, groups: this.sheet.groups, fields, focus };
  }

  private change(texts: string[]): void {
    if (texts.every((text, field) => text === this.texts[field])) return;
    for (const [field, text] of texts.entries()) if (text !== this.texts[field]) this.checked.delete(field);
    [this.texts, this.typingIn] = [texts, undefined];
    this.revision = ++revisions;
  }

  private read(field: number) {
    return attempt(() => this.sheet.read(this.texts[field] ?? '', field));
  }
}
