/** Checking Python, which the window and the page must do just as the command does. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '../../scripts/lib/project.js';
import { writeCanvasZip, zipOf } from '../support/classes.js';
import { NO_HARM, SECRET, setUpEscapes } from '../support/escapes.js';
import { expect, test } from './arcade.js';
import { choose, expectAccessible, rowsOf, run } from './checking.js';

test("a class of turtle programs gets the command's own reports, word for word", async ({ open, folder }) => {
  const zip = writeCanvasZip(join(folder, 'class.zip'), 'football', ['f01', 'f09', 'f20']);
  const arcade = await open();
  await choose(arcade, 'Football', 'Check a class zip', zip);
  await run(arcade);
  await expect(rowsOf(arcade)).toHaveText([/f09\s.*Broken/s, /f01\s*\d+\s*Followed/, /f20\s*\d+\s*Followed/]);
  await expectAccessible(arcade);
  const exported = await arcade.savedBy(() => arcade.button('Export').click());

  await arcade.button('Rubric').click();
  const [csv, rubric] = [join(folder, 'marks.csv'), join(folder, 'rubric.csv')];
  writeFileSync(rubric, await arcade.savedBy(() => arcade.button('Save as CSV').click()));
  const { stdout } = spawnSync(process.execPath, [
    COMMAND,
    'check',
    'football',
    '--class',
    zip,
    '--json',
    '--csv',
    csv,
    '--rubric',
    rubric,
  ]);
  expect(exported).toBe(readFileSync(csv, 'utf8'));
  for (const { student, rules, games, notes } of String(stdout).trim().split('\n').map(JSON.parse))
    expect((await arcade.request('studentReport', student)).report).toMatchObject({ rules, games, notes });
});

test('a class folder is checked too', async ({ open }) => {
  const arcade = await open();
  await choose(arcade, 'Bunco', 'Check a class folder', join(process.cwd(), 'test/students/bunco'));
  await run(arcade);
  await expect(rowsOf(arcade).filter({ hasText: 'b07' })).toContainText('Broken');
  await expect(rowsOf(arcade)).toHaveCount(8);
});

test('no program reaches a decoy file or a listener, even with the guard switched off', async ({ open, folder }) => {
  const escapes = await setUpEscapes(folder);
  const arcade = await open();
  // Being offline would hide a leak.
  await arcade.page.context().setOffline(false);
  await choose(arcade, 'Bunco', 'Check a class zip', escapes.zip);
  await run(arcade);
  for (const way of escapes.ways) {
    const { report } = await arcade.request('studentReport', way);
    expect(JSON.stringify(report.rules)).not.toMatch(
      new RegExp(`${SECRET}|It was stopped when it tried|checker itself`),
    );
  }
  expect(await escapes.harmDone()).toEqual(NO_HARM);
});

test('one endless step is stopped, and the rest of the class is checked', async ({ open, folder }) => {
  const zip = join(folder, 'class.zip');
  writeFileSync(zip, zipOf({ 'a.py': '9**9**9', 'b.py': readFileSync('test/students/bunco/b01/bunco.py') }));
  const arcade = await open();
  await choose(arcade, 'Bunco', 'Check a class zip', zip);
  await run(arcade);
  await expect(rowsOf(arcade)).toHaveText([/a\s.*Broken.*ends:/s, /b\s.*Broken.*dice:/s]);
});
