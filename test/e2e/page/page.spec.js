import { pathToFileURL } from 'node:url';
import { PAGE } from '../../../scripts/lib/project.js';
import { playerAt } from '../../support/player.js';
import { expect, test } from '../arcade.js';

test('the page is one file, and asks for nothing else', async ({ open }) => {
  const arcade = await open();
  const requests = [];
  arcade.page.on('request', (request) => requests.push(request.url().split('#')[0]));
  await arcade.page.reload();
  await arcade.button('Odds').click();
  await expect(arcade.page.getByRole('img', { name: /coloured by the best call/ })).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(PAGE).href]);
});

test('a new address after # starts its game', async ({ open }) => {
  const arcade = await open({ game: 'football' });
  await arcade.page.evaluate(() => (location.hash = 'game=bunco&seed=BBBBBB'));
  await expect(arcade.log).toContainText('Bunco. Seed BBBBBB.');
});

test('where the browser forbids storage, play goes on under a notice', async ({ chrome }) => {
  const page = await chrome.newPage();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto(`${pathToFileURL(PAGE)}#game=bunco&outcomes=111`);
  await playerAt(page).type('r');
  await expect(playerAt(page).log).toContainText('Bunco!');
  await expect(page.getByText('Nothing is being saved')).toBeVisible();
  await page.close();
});

test('Back goes to the last screen, and a reload keeps a fresh game', async ({ open }) => {
  const { page, button, log } = await open();
  await button('Play Bunco').click();
  const code = await log.getByText('Game code').textContent();
  await button('History').click();
  await expect(page.getByRole('heading', { name: 'History' })).toBeVisible();
  await page.goBack();
  await expect(log).toContainText(code);
  await page.reload();
  await expect(log).toContainText(code);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Play the games. Write your own.' })).toBeVisible();
});
