/** The Class screen: a season code, the lines that came back for it, and their standings. */
import { checkListSize } from '../../engine/list-size';
import { TaskRunner } from '../../engine/odds/worker-link';
import { seasonCode } from '../../games/season/codes';
import { rank, type Order, type RankedRow } from '../../games/season/ranking';
import type { Standings } from '../../games/season/standings';
import type { seasonTasks } from '../../games/season/tasks';
import type { Arcade } from '../arcade';
import { withLinesAdded } from '../erased-lines';
import type { Platform } from '../platform';
import type { Storage } from '../storage/storage';
import { deleteList, erasedFrom, loadLists, saveList, type ClassList } from './saved-lists';

export interface ClassView {
  code?: string;
  /** Every code with a list, the latest first. */
  lists: { code: string; date: string }[];
  /** How many lines can be put back. */
  erasedLines: number;
  order: Order;
  isRanking: boolean;
  /** These change when the text does other than by typing, and when the standings do. Both are asked for. */
  textRevision: number;
  revision: number;
}

export interface StandingsTable {
  rows: RankedRow[];
  students: number;
  problems: Standings['problems'];
}

const NO_STANDINGS: Standings = { students: [], yardsticks: [], problems: [] };

export class Classroom {
  order: Order = 'calls';
  table: StandingsTable = { rows: [], students: 0, problems: [] };
  /** The open one is first. */
  private lists: ClassList[] = [];
  private standings = NO_STANDINGS;
  private restored?: Promise<void>;
  private ranking?: Promise<void>;
  private textRevision = 0;
  private revision = 0;
  private readonly runner: TaskRunner<typeof seasonTasks>;

  constructor(
    platform: Pick<Platform, 'startWorker'>,
    private readonly arcade: Arcade,
    private readonly storage: Storage,
  ) {
    this.runner = new TaskRunner(platform.startWorker, 'standings');
    arcade.onMove((_from, to) => {
      if (to !== 'class' && !this.ranking) this.runner.stop();
    });
  }

  get code(): string | undefined {
    return this.lists[0] && seasonCode(this.lists[0].seed);
  }

  get text(): string {
    return this.lists[0]?.text ?? '';
  }

  get view(): ClassView {
    const { code, order, textRevision, revision } = this;
    const lists = this.lists.map(({ seed, date }) => ({ code: seasonCode(seed), date }));
    const erasedLines = this.stillErased.length;
    return { code, lists, erasedLines, order, isRanking: this.ranking !== undefined, textRevision, revision };
  }

  private get stillErased(): string[] {
    const [list] = this.lists;
    return list ? erasedFrom(this.storage, list).missingFrom(list.text) : [];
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
    const before = list.text;
    Object.assign(list, {
      text: text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, ' '),
      date: new Date().toISOString(),
    });
    erasedFrom(this.storage, list).noteEdit(before, list.text);
    this.rankAgain();
    await saveList(this.storage, list);
  }

  async add(text: string): Promise<void> {
    const typed = this.type(withLinesAdded(this.text, [text]));
    this.textRevision++;
    await typed;
  }

  putBack(): Promise<void> {
    return this.add(this.stillErased.join('\n'));
  }

  async saveAll(): Promise<void> {
    for (const list of this.lists) await saveList(this.storage, list);
  }

  async delete(): Promise<void> {
    const [list, ...others] = this.lists;
    this.show(others);
    if (list) await deleteList(this.storage, list);
  }

  sortBy(order: Order): void {
    this.order = order;
    this.take(this.standings);
  }

  private show(lists: ClassList[]): void {
    this.lists = lists;
    this.textRevision++;
    this.take(NO_STANDINGS);
    this.rankAgain();
  }

  private take(standings: Standings): void {
    this.standings = standings;
    const { students, problems } = standings;
    this.table = { rows: students.length > 0 ? rank(standings, this.order) : [], students: students.length, problems };
    this.revision++;
  }

  /** A burst of typing is ranked once more at its end, and not once for each key. */
  private rankAgain(): void {
    if (this.ranking) return;
    const rankLatest = async (): Promise<void> => {
      const [list] = this.lists;
      if (!list) return;
      const { seed, text } = list;
      const standings = await this.runner.run('standings', { seed, text });
      if (list === this.lists[0]) this.take(standings);
      if (list !== this.lists[0] || text !== list.text) await rankLatest();
    };
    this.ranking = rankLatest().finally(() => {
      this.ranking = undefined;
      if (this.arcade.screen !== 'class') this.runner.stop();
    });
    void this.arcade.follow(this.ranking);
  }
}
