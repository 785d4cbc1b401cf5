/** Requests from the Contest screen. */
import * as v from 'valibot';
import { decodeText } from '../../engine/decode-text';
import { inWins } from '../../engine/figures';
import { randomSeed } from '../../engine/luck';
import { Refusal } from '../../engine/refusal';
import { checkFileSize } from '../../engine/saved-game';
import { quote } from '../../engine/words';
import { ORDERS } from '../../games/season/ranking';
import { readSeasonCode } from '../../games/season/setup';
import { ColumnPick } from '../picked-columns';
import { problemWith } from '../problem';
import { change, query, task } from '../request';
import { Nothing, Text } from '../schemas';
import { DroppedFile, saveCsv } from '../storage/files';

export const contestRequests = {
  newSeasonCode: change(Nothing, async ({ arcade, contest, lesson }) => {
    const { code } = contest;
    await contest.open(randomSeed());
    if (code) arcade.tell(`${code} is kept with its results, among the other codes below.`);
    // A new code has no names yet, and the class is waiting for it.
    if (lesson.choice.kind === 'standings' && contest.code) lesson.choice = { kind: 'standings', code: contest.code };
  }),
  openSeasonCode: change(Text, ({ contest }, code) => problemWith(() => contest.open(readSeasonCode(code)))),
  deleteContestList: change(Nothing, ({ contest }) => contest.delete()),

  contestList: query(Nothing, ({ contest }) => contest.text),
  typeContestList: task(v.string(), ({ contest }, text) => problemWith(() => contest.type(text))),
  pickContestColumns: task(ColumnPick, ({ contest }, columns) => contest.pickColumns(columns)),

  addContestFiles: task(v.array(DroppedFile), async ({ contest, storage }, files) => {
    if (!contest.code) throw new Refusal('Make or open a season code first, and then add its results.');
    // A drop doesn't bring the window to the front.
    await storage.notes.betweenWrites(() => contest.reload());
    for (const { name, size, bytes } of files) {
      checkFileSize(size);
      const text = decodeText(bytes);
      if (text.trim() === '' || text.includes('\0'))
        throw new Refusal(`${quote(name)} holds no plain text. Save it as CSV, and add that.`);
      await contest.add(text);
    }
  }),

  standings: query(Nothing, ({ contest }) => contest.table),
  sortStandings: task(v.picklist(ORDERS), ({ contest }, order) => contest.sortBy(order)),

  exportStandings: task(Nothing, (features) => {
    const { code = '', table } = features.contest;
    if (table.students === 0) throw new Refusal('There are no results to export yet.');
    const rows = table.rows.map(({ place, name, won, cost }) => [place ?? '', name, won, Number(inWins(cost)), code]);
    return saveCsv(features, `standings-${code}`, [
      ['Place', 'Name', 'Drives won', 'Calls cost (wins)', 'Season'],
      ...rows,
    ]);
  }),
};
