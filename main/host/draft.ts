/** A game's opening sheet, as typed so far. The form and the console both fill it in. */
import type { Parts, Remark, Sheet } from '../engine/game';
import type { RuleValues } from '../engine/house-rules';
import type { Playthrough } from '../engine/playthrough';
import { attempt, Refusal } from '../engine/refusal';

export interface SheetView {
  /** Changes when anything but the form changes a field, so that the form never fights the person typing. */
  revision: number;
  fields: { text: string; problem?: string; remark?: Remark }[];
}

let revisions = 0;

export class Draft {
  texts: string[];
  private revision = ++revisions;
  /** Fields whose problems are shown: nobody is scolded for a word that they haven't finished. */
  private readonly checked = new Set<number>();

  constructor(
    private readonly sheet: Sheet<Parts>,
    texts: readonly string[],
  ) {
    this.texts = sheet.sample.map((_, field) => texts[field] ?? '');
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
    if (isDone && text !== '') this.checked.add(field);
  }

  /** A change made anywhere else. */
  set(field: number, text: string): void {
    if (field >= this.size) return;
    this.texts[field] = text;
    this.checked.delete(field);
    this.revision = ++revisions;
  }

  /** Fills only the blanks, so that a stray click can't cost anyone their own rap. */
  useSample(): void {
    this.sheet.sample.forEach((sample, field) => this.set(field, this.texts[field]?.trim() || sample));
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
    return { revision: this.revision, fields };
  }

  private read(field: number) {
    return attempt(() => this.sheet.read(this.texts[field] ?? '', field));
  }
}
