/** The stored games as History shows them: pages of rows, records and a spreadsheet. */
import type { Game } from '../../engine/game';
import { writeCode } from '../../engine/game-code';
import { describeChanges } from '../../engine/house-rules';
import { bestBy } from '../../engine/lists';
import type { Playthrough } from '../../engine/playthrough';
import type { SavedGame } from '../../engine/saved-game';
import { plainText } from '../../engine/transcript';
import { count, line, printable } from '../../engine/words';
import type { SavedGames } from './saved-games';

const PAGE_SIZE = 100;
/** Files read at once. Between batches the app is free to answer the player. */
const BATCH_SIZE = 25;

export interface HistoryRow {
  name: string;
  date: string;
  title: string;
  code: string;
  houseRules: string;
  marks: string[];
  result: string;
  /** Undefined for an unfinished game. */
  value?: number;
  cost?: number;
}

export interface HistoryPage {
  rows: HistoryRow[];
  page: number;
  pages: number;
  total: number;
  /** Games from a later release, which can't be listed. */
  tooNew: number;
}

export interface Records {
  title: string;
  houseRules: string;
  figures: { label: string; value: string }[];
}

/** What keeps a game out of the records. */
export function marksOf({ setup, tookBackDraw }: Playthrough): string[] {
  return [...(setup.script.length > 0 ? ['Scripted'] : []), ...(tookBackDraw ? ['Undo used'] : [])];
}

function rowOf(name: string, { playthrough, draft }: SavedGame): HistoryRow {
  const { game, setup, state, date, moves, isOver } = playthrough;
  const result = isOver ? game.result(state, setup.rules) : undefined;
  const progress =
    moves.length === 0 && draft?.some(Boolean) ? 'with text on its sheet' : `after ${count(moves.length, 'answer')}`;
  return {
    name,
    date,
    title: game.title,
    code: writeCode(setup),
    houseRules: describeChanges(game.houseRules, setup.rules),
    marks: marksOf(playthrough),
    result: printable(result?.text ?? `Unfinished, ${progress}`),
    value: result?.value,
    cost: result?.cost,
  };
}

/** Local time, in the one layout that spreadsheets read as a date in every country. */
function spreadsheetDate(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}

export class History {
  private readonly finished = new Map<string, HistoryRow>();

  constructor(
    private readonly files: SavedGames,
    private readonly games: readonly Game[],
  ) {}

  forget(name: string): void {
    this.finished.delete(name);
  }

  async page(wanted: number, game?: string): Promise<HistoryPage> {
    const names = await this.files.names(game);
    const pages = Math.max(Math.ceil(names.length / PAGE_SIZE), 1);
    const page = Math.min(wanted, pages);
    const onPage = names.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    const rows = await this.rows(onPage);
    return {
      rows,
      page,
      pages,
      total: names.length - (onPage.length - rows.length),
      tooNew: onPage.filter((name) => this.files.tooNew.has(name)).length,
    };
  }

  /** One set for each game under each set of rules, the handout's first. */
  async records(): Promise<Records[]> {
    const rows = await this.rows(await this.files.names());
    return this.games.flatMap((game) => {
      const valuesByRules = new Map<string, number[]>();
      for (const { title, houseRules, marks, value } of rows) {
        if (title !== game.title || marks.length > 0 || value === undefined) continue;
        if (!valuesByRules.has(houseRules)) valuesByRules.set(houseRules, []);
        valuesByRules.get(houseRules)?.push(value);
      }
      return [...valuesByRules]
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .map(([houseRules, values]) => ({ title: game.title, houseRules, figures: game.records(values) }));
    });
  }

  /** Over a game's finished rows: how many there are, the highest value, and the lowest cost. */
  async bestOf(game: string): Promise<{ games: number; value: number; cost: number } | undefined> {
    const rows = (await this.rows(await this.files.names(game))).filter(({ value }) => value !== undefined);
    const [value, cost] = [bestBy(rows, (row) => row.value ?? 0)?.value, bestBy(rows, (row) => -(row.cost ?? 0))?.cost];
    return value === undefined ? undefined : { games: rows.length, value, cost: cost ?? 0 };
  }

  async spreadsheet(game?: string): Promise<(string | number)[][]> {
    const rows = await this.rows(await this.files.names(game));
    return [
      ['Date', 'Game', 'Code', 'House rules', 'Result', 'Value', 'Marks'],
      ...rows.map(({ date, title, code, houseRules, result, value = '', marks }) => {
        return [
          spreadsheetDate(date),
          title,
          code,
          houseRules,
          plainText(line('plain', result)),
          value,
          marks.join(', '),
        ];
      }),
    ];
  }

  private async rows(names: string[]): Promise<HistoryRow[]> {
    const rows = [];
    for (let start = 0; start < names.length; start += BATCH_SIZE) {
      rows.push(...(await Promise.all(names.slice(start, start + BATCH_SIZE).map((name) => this.row(name)))));
    }
    return rows.filter((row) => row !== undefined);
  }

  private async row(name: string): Promise<HistoryRow | undefined> {
    const known = this.finished.get(name);
    if (known) return known;
    const stored = await this.files.load(name);
    const row = stored && rowOf(name, stored.saved);
    // An unfinished game is read afresh each time, since another copy of the app may be playing it.
    if (row?.value !== undefined) this.finished.set(name, row);
    return row;
  }
}
