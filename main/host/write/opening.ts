/** Between the tabs and the checker's idea of somebody's work. It is loaded on first use. */
import { chooseEntry } from '../../check/intake/entry-file';
import { fileOf, folderOf, isFolder, type FileItem, type Item } from '../../check/intake/items';
import { listWork } from '../../check/intake/read-work';
import { readCode } from '../../check/intake/source-text';
import { readSubmission, type Submission } from '../../check/intake/submission';
import type { Work } from '../../check/work';
import { decodeText } from '../../engine/decode-text';
import { Refusal } from '../../engine/refusal';
import { checkerFor } from '../../games/checkers';
import { isTooBig, refuseIfTooBig, tabNameOf, type Program, type ProgramFile } from './program';

const MOST_TABS = 12;

const filesIn = async (items: Item[]) => (await listWork({ student: '', items })).files;

/** The file that it starts from comes first. Of a project with many files, only those that it needs are opened. */
export async function tabsOf(items: Item[], game: string): Promise<Program['files']> {
  const files = await filesIn(items);
  const code = await readCode(files);
  const needed = chooseEntry(code, checkerFor(game).clues)?.sources ?? [];
  const rest = code.length > MOST_TABS || isTooBig(code) ? [] : code.filter((file) => !needed.includes(file));
  refuseIfTooBig(needed);
  const tabs = [...needed, ...rest].map(({ name, text }): ProgramFile => {
    const path = tabNameOf(name) === name ? files.find((file) => file.name === name)?.path : undefined;
    return { name: tabNameOf(name), text, saved: text, path };
  });
  const [first, ...others] = tabs.filter((tab, place) => tabs.findIndex(({ name }) => name === tab.name) === place);
  if (!first) throw new Refusal('There is no Python or Java program there.');
  return [first, ...others];
}

/** A file as the editor holds it, whatever its encoding and line endings. Undefined if it isn't there to read. */
export async function readTab(item: Item | undefined): Promise<{ text: string; newline: string } | undefined> {
  if (!item || isFolder(item)) return undefined;
  const bytes = await item.read().catch(() => undefined);
  const written = bytes && decodeText(bytes);
  if (written === undefined) return undefined;
  return { text: written.replace(/\r\n?/g, '\n'), newline: written.includes('\r\n') ? '\r\n' : '\n' };
}

function itemOf({ name, text }: ProgramFile): FileItem {
  const bytes = new TextEncoder().encode(text);
  return fileOf(name, bytes.length, () => Promise.resolve(bytes));
}

/** The file that the checker would start from, unless the tab in front is no part of that program. */
export function startOf(tabs: ProgramFile[], front: string, game: string): string | undefined {
  const usual = chooseEntry(tabs, checkerFor(game).clues)?.sources ?? [];
  return usual.some(({ name }) => name === front) ? usual[0]?.name : front;
}

/** The tabs, with whatever else is in what they were opened from. */
export async function workOf(
  tabs: ProgramFile[],
  startFrom: string | undefined,
  opened: Item[],
  game: string,
): Promise<{ work: Work; submission: Submission }> {
  const isTab = (file: FileItem) => tabs.some(({ name }) => name === tabNameOf(file.name));
  const others = (await filesIn(opened).catch(() => [])).filter((file) => !isTab(file));
  const work = { student: '', items: [folderOf('', [...tabs.map(itemOf), ...others])], startFrom };
  return { work, submission: await readSubmission(work, checkerFor(game).clues) };
}
