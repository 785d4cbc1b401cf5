/** Requests from the Class screen. */
import * as v from 'valibot';
import { decodeText } from '../../engine/decode-text';
import { inWins } from '../../engine/figures';
import { randomSeed } from '../../engine/luck';
import { Refusal } from '../../engine/refusal';
import { checkFileSize } from '../../engine/saved-game';
import { quote } from '../../engine/words';
import { ORDERS } from '../../games/season/ranking';
import { readSeasonCode } from '../../games/season/setup';
import { problemWith } from '../problem';
import { change, query, task } from '../request';
import { Nothing, Text } from '../schemas';
import { DroppedFile, saveCsv } from '../storage/files';

export const classRequests = {
  newSeasonCode: change(Nothing, async ({ arcade, classroom, lesson }) => {
    const { code } = classroom;
    await classroom.open(randomSeed());
    if (code) arcade.tell(`${code} is kept with its results, among the other codes below.`);
    // A new code has no names yet, and the class is waiting for it.
    if (lesson.choice.kind === 'standings' && classroom.code)
      lesson.choice = { kind: 'standings', code: classroom.code };
  }),
  openSeasonCode: change(Text, ({ classroom }, code) => problemWith(() => classroom.open(readSeasonCode(code)))),
  deleteClassList: change(Nothing, ({ classroom }) => classroom.delete()),

  classList: query(Nothing, ({ classroom }) => classroom.text),
  typeClassList: task(v.string(), ({ classroom }, text) => problemWith(() => classroom.type(text))),
  putBackClassLines: task(Nothing, ({ classroom }) => classroom.putBack()),

  addClassFiles: task(v.array(DroppedFile), async ({ classroom, storage }, files) => {
    if (!classroom.code) throw new Refusal('Make or open a season code first, and then add its results.');
    // A drop doesn't bring the window to the front.
    await storage.notes.betweenWrites(() => classroom.reload());
    for (const { name, size, bytes } of files) {
      checkFileSize(size);
      const text = decodeText(bytes);
      if (text.trim() === '' || text.includes('\0'))
        throw new Refusal(`${quote(name)} holds no plain text. Save it as CSV, and add that.`);
      await classroom.add(text);
    }
  }),

  standings: query(Nothing, ({ classroom }) => classroom.table),
  sortStandings: task(v.picklist(ORDERS), ({ classroom }, order) => classroom.sortBy(order)),

  exportStandings: task(Nothing, (features) => {
    const { code = '', table } = features.classroom;
    if (table.students === 0) throw new Refusal('There are no results to export yet.');
    const rows = table.rows.map(({ place, name, won, cost }) => [place ?? '', name, won, Number(inWins(cost)), code]);
    return saveCsv(features, `standings-${code}`, [
      ['Place', 'Name', 'Drives won', 'Calls cost (wins)', 'Season'],
      ...rows,
    ]);
  }),
};
