import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/project.js';
import { RAP_SCORES, RAP_SHEET } from '../../support/samples.js';
import { expect, test } from '../arcade.js';

test('the page is sandboxed and isolated, and sees only the bridge', async ({ open }) => {
  const { app, page } = await open();
  const preferences = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
  });
  const seen = await page.evaluate(() => [typeof require, typeof process, Object.keys(window.arcade).join(), origin]);
  expect(seen).toEqual(['undefined', 'undefined', 'request,onSnapshot,onProjection', 'app://arcade']);
  expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl'))).toBeNull();
});

test('the origin serves its own files and nothing else', async ({ open }) => {
  const { app } = await open();
  const paths = ['arcade/index.html', 'arcade/../main.cjs', 'arcade/..%2fmain.cjs', 'arcade/', 'other/index.html'];
  const statuses = await app.evaluate(
    ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`app://${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

test('no inline script, navigation, new window, permission or request gets through', async ({ open }) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { app, page } = await open();

  const attempts = await page.evaluate(async (address) => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return {
      ran: window.ran ?? false,
      fetched: await fetch(address).then(Boolean, () => false),
      opened: window.open(address) !== null,
      notifications: await Notification.requestPermission(),
    };
  }, url);
  expect(attempts).toEqual({ ran: false, fetched: false, opened: false, notifications: 'denied' });

  const wasStopped = await app.evaluate(({ webContents }, address) => {
    const [contents] = webContents.getAllWebContents();
    void contents.executeJavaScript(`location.href = '${address}'`);
    return new Promise((resolve) => contents.once('will-navigate', (event) => resolve(event.defaultPrevented)));
  }, url);
  expect(wasStopped).toBe(true);
  await expect(app.evaluate(({ net }, address) => net.fetch(address), url)).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  server.close();
  expect(requests).toEqual([]);
});

test('the bridge refuses a wrong argument, and any window but our own', async ({ open }) => {
  const arcade = await open();
  await expect(arcade.request('saveFile', 'anywhere.txt')).rejects.toThrow('The argument of saveFile is wrong.');
  const answer = await arcade.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ webPreferences: { preload } });
      await stranger.loadURL('app://arcade/index.html');
      return stranger.webContents.executeJavaScript("window.arcade.request('deleteAllGames').catch(String)");
    },
    join(root, 'dist/app/preload.cjs'),
  );
  expect(answer).toContain('may not make that request');
});

test('a net log of a whole run shows no use of the network', async ({ open, folder }) => {
  const path = join(folder, 'net-log.json');
  const arcade = await open({ 'log-net-log': path, game: 'football', outcomes: '15,15' });
  await arcade.type('p', 'p');
  await arcade.button('Bunco').click();
  await arcade.type('all');
  await arcade.button('Skip').click();
  await arcade.button('Rap Battle').click();
  await arcade.type('Mispeled Naem', ...RAP_SHEET.slice(1), ...RAP_SCORES, '');
  await expect(arcade.log).toContainText('wins the battle!');
  await arcade.button('Odds').click();
  await arcade.button('Simulate').click();
  await expect(arcade.page.getByText('Finished, with seed')).toBeVisible();
  const spelling = await arcade.app.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled());
  await arcade.close();

  const { constants, events } = JSON.parse(readFileSync(path, 'utf8'));
  const names = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
  // "Server properties" is a file of Chromium's own, read at every start.
  const isTraffic = (name) =>
    /^(URL_REQUEST|REQUEST_ALIVE|HTTP(?!_SERVER_PROPERTIES)|TCP|UDP|SOCKET|QUIC|SSL|HOST_RES|DNS_TRANS|PAC_)/.test(
      name,
    );
  expect(Object.values(names).filter(isTraffic)).toContain('TCP_CONNECT');
  expect(events.map(({ type }) => names[type]).filter(isTraffic)).toEqual([]);
  expect(spelling).toBe(false);
});
