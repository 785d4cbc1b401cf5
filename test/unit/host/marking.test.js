/** The teacher's work on a stored check. The reports are made up, so that no program has to run. */
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { itemAt } from '../../../main/node/programs/disk-items';
import { startHost } from '../../support/host';
import { reportOn } from '../../support/reports';
import { scratchFolder } from '../../support/scratch';

const checker = vi.hoisted(() => ({ reports: {}, gate: undefined }));
vi.mock('../../../main/check/check-work', () => ({
  NEEDS_DESKTOP: '',
  async checkWork(_workshop, { work }, onReport) {
    await checker.gate;
    for (const { student } of work) onReport(checker.reports[student] ?? reportOn(student));
  },
}));

async function hostOn(folder) {
  const arcade = await startHost(folder);
  Object.assign(arcade.platform.programs, { open: itemAt, workshop: async () => ({}), openCopy: vi.fn() });
  await arcade.request('go', 'check');
  return arcade;
}

async function runToEnd(arcade, request) {
  await arcade.request(request);
  await vi.waitFor(() => expect(arcade.view.check.open.progress).toBeUndefined(), 60_000);
}

async function checkClass(arcade, reports) {
  const folder = scratchFolder();
  checker.reports = Object.fromEntries(reports.map((report) => [report.student, report]));
  for (const { student } of reports) writeFileSync(join(folder, `${student}.py`), student);
  await arcade.request('chooseCheckGame', { game: 'bunco' });
  await arcade.host.offerWork([folder], true);
  await runToEnd(arcade, 'runCheck');
  return arcade.view.check.open.id;
}

async function reopened(arcade, id) {
  await arcade.host.close();
  const again = await hostOn(arcade.folder);
  await again.request('openCheck', id);
  return again;
}

const marksIn = async (arcade) => (await arcade.request('classTable')).rows.map(({ result }) => result.mark);
const rowOf = (page, rule) => page.rows.find(({ name }) => name === rule);

test('a check stored by commit 1aa64b0 opens with its comments and overrules, and keeps them through new edits', async () => {
  const folder = scratchFolder();
  cpSync('test/fixtures/check-1aa64b0', folder, { recursive: true });
  const first = await hostOn(folder);
  const [{ id, size }] = await first.request('savedChecks');
  await first.request('openCheck', id);
  await first.request('giveMark', { student: 'b13', typed: '55' });

  const arcade = await reopened(first, id);
  const [b07, b13] = [await arcade.request('studentReport', 'b07'), await arcade.request('studentReport', 'b13')];
  expect([size, b07.comment, b13.comment]).toEqual([
    3,
    'A fair reading.\nSee me about line 22.',
    'Ran it in a browser.',
  ]);
  expect(rowOf(b07, 'roll-again')).toMatchObject({ verdict: 'followed', finding: { verdict: 'broken' } });
  expect(rowOf(b07, 'roll-again').finding.example.length).toBeGreaterThan(0);
  expect(b07.report.sources[0].text).toBe(readFileSync('test/students/bunco/b07/hw_bunco.py', 'utf8'));
  expect(rowOf(b13, 'dice').verdict).toBe('broken');
  expect(await marksIn(arcade)).toEqual([100, 100, 55]);
});

test("a check that is running in one copy can't write over an edit in another", async () => {
  const running = await hostOn();
  const id = await checkClass(running, [reportOn('aa'), reportOn('bb')]);
  let finish;
  checker.gate = new Promise((resolve) => (finish = resolve));
  checker.reports.aa = reportOn('aa', { dice: 'broken' });
  await running.request('checkAgain');
  onTestFinished(finish);

  const editing = await hostOn(running.folder);
  await editing.request('openCheck', id);
  await editing.request('comment', { student: 'aa', comment: 'See me.' });
  finish();
  await vi.waitFor(() => expect(running.view.check.open.progress).toBeUndefined(), 60_000);
  await running.host.close();
  await editing.request('givePoints', { student: 'aa', row: 'rounds', typed: '4' });

  const page = await (await reopened(editing, id)).request('studentReport', 'aa');
  expect(page).toMatchObject({ comment: 'See me.', verdict: 'broken', marks: { mark: 84 } });
});

test("a rubric is kept for the next class, and changing it there leaves the last class's marks alone", async () => {
  const arcade = await hostOn();
  const first = await checkClass(arcade, [reportOn('aa'), reportOn('bb')]);
  await arcade.request('setRubricPoints', { name: 'dice', typed: '20,5' });
  await checkClass(arcade, [reportOn('cc'), reportOn('dd')]);
  expect(await marksIn(arcade)).toEqual([110.5, 110.5]);
  await arcade.request('addRubricRow', { name: 'Comments', typed: '5' });
  expect(await marksIn(arcade)).toEqual([undefined, undefined]);
  expect(await marksIn(await reopened(arcade, first))).toEqual([110.5, 110.5]);
});

test('a rubric that even shares replaced can be put back', async () => {
  const arcade = await hostOn();
  await checkClass(arcade, [reportOn('aa'), reportOn('bb')]);
  await arcade.request('setRubricPoints', { name: 'dice', typed: '0' });
  for (let click = 0; click < 2; click++) await arcade.request('evenRubric');
  expect(await marksIn(arcade)).toEqual([100, 100]);
  await arcade.request('putRubricBack');
  expect(await marksIn(arcade)).toEqual([90, 90]);
});

test('points that a row cannot have are refused, and the earlier ones stand', async () => {
  const arcade = await hostOn();
  await checkClass(arcade, [reportOn('aa'), reportOn('bb')]);
  for (const typed of ['3', '11', 'x']) await arcade.request('givePoints', { student: 'aa', row: 'dice', typed });
  expect(arcade.view.notice.text).toContain('from 0 to 10');
  expect(await marksIn(arcade)).toEqual([93, 100]);
});

test('a comment on a slip reaches those who made it, and programs that are the same count once', async () => {
  const slip = (times) => ({ dice: { verdict: 'broken', why: `No 6 came up in ${times} throws.` } });
  const { sources } = reportOn('aa');
  const arcade = await hostOn();
  await checkClass(arcade, [
    reportOn('aa', slip('1,200')),
    reportOn('bb', slip('1,200'), { sources: [{ name: 'mine.py', text: `# Bo\n${sources[0].text}` }] }),
    reportOn('cc', slip('98')),
    reportOn('dd', { dice: { verdict: 'broken', why: 'It throws two dice.' } }),
  ]);
  const { key, students } = rowOf(await arcade.request('studentReport', 'aa'), 'dice').slip;
  expect(students).toEqual(['aa', 'bb', 'cc']);
  await arcade.request('commentOnSlip', { slip: key, comment: 'Mind randrange.' });
  await arcade.request('overrule', { student: 'bb', rows: ['dice'], verdict: 'followed' });
  const { rows, slips, programs } = await arcade.request('classTable');
  expect(rows.map(({ result }) => result.hasComment)).toEqual([true, false, true, false]);
  expect(rows.map(({ result }) => result.sameAs)).toEqual([['bb'], ['aa'], [], []]);
  await arcade.request('overrule', { student: 'bb', rows: ['dice'] });
  expect([programs, slips, (await arcade.request('classTable')).slips]).toMatchObject([
    3,
    [{ students: 3 }],
    [{ students: 3 }],
  ]);
});

test("a file that can't be shown is handed over as it was handed in, and no other is", async () => {
  const arcade = await hostOn();
  await checkClass(arcade, [reportOn('aa'), reportOn('bb')]);
  for (const file of ['aa.py', '../bb.py']) await arcade.request('openStudentFile', { student: 'aa', file });
  expect(arcade.platform.programs.openCopy.mock.calls).toEqual([['aa.py', new Uint8Array([97, 97])]]);
});

test("deleting everything leaves the settings and a user's own files, and nothing comes back", async () => {
  const arcade = await hostOn();
  const { folder, request } = arcade;
  await checkClass(arcade, [reportOn('aa'), reportOn('bb')]);
  await request('addRubricRow', { name: 'Comments', typed: '5' });
  await request('startGame', { game: 'rap' });
  await request('newSeasonCode');
  await request('typeContestList', 'Ada');
  await request('pasteScores', 'Ada 12');
  mkdirSync(join(folder, 'damaged'));
  for (const name of ['damaged/old.homeroom', 'errors.log', 'latest-notes.txt'])
    writeFileSync(join(folder, name), 'Ada');

  await request('deleteEverything');
  await request('go', 'check');
  expect(arcade.view.check.open).toBeUndefined();
  for (const keepGames of [false, true]) await request('changeSettings', { keepGames });
  await arcade.host.close();
  const left = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(left.map(({ name }) => name).sort()).toEqual(['latest-notes.txt', 'settings.json']);
});
