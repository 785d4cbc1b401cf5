/** Requests about files and the clipboard. A view can suggest no path: the player picks every one in a dialog. */
import * as v from 'valibot';
import { decodeText } from '../../engine/decode-text';
import { writeCode } from '../../engine/game-code';
import { Refusal } from '../../engine/refusal';
import { checkFileSize, EXTENSION, MAX_BYTES, readSavedGame, writeSavedGame } from '../../engine/saved-game';
import { transcriptOf } from '../../engine/transcript';
import { count, quote } from '../../engine/words';
import type { Features } from '../features';
import type { UserFile } from '../platform';
import type { OpenGame } from '../play/open-game';
import { query, task } from '../request';
import { Index, Nothing, Text } from '../schemas';

const LONGEST_NAME = 150;

function naming(file: UserFile, { message }: Refusal): string {
  if (message.includes(file.name)) return message;
  return /this file/i.test(message)
    ? message.replace(/this file/i, quote(file.name))
    : `${quote(file.name)} can't be opened. ${message}`;
}

/** Each joins History. One file goes on stage, and several lead to History. */
export async function openFiles({ games, arcade, storage, play }: Features, files: UserFile[]): Promise<void> {
  const refusals: string[] = [];
  const isKeeping = () => storage.settings.current.keepGames;
  for (const file of files) {
    try {
      const saved = readSavedGame(games, await file.read());
      await arcade.inTurn(async () => {
        const stored = await storage.adopt(saved);
        if (files.length === 1 || !isKeeping()) play.show(play.open(saved, stored));
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(naming(file, error));
    }
  }

  const opened = files.length - refusals.length;
  const news =
    files.length > 1 && opened > 0 && isKeeping() ? `${count(opened, 'game')} opened into History.` : undefined;
  if (news) arcade.go('history');
  const [first, ...others] = refusals;
  if (first)
    throw new Refusal(
      [news, first, others.length > 0 && `${count(others.length, 'other file')} failed too.`].filter(Boolean).join(' '),
    );
  if (news) arcade.tell(news);
}

/** Plain letters and digits only, whatever the parts hold. */
export function fileNameOf(parts: string[]): string {
  return (
    parts
      .join(' ')
      .replace(/=-/g, ' minus ')
      .match(/[a-z\d]+/gi) ?? []
  )
    .join('-')
    .slice(0, LONGEST_NAME);
}

export async function saveAs({ platform, arcade }: Features, name: string, text: string): Promise<void> {
  if (await platform.saveFile(name, text)) arcade.tell('The file is saved.');
}

export async function saveCsv(features: Features, name: string, rows: (string | number)[][]): Promise<void> {
  const { writeCsv } = await import('../../engine/csv');
  await saveAs(features, `${name}.csv`, writeCsv(rows));
}

async function copy({ platform, arcade }: Features, what: string, text: string): Promise<void> {
  await platform.copyText(text);
  arcade.tell(`The ${what} is copied.`);
}

/** Files are named after the game's code, never after anything that a player typed. */
function withOpenGame(handle: (features: Features, open: OpenGame, fileName: string) => Promise<void>) {
  return task(Nothing, async (features) => {
    const open = await features.arcade.inTurn(() => features.play.current);
    if (!open) throw new Refusal('No game is open.');
    const { game, setup } = open.playthrough;
    await handle(features, open, `${game.id}-${writeCode(setup)}`);
  });
}

export const DroppedFile = v.object({ name: Text, size: Index, bytes: v.instance(Uint8Array) });

export const fileRequests = {
  openFile: task(Nothing, async (features) => openFiles(features, await features.platform.chooseFiles())),

  /** Asked before dropped files are read, so that a huge one is refused unread. */
  largestFile: query(Nothing, () => MAX_BYTES),

  openDroppedFiles: task(v.array(DroppedFile), (features, files) =>
    openFiles(
      features,
      files.map(({ name, size, bytes }) => ({
        name,
        read: () => Promise.resolve(checkFileSize(Math.max(size, bytes.length))).then(() => decodeText(bytes)),
      })),
    ),
  ),

  saveFile: withOpenGame((features, open, name) =>
    saveAs(features, `${name}.${EXTENSION}`, writeSavedGame(open.saved)),
  ),
  copyCode: withOpenGame((features, { playthrough }) => copy(features, 'game code', writeCode(playthrough.setup))),
  copyShownCode: task(
    v.object({ what: v.picklist(['result code', 'season code']), code: Text }),
    (features, { what, code }) => copy(features, what, code),
  ),
  copyTranscript: withOpenGame((features, { playthrough }) => copy(features, 'transcript', transcriptOf(playthrough))),
  exportTranscript: withOpenGame((features, { playthrough }, name) =>
    saveAs(features, `${name}.txt`, transcriptOf(playthrough)),
  ),

  exportChart: task(
    v.object({
      name: v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/)),
      /** What the figures belong to, such as the rules and the seed. Each is in the file's name, and is a last column. */
      about: v.record(Text, Text),
      rows: v.array(v.array(v.union([Text, v.number()]))),
      /** For each row under the headings, where it belongs to something else, such as a run with another seed. */
      aboutRows: v.optional(v.array(v.record(Text, Text))),
    }),
    (features, { name, about, rows, aboutRows = [] }) => {
      const lastColumns = (row: number) =>
        Object.entries(about).map(([label, value]) => (row === 0 ? label : (aboutRows[row - 1]?.[label] ?? value)));
      return saveCsv(
        features,
        fileNameOf([name, ...Object.values(about)]),
        rows.map((row, index) => [...row, ...lastColumns(index)]),
      );
    },
  ),

  exportHistory: task(v.optional(Text), async (features, game) =>
    saveCsv(features, fileNameOf(['homeroom-history', game ?? '']), await features.storage.history.spreadsheet(game)),
  ),
};
