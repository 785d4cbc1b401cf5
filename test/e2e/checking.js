/** Steps that the Check screen's specs share. */
import AxeBuilder from '@axe-core/playwright';
import { expect } from './arcade.js';

export const rowsOf = ({ page }) => page.getByRole('table', { name: 'Students by rules' }).locator('tbody tr');
export const ruleOf = ({ page }, rule) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: rule, exact: true }) });

export async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
  expect(await page.locator('.screen').evaluate((screen) => screen.scrollWidth - screen.clientWidth)).toBe(0);
}

export async function choose(arcade, title, button, path) {
  await arcade.button('Check').click();
  await arcade.field(title).check();
  await arcade.chooseFile(() => arcade.button(button).click(), path);
  await expect(arcade.page.getByText('run sealed')).toBeVisible();
}

export async function run(arcade, button = 'Run') {
  await arcade.button(button).click();
  await expect(arcade.button('Cancel')).toBeVisible();
  await expect(arcade.button('Check again')).toBeVisible();
}
