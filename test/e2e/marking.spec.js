/** From a class's download to the files that go back, in the window and in the page. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { zipOf } from '../support/classes.js';
import { expect, test } from './arcade.js';
import { choose, expectAccessible, rowsOf, ruleOf, run } from './checking.js';

const FAULTY = readFileSync('test/students/bunco/b07/hw_bunco.py', 'utf8');
const NOTEBOOK = JSON.stringify({ cells: [{ cell_type: 'code', source: [`# In a notebook\n${FAULTY}`] }] });
const gradebook = (ada, bo, cy) =>
  `Student,ID,Section,Essay (11),Lab 4 (12)\n    Points Possible,,,5.00,20.00\n"Lee, Ada",87,P3,4.00,${ada}\n"Ng, Bo",88,P3,,${bo}\n"Oz, Cy",89,P3,,${cy}\n"Poe, Di",90,P3,,\n`;

test("Canvas's zip is marked from the keyboard, and goes back as a gradebook and a zip", async ({ open, folder }) => {
  const fileOf = (name, contents) => (writeFileSync(join(folder, name), contents), join(folder, name));
  const zip = zipOf({
    'leeada_87_950_bunco.py': FAULTY,
    'ngbo_LATE_88_951_bunco.ipynb': NOTEBOOK,
    'ozcy_89_952_bunco.js': 'let dice;',
  });
  const arcade = await open();
  const { page, button, field, press } = arcade;
  await choose(arcade, 'Bunco', 'Check a class zip', fileOf('submissions.zip', zip));
  await page.getByText('Every rule is checked.').click();
  await field('report').uncheck();
  await expect(page.getByText('leaving out report')).toBeVisible();
  await run(arcade);
  await expect(rowsOf(arcade)).toHaveText([/ozcy\s*To mark/, /leeada.*Same as ngbo/s, /ngbo.*Late\s*Same as leeada/s]);
  await expect(page.getByRole('columnheader', { name: 'report' })).toHaveCount(0);

  await button('Rubric').click();
  const rubric = fileOf('rubric.csv', 'Rule,Points\nruns,6\nends,4\nroll-again,5\nreport,9');
  await arcade.chooseFile(() => button('Open a rubric').click(), rubric);
  await expect(field('Points for runs')).toHaveValue('6');
  await field('A row of your own').fill('Comments');
  await field('Its points').fill('5');
  await press('Enter');
  await expect(page.getByRole('row', { name: /^Out of/ })).toHaveText(/Out of\s*20/);
  await expectAccessible(arcade);
  await button('Done').click();
  await expect(page.getByText('3 left to mark')).toBeVisible();

  await button('Mark the next').click();
  await expect(ruleOf(arcade, 'Comments')).toHaveAttribute('aria-current', 'true');
  await expect(field('Mark')).toHaveValue('');
  await press('f');
  await expect(field('Mark')).toHaveValue('15');
  await ruleOf(arcade, 'roll-again').getByRole('heading').click();
  await expect(page.getByRole('group', { name: /bunco.py, with line \d+ marked/ })).toBeVisible();
  await press('s');
  await page.keyboard.type('Roll until a blank.');
  await expectAccessible(arcade);
  await press('Escape', 'n');

  await expect(page.getByRole('group', { name: /^bunco.ipynb/ })).toContainText('# In a notebook');
  await expect(ruleOf(arcade, 'roll-again')).toContainText('Roll until a blank.');
  await press('p', '9', 'Enter');
  await expect(page.getByText('"9" is too many points')).toBeVisible();
  await expect(field('Points for Comments')).toHaveValue('');
  await press('p', '2', '.', '5', 'Enter', 'n');

  await expect(page.getByRole('list', { name: 'Rules' }).getByRole('listitem')).toHaveCount(2);
  expect(await arcade.savedBy(() => button('Open bunco.js').click())).toBe('let dice;');
  await press('f', 'b', 'c');
  await page.keyboard.type('Fine, but no comments.');
  await expect(field('Mark')).toHaveValue('15');
  await press('Escape', 'm', '1', '4', 'Enter', 'n');
  await expect(page.getByText('Everyone has a mark')).toBeVisible();
  await expect(button('ozcy')).toBeFocused();

  await arcade.chooseFile(() => button('Fill in my gradebook').click(), fileOf('grades.csv', gradebook('', '', '')));
  await field('Marks go in').selectOption('Lab 4 (12)');
  await expect(page.getByText('In the gradebook, with no work: Poe, Di.')).toBeVisible();
  await expectAccessible(arcade);
  expect(await arcade.savedBy(() => button('Save it with 3 marks').click())).toBe(gradebook(15, 12.5, 14));

  const files = unzipSync(await arcade.savedBy(() => button('Return feedback').click(), null));
  expect(Object.keys(files)).toEqual(Object.keys(unzipSync(zip)));
  const [ada, bo, cy] = Object.values(files).map((bytes) => strFromU8(bytes));
  expect(ada).toMatch(/^# Mark: 15 of 20\..*roll-again: broken, 0 of 5.*Roll until a blank/ms);
  expect(ada.endsWith(FAULTY)).toBe(true);
  expect(ada).not.toContain('ngbo');
  expect(bo).toContain('Comments: 2.5 of 5');
  expect(cy).toMatch(/Mark: 14 of 20.*Fine, but no comments/s);

  await button('Settings').click();
  await button('Delete everything…').click();
  await button('Delete everything').click();
  await expect(page.getByText('Everything that was stored is deleted')).toBeVisible();
  await page.reload();
  expect(await arcade.request('savedChecks')).toEqual([]);
});
