import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './arcade.js';

/** Best play in season S6-BCDFGH. */
const RESULT = 'RS78D0-H7553Y-C7CVY';

/** Always passes, and gives the result code. */
async function playSeason({ page, request, button, more, field, log }, code) {
  await request('changeSettings', { speed: 'none' });
  await more('Start from a code');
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
  await teacher.more('Contest');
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
  await later.more('Contest');
  await expect(later.page.getByRole('rowheader')).toContainText(['Best play', 'Always pass', '<b>Ada', '@Cy']);
});

test('the list that is chosen is the one that is named and deleted', async ({ open }) => {
  const { page, button, more, field } = await open();
  const code = page.getByRole('status', { name: 'Season code' });
  await more('Contest');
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

test('Contest is reached from Season and from Home, and not from the header', async ({ open }) => {
  const { page, button, more } = await open({ game: 'season' });
  await expect(page.getByRole('navigation')).not.toContainText(/Class|Contest/);
  await button('Contest').click();
  await expect(page.getByRole('heading', { name: 'Contest' })).toBeFocused();
  await page.getByRole('button', { name: /home$/ }).click();
  await expect(page.getByRole('heading', { name: 'Play the games. Write your own.' })).toBeFocused();
  await more('Contest');
  await expect(button('Make a season code')).toBeVisible();
});

test("a form's columns are shown and can be changed, and a click on a name selects its line", async ({ open }) => {
  const { page, button, more, field, request } = await open();
  const results = page.getByLabel(/^Results/);
  await request('openSeasonCode', 'S6-BCDFGH');
  await more('Contest');
  await expect(results).toBeFocused();
  await results.fill(`Team,Name,Code\nOwls,Ada,${RESULT}\nhere is mine ${RESULT}\nthanks`);
  await expect(field('Name column').locator(':checked')).toHaveText('Name');
  await expect(field('Code column').locator(':checked')).toHaveText('Code');
  await expect(page.getByText('Line 4: "thanks" has no result code in it.')).toBeVisible();
  await field('Name column').selectOption({ label: 'Team' });
  await expect(button('Owls')).toBeVisible();

  await button('here is mine').click();
  await page.keyboard.type(`Bo ${RESULT}`);
  await expect(results).toHaveValue(`Team,Name,Code\nOwls,Ada,${RESULT}\nBo ${RESULT}\nthanks`);
  await expect(button('Bo')).toBeVisible();
});

test("the class's scores say what was read, from a column that can be changed", async ({ open }) => {
  const { page, button, field } = await open();
  await button('Odds').click();
  await field('Game').selectOption('bunco');
  await field("The class's own scores").fill('Name,Score,Second game\nAda,7,1\nBo,12,2\nCy was away');
  await expect(page.getByText('Read 2 scores: 7, 12')).toBeVisible();
  await expect(page.getByText('Line 4: "Cy was away" has no score in it.')).toBeVisible();
  await field('Score column').selectOption({ label: 'Second game' });
  await expect(page.getByText('Read 2 scores: 1, 2')).toBeVisible();
});

test("the estimate's table and CSV hold every run that is drawn, each under its own seed", async ({ open }) => {
  const { page, button, field, savedBy } = await open();
  await button('Odds').click();
  for (const [games, seed] of [
    ['37', 'BBBBBB'],
    ['500', 'CCCCCC'],
  ]) {
    await field('Games, up to a billion').fill(games);
    await field('Seed').fill(seed);
    await button('Simulate').click();
    await expect(page.getByText(`Finished, with seed ${seed}.`)).toBeVisible();
  }
  await button('Table of The estimate closing in').click();
  const rows = page.getByRole('region', { name: /^The estimate/ }).locator('tbody tr');
  await expect(rows.first()).toHaveText(/^\s*37.*1\s*$/s);
  await expect(rows.last()).toHaveText(/^\s*500.*2\s*$/s);
  const csv = await savedBy(() => button('Export CSV of The estimate closing in').click());
  expect(csv).toMatch(/^37,.*,BBBBBB,37\r$/m);
  expect(csv).toMatch(/^500,.*,CCCCCC,500\r$/m);
});

test('a rule sheet follows the house rules through a reload, and is saved as a page that needs nothing else', async ({
  open,
}) => {
  const arcade = await open({ game: 'bunco', rule: ['bunco-points=50'] });
  await arcade.button('How to play').click();
  await arcade.button('Rule sheet to print or project').click();
  await expect(arcade.page.getByRole('article')).toContainText('Three on the target score 50 points');
  await arcade.page.reload();
  await expect(arcade.page.getByRole('article')).toContainText('Three on the target score 50 points');
  const saved = await arcade.savedBy(() => arcade.button('Save as a page').click());
  expect(saved).toContain('Three on the target score 50 points');
  expect(saved).not.toMatch(/<script|<link|<!--|url\(/);
  await arcade.page.emulateMedia({ media: 'print' });
  await expect(arcade.page.getByRole('button')).toHaveCount(0);
});
