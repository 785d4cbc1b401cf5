/** The playthrough that each game has open, which is where its tab and its Resume button lead. */
import type { Game } from '../engine/game';
import type { Shelf } from './library';
import type { Table } from './table';

export class OpenGames {
  private readonly tables = new Map<Game, Table>();
  private readonly shelves = new WeakMap<Table, Shelf>();

  /** A finished game that is only being looked at leaves the one in progress open. */
  add(table: Table, shelf: Shelf): void {
    this.shelves.set(table, shelf);
    if (!table.playthrough.isOver || !this.unfinished(table.playthrough.game)) this.bringForward(table);
  }

  bringForward(table: Table): void {
    this.tables.set(table.playthrough.game, table);
  }

  tableOf(game: Game): Table | undefined {
    return this.tables.get(game);
  }

  shelfOf(table: Table): Shelf {
    return this.shelves.get(table) ?? {};
  }

  unfinished(game: Game): Table | undefined {
    const table = this.tableOf(game);
    return table?.playthrough.isOver ? undefined : table;
  }

  /** False for a game that was only glanced at, where a new one would lose nothing. */
  isWorthResuming(game: Game): boolean {
    const table = this.unfinished(game);
    if (!table) return false;
    const hasInput = table.playthrough.moves.length > 0 || table.draft?.texts.some(Boolean) === true;
    return hasInput || this.shelfOf(table).name !== undefined;
  }

  close(isDeleted: (shelf: Shelf) => boolean): void {
    for (const [game, table] of this.tables) if (isDeleted(this.shelfOf(table))) this.tables.delete(game);
  }
}
