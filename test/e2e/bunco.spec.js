import { BUNCO_SAMPLE } from '../support/samples.js';
import { expect, test } from './arcade.js';

const SAMPLE = { game: 'bunco', outcomes: BUNCO_SAMPLE };

async function expectSampleEnding({ log, page }) {
  await expect(log).toContainText('Total score is 30Failed to score. Round 6 over.Game Over');
  await expect(page.getByRole('status', { name: 'Coach' })).toContainText('30 points beats 98.1% of games');
}

test("the handout's sample by keyboard, with the dice settling on the real values", async ({ open }) => {
  const arcade = await open(SAMPLE);
  await expect(arcade.stage).toBeFocused();
  await arcade.press('Enter', 'Space');
  await expect(arcade.log).toContainText('Rolled [5, 1, 2]');
  const dice = await arcade.stage
    .locator('.die')
    .evaluateAll((all) =>
      all.map((die) => ({ pips: die.querySelectorAll('circle').length, isLit: die.matches('.scoring') })),
    );
  expect(dice).toEqual([5, 1, 2].map((pips) => ({ pips, isLit: pips === 1 })));
  await arcade.press(...'r'.repeat(9));
  await expectSampleEnding(arcade);
  await expect(arcade.stage.locator('.round header b')).toHaveText(['23', '2', '0', '0', '0', '5']);
});

test('by mouse, rolling to the end with a stop on the way', async ({ open }) => {
  const arcade = await open(SAMPLE);
  await arcade.page.getByRole('button', { name: /^Roll/ }).click();
  await arcade.button('Auto-roll to the end').click();
  await arcade.button('Stop').click();
  await arcade.button('Auto-roll to the end').click();
  await arcade.button('Skip').click();
  await expectSampleEnding(arcade);
});

test('from the console, which follows new lines unless the reader has scrolled up', async ({ open }) => {
  const arcade = await open(SAMPLE);
  await arcade.type('', 'r', 'roll', '', '', '', '', '');
  await expect(arcade.log.getByText('Round 4 over.')).toBeInViewport();
  await arcade.log.evaluate((log) => new Promise((done) => ((log.onscroll = done), (log.scrollTop = 0))));
  await arcade.button('Roll').click();
  await expect(arcade.log).toContainText('Round 5 over.');
  await expect(arcade.log.getByText('Round: 1 Roll: 1')).toBeInViewport();
  await arcade.type('all');
  await expectSampleEnding(arcade);
  await expect(arcade.log.getByText('Game Over')).toBeInViewport();
});

test('a finished game is stepped through on the stage', async ({ open }) => {
  const arcade = await open(SAMPLE);
  await arcade.type('all');
  await arcade.button('Skip').click();
  await arcade.button('Replay').click();
  await arcade.button('Pause').click();
  await arcade.press(...Array(11).fill('ControlOrMeta+z'));
  await expect(arcade.stage.getByRole('img')).toHaveAccessibleName(/No roll yet/);
  await arcade.button('Redo').click();
  await expect(arcade.stage.getByRole('img')).toHaveAccessibleName(/Total score is 21/);
  await arcade.button('Skip').click();
  await expectSampleEnding(arcade);
});

test('dice lie under their own target, and a long round stays readable', async ({ open }) => {
  const arcade = await open({ game: 'bunco', outcomes: `${'123,'.repeat(11)}245` });
  await arcade.type(...'r'.repeat(12));
  await expect(arcade.stage).toContainText('Round 1 over. Next target: 2');
  await expect(arcade.stage.locator('.target .face')).toHaveAttribute('data-face', '1');
  const sizes = await arcade.stage
    .locator('.round li')
    .evaluateAll((rolls) => rolls.map((roll) => parseFloat(getComputedStyle(roll).fontSize)));
  expect(sizes).toHaveLength(12);
  expect(Math.min(...sizes)).toBeGreaterThan(14);
});
