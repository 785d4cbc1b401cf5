import { readFileSync } from 'node:fs';
import { fixturePath } from '../support/folders.js';
import { expect, test } from './arcade.js';

async function drop({ page }, text, copies = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([contents, times]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents.repeat(times)], 'game.homeroom'));
      return transfer;
    },
    [text, copies],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a game is where it was after switching games, a reload and a restart', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '6,3' });
  await arcade.type('r');
  await expect(arcade.log).toContainText('Ball on the 19.');
  const log = await arcade.log.textContent();
  await arcade.button('Bunco').click();
  await arcade.button('Football').click();
  await expect(arcade.log).toHaveText(log);
  await arcade.page.reload();
  await expect(arcade.log).toHaveText(log);
  await arcade.close();

  const again = await open();
  await expect(again.button('New Football game')).toBeVisible();
  await again.button('Resume Football').click();
  await expect(again.log).toHaveText(log);
  await again.press('p');
  await expect(again.log).toContainText('Ball on the 16.');
});

test('a code from the board gives the pinned game, under its house rules', async ({ open }) => {
  const teacher = await open({ game: 'bunco', seed: 'Period 3', rule: 'rounds=2' });
  await teacher.button('Share').click();
  const code = await teacher.dialog.getByText(/^B.-/).textContent();
  await teacher.close();

  const student = await open();
  await student.more('Start from a code');
  await expect(student.field('Game code')).toBeFocused();
  await student.page.keyboard.type(`${code.toLowerCase()}\n`);
  await expect(student.stage.locator('.round')).toHaveCount(2);
  await expect(student.page.getByText('House rules: rounds=2', { exact: true })).toBeVisible();
  await student.button('Roll').click();
  await expect(student.log).toContainText('Rolled [3, 2, 5]');
});

test('the set-up form takes presets and scripts, and says what is wrong', async ({ open }) => {
  const arcade = await open({ game: 'football' });
  await arcade.button('Set up').click();
  await arcade.button('Long drive').click();
  await arcade.field('Shortest run').fill('9');
  await arcade.button('Start game').click();
  await expect(arcade.dialog.getByRole('alert')).toHaveText("Shortest run (9) can't be above Longest run (8).");
  await arcade.field('Shortest run').fill('8');
  await arcade.field('Scripted outcomes').fill('15');
  await arcade.button('Start game').click();
  await arcade.button('Pass').click();
  await expect(arcade.log).toContainText('Ball on the 60.');
  await arcade.button('How to play').click();
  await expect(arcade.dialog).toContainText('You start on the 75-yard line');
  await arcade.press('Escape');

  await arcade.button('Set up').click();
  await arcade.button("Handout's rules").click();
  await expect(arcade.field('Starting yard line')).toHaveValue('25');
  await arcade.button('Rap Battle: An age bonus that flips the winner').click();
  await arcade.button('Skip').click();
  await expect(arcade.log).toContainText('MC Loop wins the battle!');
});

test('files are opened, dropped, saved and exported', async ({ open }) => {
  const arcade = await open();
  await arcade.chooseFile(() => arcade.more('Open a saved game'), fixturePath('bunco.homeroom'));
  await expect(arcade.log).toContainText('Game Over');

  const battle = readFileSync(fixturePath('rap.homeroom'), 'utf8');
  await drop(arcade, battle);
  await expect(arcade.log).toContainText('Zoë wins the battle!');
  await drop(arcade, battle.slice(0, 100));
  await expect(arcade.page.getByText('"game.homeroom" is cut short or damaged.')).toBeVisible();
  await drop(arcade, ' ', 2 ** 21);
  await expect(arcade.page.getByText('"game.homeroom" is over 1 MB')).toBeVisible();

  await arcade.button('Share').click();
  expect(await arcade.savedBy(() => arcade.button('Save game as a file').click())).toBe(battle);
  expect(await arcade.savedBy(() => arcade.button('Export transcript').click())).toMatch(/Zoë wins the battle!\n$/);
});

test('History lists, exports, opens and deletes', async ({ open }) => {
  const arcade = await open({ game: 'football', rule: ['start=1', 'run-min=1'] });
  await arcade.type('r');
  await arcade.button('Bunco').click();
  await arcade.type('r');
  await arcade.button('History').click();
  await expect(arcade.page.getByRole('list', { name: 'Records' })).toContainText(
    /start=1, run-min=1\s*Drives won\s*1 of 1/,
  );
  expect(await arcade.savedBy(() => arcade.button('Export as CSV').click())).toContain('"start=1, run-min=1",Won,1');

  await arcade.page.getByRole('button', { name: /^Open Football/ }).click();
  await expect(arcade.log).toContainText('You won.');
  await arcade.button('History').click();
  // The second click of a double click lands on the next row's button, and mustn't count.
  await arcade.page.getByRole('button', { name: /^Delete Bunco/ }).click();
  await expect(arcade.page.getByRole('rowheader')).toHaveText(['Football']);
  await arcade.page.getByRole('button', { name: /^Delete Football/ }).dispatchEvent('click', { detail: 2 });
  expect((await arcade.request('historyPage', { page: 1 })).rows).toHaveLength(1);
  await arcade.button('Delete all my games').click();
  await arcade.button('Delete them all').click();
  await expect(arcade.page.getByText('No games yet.')).toBeVisible();
});

test('settings last, and take effect', async ({ open }) => {
  const first = await open({ game: 'football' });
  await first.page.getByRole('separator').press('Home');
  await first.button('Settings').click();
  await expect(first.page.getByRole('checkbox', { name: /^Sound/ })).not.toBeChecked();
  await first.field('Theme').selectOption('dark');
  await first.page.getByRole('checkbox', { name: /^Single-key/ }).uncheck();
  await first.button('Close').click();
  await expect(first.dialog).toBeHidden();
  await first.close();

  const second = await open({ game: 'football' });
  await expect(second.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(second.page.getByRole('separator')).toHaveAttribute('aria-valuenow', '40');
  await second.stage.press('r');
  await second.type('/code');
  await expect(second.log.getByText(/^> /)).toHaveText(['> /code']);
});

test('a wrong launch option gets a sentence on the home screen', async ({ open }) => {
  const arcade = await open({ game: 'bunco', outcomes: '777' });
  await expect(arcade.page.getByRole('status').first()).toContainText('No move in this game of Bunco can give "777"');
  await expect(arcade.button('Play Bunco')).toBeVisible();
});
