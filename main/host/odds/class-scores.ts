/** The scores that a class got, as they were typed or pasted. They are kept if games are. */
import { checkListSize } from '../../engine/list-size';
import { attempt, Refusal } from '../../engine/refusal';
import { ErasedLines, withLinesAdded } from '../erased-lines';
import { problemOf, type Problem } from '../problem';
import type { Storage } from '../storage/storage';

const KEY = 'class-scores.txt';

export class ClassScores {
  text = '';
  numbers: number[] = [];
  problem?: Problem;
  /** Changes when the text does other than by typing. */
  textRevision = 0;
  private readonly erased: ErasedLines;
  private restored?: Promise<void>;

  constructor(private readonly storage: Storage) {
    this.erased = new ErasedLines(storage.work, 'erased/scores');
  }

  get stillErased(): string[] {
    return this.erased.missingFrom(this.text);
  }

  /** Reads what is stored, the first time that it is wanted. */
  restore(): Promise<void> {
    return (this.restored ??= this.storage.notes.load(KEY).then((text) => (text ? this.read(text) : undefined)));
  }

  /** Takes up what another copy of the app has stored. */
  async reload(): Promise<void> {
    const text = this.restored && (await this.storage.notes.load(KEY, true));
    if (!text) return;
    await this.read(text);
    this.textRevision++;
  }

  async type(text: string): Promise<void> {
    await this.read(text);
    await this.save();
  }

  async putBack(): Promise<void> {
    await this.read(withLinesAdded(this.text, this.stillErased));
    this.textRevision++;
    await this.save();
  }

  async save(): Promise<void> {
    const { text } = this;
    const isTooLong = attempt(() => checkListSize(text)) instanceof Refusal;
    if (!isTooLong) await this.storage.notes.write(KEY, () => text.trim());
  }

  private async read(text: string): Promise<void> {
    const { readScores } = await import('../../engine/odds/pasted-scores');
    const scores = attempt(() => readScores(text));
    [this.numbers, this.problem] = scores instanceof Refusal ? [[], problemOf(scores)] : [scores, undefined];
    this.erased.noteEdit(this.text, text);
    this.text = text;
  }
}
