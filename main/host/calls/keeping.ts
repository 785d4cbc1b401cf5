/** Calls about files, the clipboard and History. A view can suggest no path: the player picks every one in a dialog. */
import * as v from 'valibot';
import { decodeText } from '../../engine/decode-text';
import { writeCode } from '../../engine/game-code';
import { Refusal } from '../../engine/refusal';
import { checkFileSize, EXTENSION, readSavedGame, writeSavedGame } from '../../engine/saved-game';
import { transcriptOf } from '../../engine/transcript';
import type { Arcade } from '../arcade';
import type { Table } from '../table';
import { call, change } from './call';
import { Index, Nothing, Text } from './schemas';

export function openSavedGame(arcade: Arcade, text: string): Promise<void> {
  return arcade.inTurn(() => arcade.go('game', arcade.lay(readSavedGame(arcade.games, text))));
}

async function saveAs(arcade: Arcade, name: string, text: string): Promise<void> {
  if (await arcade.platform.saveFile(name, text)) arcade.notice = { tone: 'info', text: 'The file is saved.' };
}

async function saveCsv(arcade: Arcade, name: string, rows: (string | number)[][]): Promise<void> {
  const { writeCsv } = await import('../csv');
  await saveAs(arcade, `${name}.csv`, writeCsv(rows));
}

async function copy(arcade: Arcade, what: string, text: string): Promise<void> {
  await arcade.platform.copyText(text);
  arcade.notice = { tone: 'info', text: `The ${what} is copied.` };
}

/** Files are named after the game's code, never after anything that a player typed. */
function withOpenGame(handle: (arcade: Arcade, table: Table, fileName: string) => Promise<void>) {
  return call(Nothing, async (arcade) => {
    const table = await arcade.inTurn(() => arcade.table);
    if (!table) throw new Refusal('No game is open.');
    const { game, setup } = table.playthrough;
    await handle(arcade, table, `${game.id}-${writeCode(setup)}`);
  });
}

async function storedName(arcade: Arcade, name: string): Promise<string> {
  if ((await arcade.library.names()).includes(name)) return name;
  throw new Refusal('That game is no longer in History.');
}

export const keepingCalls = {
  openFile: call(Nothing, async (arcade) => {
    const text = await arcade.platform.chooseFile();
    if (text !== undefined) await openSavedGame(arcade, text);
  }),

  /** Asked before a dropped file is read, so that a huge one is refused unread. */
  acceptsFileSize: call(Index, (_arcade, bytes) => {
    checkFileSize(bytes);
    return true;
  }),

  openDroppedFile: call(v.instance(Uint8Array), (arcade, bytes) => {
    checkFileSize(bytes.length);
    return openSavedGame(arcade, decodeText(bytes));
  }),

  saveFile: withOpenGame((arcade, table, name) => saveAs(arcade, `${name}.${EXTENSION}`, writeSavedGame(table.saved))),
  copyCode: withOpenGame((arcade, { playthrough }) => copy(arcade, 'game code', writeCode(playthrough.setup))),
  copyTranscript: withOpenGame((arcade, { playthrough }) => copy(arcade, 'transcript', transcriptOf(playthrough))),
  exportTranscript: withOpenGame((arcade, table, name) =>
    saveAs(arcade, `${name}.txt`, transcriptOf(table.playthrough)),
  ),

  exportChart: call(
    v.object({
      name: v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/)),
      rows: v.array(v.array(v.union([Text, v.number()]))),
    }),
    (arcade, { name, rows }) => saveCsv(arcade, name, rows),
  ),

  historyPage: call(v.object({ page: v.pipe(Index, v.minValue(1)), game: v.optional(Text) }), ({ history }, wanted) =>
    history.page(wanted.page, wanted.game),
  ),

  historyRecords: call(Nothing, ({ history }) => history.records()),

  exportHistory: call(Nothing, async (arcade) =>
    saveCsv(arcade, 'homeroom-history', await arcade.history.spreadsheet()),
  ),

  openStoredGame: change(Text, async (arcade, name) => {
    const stored = await arcade.library.load(await storedName(arcade, name));
    if (stored) arcade.go('game', arcade.lay(stored.saved, stored.shelf));
  }),

  deleteStoredGame: change(Text, async (arcade, name) => {
    await arcade.closeGames((shelf) => shelf.name === name);
    await arcade.library.remove(await storedName(arcade, name));
  }),

  deleteAllGames: change(Nothing, async (arcade) => {
    arcade.dialog = undefined;
    // Reading them all first sets any damaged file aside, and those are never deleted.
    await arcade.history.records();
    await arcade.closeGames(() => true);
    await arcade.library.removeAll();
    arcade.notice = { tone: 'info', text: 'All your games are deleted.' };
  }),
};
