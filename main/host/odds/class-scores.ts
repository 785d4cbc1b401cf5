/** The scores that a class got, as they were typed or pasted. They are kept if games are. */
import { checkListSize } from '../../engine/list-size';
import type { Scores } from '../../engine/odds/pasted-scores';
import { attempt, Refusal } from '../../engine/refusal';
import { PickedColumns, type ColumnPick } from '../picked-columns';
import { problemOf, type Problem } from '../problem';
import type { Storage } from '../storage/storage';

const KEY = 'class-scores.txt';
const NO_SCORES: Scores = { scores: [], tables: [], notes: [] };

export class ClassScores {
  text = '';
  reading = NO_SCORES;
  problem?: Problem;
  /** Changes when the text does other than by typing. */
  textRevision = 0;
  private readonly columns: PickedColumns;
  private restored?: Promise<void>;

  constructor(private readonly storage: Storage) {
    this.columns = new PickedColumns(storage.work, 'score columns');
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

  async delete(): Promise<void> {
    await this.read('');
    this.textRevision++;
    await this.storage.notes.delete('', KEY);
  }

  pickColumns(columns: ColumnPick): Promise<void> {
    this.columns.pick(columns);
    return this.read(this.text);
  }

  async save(): Promise<void> {
    const { text } = this;
    const isTooLong = attempt(() => checkListSize(text)) instanceof Refusal;
    if (!isTooLong) await this.storage.notes.write(KEY, () => text.trim());
  }

  private async read(text: string): Promise<void> {
    const { readScores } = await import('../../engine/odds/pasted-scores');
    const scores = attempt(() => readScores(text, this.columns.all));
    [this.reading, this.problem] = scores instanceof Refusal ? [NO_SCORES, problemOf(scores)] : [scores, undefined];
    this.text = text;
  }
}
