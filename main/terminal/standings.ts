/** `homeroom standings`. */
import { inWins } from '../engine/figures';
import { count, printable, quote } from '../engine/words';
import { seasonCode } from '../games/season/codes';
import { rank, type Order } from '../games/season/ranking';
import { readSeasonCode } from '../games/season/setup';
import { readStandings } from '../games/season/standings';
import { readUserFile } from '../node/files';
import { Failure, withFile } from './exit-status';
import { paintText, print, printError, printJson } from './output';

export async function showStandings(
  code: string,
  file: string,
  { by, json }: { by: Order; json?: boolean },
): Promise<void> {
  const seed = readSeasonCode(code);
  const standings = await withFile(async () => readStandings(seed, await readUserFile(file)));
  for (const { text } of standings.notes) printError(text);
  if (standings.students.length === 0)
    throw new Failure(`${printable(file)} holds no result code for season ${seasonCode(seed)}.`);

  const rows = rank(standings, by);
  if (json) {
    for (const { name, won, cost, place } of rows) if (place) printJson({ type: 'standing', name, won, cost });
    return;
  }
  print(
    `Season ${seasonCode(seed)}. ${count(standings.students.length, 'student')}, ranked by ${by === 'calls' ? 'best calls' : by}.`,
  );
  for (const { headings, name, value } of standings.tables) {
    const columnsAt = (columns: number[]) => columns.map((column) => quote(headings[column] ?? '')).join(' and ');
    print(`Names are from ${columnsAt(name) || 'no column'}, and codes from ${columnsAt([value])}.`);
  }
  print();
  print('Place  Won  Calls cost  Name');
  for (const { name, won, cost, place } of rows) {
    const row = `${String(place ?? '').padStart(5)}${String(won).padStart(5)}${inWins(cost).padStart(12)}  ${place ? name : `(${name})`}`;
    print(paintText(place ? 'plain' : 'note', row));
  }
  print();
  print('This is for fun, not for marks: a season can be replayed.');
}
