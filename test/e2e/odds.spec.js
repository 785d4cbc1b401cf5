import { expect, test } from './arcade.js';

const figure = ({ page }, label) => page.locator('.figures > div', { hasText: label }).getByRole('definition');

test('strategies are compared, the map follows the rules, and a simulation closes in', async ({ open }) => {
  const arcade = await open();
  await arcade.button('Odds').click();
  await expect(arcade.page.getByRole('radio', { name: 'Best play 63.0%' })).toBeChecked();
  await arcade.page.getByRole('radio', { name: 'Always run 30.6%' }).check();
  await arcade.field('Seed').fill('x');
  await arcade.button('Simulate').click();
  await expect(figure(arcade, 'Games played')).toHaveText('1,000,000');
  await expect(figure(arcade, 'Win rate')).toHaveText(/^30\.[4-7]/);

  const exportMap = () => arcade.savedBy(() => arcade.button('Export CSV of The best call on down 4').click());
  expect(await exportMap()).toMatch(/\n4,16,1,52\.698\d+,43\.222\d+,run,Football,handout,Down 4\r/);
  await arcade.field('Passes caught, in %').fill('100');
  await expect(arcade.page.getByRole('radio', { name: 'Best play 100.0%' })).toBeVisible();
  expect(await exportMap()).toMatch(/\n4,16,1,[\d.]+,100,pass,Football,pass-chance=100,/);
});

test("Bunco's simulated scores lie over the exact ones, in a chart and in its table", async ({ open }) => {
  const arcade = await open();
  await arcade.button('Odds').click();
  await arcade.field('Game').selectOption('bunco');
  await expect(figure(arcade, 'Mean score')).toHaveText('7.55');
  await arcade.field('Games, up to a billion').fill('lots');
  await arcade.button('Simulate').click();
  await expect(arcade.page.getByRole('alert')).toContainText('must be a whole number');
  await arcade.field('Games, up to a billion').fill('1');
  await arcade.button('Simulate').click();
  await expect(figure(arcade, 'Games played')).toHaveText('1');

  const isDrawn = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => arcade.page.getByRole('img', { name: /^Final scores/ }).evaluate(isDrawn)).toBe(true);
  await arcade.button('Table of Final scores').click();
  await expect(arcade.page.getByRole('columnheader')).toHaveText(['Final score', 'Exact (%)', 'Simulated (%)']);
});

test('play goes on during a billion games, which can be cancelled', async ({ open }) => {
  const arcade = await open();
  await arcade.button('Odds').click();
  await arcade.field('Game').selectOption('bunco');
  await arcade.field('Games, up to a billion').fill('1e9');
  await arcade.button('Simulate').click();
  await arcade.button('Football').click();
  await arcade.button('Run').click();
  await expect(arcade.log).toContainText('Down 2.');
  await arcade.button('Odds').click();
  await arcade.button('Cancel').click();
  await expect(arcade.page.getByText('Cancelled.')).toBeVisible();
});

test('the map explains a spot, and Odds comes back as it was left', async ({ open }) => {
  const arcade = await open({ game: 'football' });
  await arcade.button('Odds').click();
  await arcade.page.locator('call-map rect.run').first().hover();
  await expect(arcade.page.getByRole('tooltip')).toHaveText(
    /^\s*Down 4, \d+ to go, on the \d+\s*A run wins [\d.]+%\s*A pass wins [\d.]+%\s*$/,
  );
  await arcade.field('Seed').fill('mine');
  await arcade.field('Passes caught, in %').fill('150');
  await arcade.button('History').click();
  await arcade.button('Odds').click();
  await expect(arcade.field('Passes caught, in %')).toHaveValue('150');
  await expect(arcade.page.getByRole('radio')).toHaveCount(0);
  await arcade.button('Use the rules of my Football game').click();
  await expect(arcade.field('Seed')).toHaveValue('mine');
  await arcade.button('Hide, to predict first').click();
  await expect(arcade.page.getByRole('radio', { name: 'Best play ?' })).toBeVisible();
  await arcade.button('Reveal').click();
  await expect(arcade.page.getByRole('radio', { name: 'Best play 63.0%' })).toBeVisible();
});
