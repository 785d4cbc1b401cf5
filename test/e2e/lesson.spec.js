import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './arcade.js';

/** Always passes, and gives the result code. */
async function playSeason({ page, request, button, field, log }, code) {
  await request('changeSettings', { speed: 'none' });
  await button('Start from a code').click();
  await field('Game code').fill(code);
  await button('Start game').click();
  const next = page.getByRole('button', { name: /^(Pass|Next drive|Finish the season|Play again)/, disabled: false });
  while (!(await next.innerText()).match(/play again/i)) {
    const before = await log.textContent();
    await next.click();
    await expect(log).not.toHaveText(before);
  }
  return field('Result code').innerText();
}

test("a season played in one profile is ranked in the teacher's, and the list outlasts a restart", async ({
  open,
  openElsewhere,
  folder,
}) => {
  test.slow();
  const teacher = await open();
  await teacher.button('Class').click();
  await teacher.button('Make a season code').click();
  const student = await openElsewhere();
  const result = await playSeason(student, await teacher.field('Season code').innerText());
  const [, won] = /ended (\d+)/.exec(await student.stage.getByRole('img').getAttribute('aria-label'));
  await expect(student.page.getByText('Your first season is the one to beat.')).toBeVisible();
  await student.button('See your costliest call').click();
  await expect(student.page.getByRole('status').getByText(/a run goes on to win/)).toBeVisible();

  await teacher.page.getByLabel(/^Results/).fill(`[9:41] <b>Ada: ${result}\nBo ${result.slice(0, -1)}`);
  await expect(teacher.page.getByRole('row', { name: /Ada/ }).getByRole('cell').nth(1)).toHaveText(won);
  await expect(teacher.page.getByText(/^Line 2: .* typing mistake/)).toBeVisible();
  writeFileSync(join(folder, 'form.csv'), `Code;Name\n${result};@Cy\n`);
  await teacher.page.locator('[type=file]').setInputFiles(join(folder, 'form.csv'));
  await expect(teacher.page.getByText('2 players')).toBeVisible();
  expect(await teacher.savedBy(() => teacher.button('Export CSV').click())).toContain(`'@Cy`);
  await teacher.close();

  const later = await open();
  await later.button('Class').click();
  await expect(later.page.getByRole('rowheader')).toContainText(['Best play', 'Always pass', '<b>Ada', '@Cy']);
});

test('the list that is chosen is the one that is named and deleted', async ({ open }) => {
  const { page, button, field } = await open();
  const code = page.getByRole('status', { name: 'Season code' });
  await button('Class').click();
  await button('Make a season code').click();
  const first = await code.innerText();
  await button('New code').click();
  await expect(code).not.toHaveText(first);
  const second = await code.innerText();

  await page.getByText('Other codes and lists').click();
  for (const chosen of [first, second, first]) {
    await field('Earlier lists').selectOption(chosen);
    await expect(code).toHaveText(chosen);
    await expect(field('Earlier lists')).toHaveValue(chosen);
  }
  await button('Delete this list').click();
  await button('Keep it').press('Escape');
  await button('Delete this list').click();
  await button(`Delete ${first}, with its names`).click();
  await expect(code).toHaveText(second);

  await field('A season code that you already have').fill(first);
  await button('Use it').click();
  await expect(code).toHaveText(first);
  await expect(button('Delete this list')).toBeVisible();
});

test('a list that was typed over can be put back after a visit to another screen', async ({ open }) => {
  const { page, button } = await open();
  const results = page.getByLabel(/^Results/);
  await button('Class').click();
  await button('Make a season code').click();
  await results.fill('Ada\nBo');
  await results.fill('Cy');
  await button('History').click();
  await button('Class').click();
  await button('Put back 2 erased lines').click();
  await expect(results).toHaveValue('Cy\nAda\nBo');
});

test('Ctrl+Z after Put back splices no old lines into the list', async ({ open }) => {
  const { page, button, press } = await open();
  const results = page.getByLabel(/^Results/);
  await button('Class').click();
  await button('Make a season code').click();
  await results.fill('Ada\nBo');
  await press('ControlOrMeta+a', 'Backspace');
  await button('Put back 2 erased lines').click();
  await expect(results).toHaveValue('Ada\nBo');
  await results.press('ControlOrMeta+z');
  await expect(results).toHaveValue('Ada\nBo');
});

test("the class's scores can be put back after they were typed over", async ({ open }) => {
  const { page, button, field, press } = await open();
  const scores = field("The class's own scores");
  await button('Odds').click();
  await field('Game').selectOption('bunco');
  await scores.fill('4 7 12');
  await press('ControlOrMeta+a', '9');
  await expect(button('Put back 1 erased line')).toBeVisible();
  await button('History').click();
  await button('Odds').click();
  await page.getByRole('button', { name: /^Put back/ }).click();
  await expect(scores).toHaveValue('9\n4 7 12');
});

test('a rule sheet follows the house rules, and is saved as a page that needs nothing else', async ({ open }) => {
  const arcade = await open({ game: 'bunco', rule: ['bunco-points=50'] });
  await arcade.button('How to play').click();
  await arcade.button('Rule sheet to print or project').click();
  await expect(arcade.page.getByRole('article')).toContainText('Three on the target score 50 points');
  const saved = await arcade.savedBy(() => arcade.button('Save as a page').click());
  expect(saved).toContain('Three on the target score 50 points');
  expect(saved).not.toMatch(/<script|<link|<!--|url\(/);
  await arcade.page.emulateMedia({ media: 'print' });
  await expect(arcade.page.getByRole('button')).toHaveCount(0);
});
