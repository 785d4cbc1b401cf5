/** The Contest screen: a season code, the lines that came back for it, and their standings. */
import { checkListSize } from '../../engine/list-size';
import { TaskRunner } from '../../engine/odds/worker-link';
import { seasonCode } from '../../games/season/codes';
import { rank, type Order, type RankedRow } from '../../games/season/ranking';
import type { Standings } from '../../games/season/standings';
import type { seasonTasks } from '../../games/season/tasks';
import type { Arcade } from '../arcade';
import { PickedColumns, type ColumnPick } from '../picked-columns';
import type { Platform } from '../platform';
import type { Storage } from '../storage/storage';
import { deleteList, deleteLists, loadLists, saveList, type ContestList } from './saved-lists';

export interface ContestView {
  code?: string;
  /** Every code with a list, the latest first. */
  lists: { code: string; date: string }[];
  order: Order;
  isRanking: boolean;
  /** These change when the text does other than by typing, and when the standings do. Both are asked for. */
  textRevision: number;
  revision: number;
}

export interface StandingsTable extends Pick<Standings, 'tables' | 'notes'> {
  rows: RankedRow[];
  students: number;
}

const NO_STANDINGS: Standings = { students: [], yardsticks: [], tables: [], notes: [] };

export class Contest {
  order: Order = 'calls';
  table: StandingsTable = { rows: [], students: 0, tables: [], notes: [] };
  /** The open one is first. */
  private lists: ContestList[] = [];
  private standings = NO_STANDINGS;
  private restored?: Promise<void>;
  private ranking?: Promise<void>;
  private textRevision = 0;
  private revision = 0;
  private readonly columns: PickedColumns;
  private isRankingStale = false;
  private readonly runner: TaskRunner<typeof seasonTasks>;

  constructor(
    platform: Pick<Platform, 'startWorker'>,
    private readonly arcade: Arcade,
    private readonly storage: Storage,
  ) {
    this.columns = new PickedColumns(storage.work, 'contest columns');
    this.runner = new TaskRunner(platform.startWorker, 'standings');
    arcade.onMove((_from, to) => {
      if (to !== 'contest' && !this.ranking) this.runner.stop();
    });
  }

  get code(): string | undefined {
    return this.lists[0] && seasonCode(this.lists[0].seed);
  }

  get text(): string {
    return this.lists[0]?.text ?? '';
  }

  get view(): ContestView {
    const { code, order, textRevision, revision } = this;
    const lists = this.lists.map(({ seed, date }) => ({ code: seasonCode(seed), date }));
    return { code, lists, order, isRanking: this.ranking !== undefined, textRevision, revision };
  }

  /** Reads what is stored, the first time that it is wanted. */
  restore(): Promise<void> {
    return (this.restored ??= loadLists(this.storage).then((lists) =>
      this.show(lists.sort((one, other) => other.date.localeCompare(one.date))),
    ));
  }

  /** Takes up what another copy of the app has stored. The open list stays open. */
  async reload(): Promise<void> {
    const changed = this.restored ? await loadLists(this.storage, true) : [];
    const { code, text } = this;
    const lists = [...new Map([...this.lists, ...changed].map((list) => [list.seed, list])).values()];
    if (code && lists[0]?.text === text) this.lists = lists;
    else if (changed.length > 0) this.show(lists);
  }

  /** The list that was open is kept, and can be opened again by its code. */
  async open(seed: string): Promise<void> {
    await this.restore();
    const list = {
      seed,
      date: new Date().toISOString(),
      text: this.lists.find((one) => one.seed === seed)?.text ?? '',
    };
    this.show([list, ...this.lists.filter((one) => one.seed !== seed)]);
    await saveList(this.storage, list);
  }

  async type(text: string): Promise<void> {
    checkListSize(text);
    const [list] = this.lists;
    if (!list) return;
    Object.assign(list, {
      text: text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, ' '),
      date: new Date().toISOString(),
    });
    this.rankAgain();
    await saveList(this.storage, list);
  }

  async add(text: string): Promise<void> {
    const typed = this.type([this.text.trimEnd(), text].filter(Boolean).join('\n'));
    this.textRevision++;
    await typed;
  }

  pickColumns(columns: ColumnPick): void {
    this.columns.pick(columns);
    this.rankAgain();
  }

  async saveAll(): Promise<void> {
    for (const list of this.lists) await saveList(this.storage, list);
  }

  async delete(): Promise<void> {
    const [list, ...others] = this.lists;
    this.show(others);
    if (list) await deleteList(this.storage, list);
  }

  async deleteAll(): Promise<void> {
    this.show([]);
    await deleteLists(this.storage);
  }

  sortBy(order: Order): void {
    this.order = order;
    this.take(this.standings);
  }

  private show(lists: ContestList[]): void {
    this.lists = lists;
    this.textRevision++;
    this.take(NO_STANDINGS);
    this.rankAgain();
  }

  private take(standings: Standings): void {
    this.standings = standings;
    const { students, tables, notes } = standings;
    this.table = {
      rows: students.length > 0 ? rank(standings, this.order) : [],
      students: students.length,
      tables,
      notes,
    };
    this.revision++;
  }

  /** A burst of typing is ranked once more at its end, and not once for each key. */
  private rankAgain(): void {
    this.isRankingStale = true;
    if (this.ranking) return;
    const rankLatest = async (): Promise<void> => {
      for (let list; this.isRankingStale && (list = this.lists[0]);) {
        this.isRankingStale = false;
        const { seed, text } = list;
        const standings = await this.runner.run('standings', { seed, text, columns: this.columns.all });
        if (list === this.lists[0]) this.take(standings);
      }
    };
    this.ranking = rankLatest().finally(() => {
      this.ranking = undefined;
      if (this.arcade.screen !== 'contest') this.runner.stop();
    });
    void this.arcade.follow(this.ranking);
  }
}
