import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { fixturePath } from '../../support/folders.js';
import { launchWindow } from '../../support/launch.js';
import { RAP_SHEET } from '../../support/samples.js';
import { expect, test } from '../arcade.js';

function chooseFromMenu({ app }, label) {
  return app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find((item) => item.label === wanted).click();
  }, label);
}

test('the projector shows only the stage, live, and keeps the rap lines off air', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '6' });
  const [projector] = await Promise.all([arcade.app.waitForEvent('window'), arcade.button('Projector').click()]);
  await expect(projector.getByRole('img')).toBeVisible();
  await projector.keyboard.press('r');
  await expect(projector.getByRole('img')).toHaveAccessibleName(/Ball on the 19/);
  await projector.keyboard.press('ControlOrMeta+z');
  await expect(projector.getByRole('img')).toHaveAccessibleName(/Ball on the 25/);
  await expect(projector.getByRole('button').or(projector.getByRole('log'))).toHaveCount(0);
  expect((await new AxeBuilder({ page: projector }).setLegacyMode(true).analyze()).violations).toEqual([]);

  await arcade.button('Rap Battle').click();
  await arcade.type(...RAP_SHEET.slice(0, 7));
  await expect(arcade.log).toContainText('Bo, what is line 2');
  await expect(projector.getByRole('main')).toContainText('The show starts soon.');
  expect(await projector.content()).not.toContain('I am the');
  await arcade.type(RAP_SHEET[7]);
  await expect(projector.getByRole('main')).toContainText('I am the cat');
  await expect(projector.evaluate(() => window.arcade.request('deleteAllGames'))).rejects.toThrow(
    'may not make that request',
  );
});

test('the projector opens without taking the keyboard', async ({ open }) => {
  const { app, button, stage } = await open({ game: 'football' });
  await app.evaluate(({ BrowserWindow }) => {
    const { showInactive } = BrowserWindow.prototype;
    // There is no window manager here to give or take the focus.
    BrowserWindow.prototype.showInactive = function () {
      globalThis.wasShownInactive = !this.isVisible();
      showInactive.call(this);
    };
  });
  await Promise.all([app.waitForEvent('window'), button('Projector').click()]);
  const shown = await app.evaluate(({ BrowserWindow }) => ({
    inactive: globalThis.wasShownInactive,
    windows: BrowserWindow.getAllWindows().filter((window) => window.isVisible()).length,
  }));
  expect(shown).toEqual({ inactive: true, windows: 2 });
  await expect(stage).toBeFocused();
});

test("a game's key plays in the projector, straight after one that means nothing", async ({ open }) => {
  const { app, button, log } = await open({ game: 'season' });
  const [projector] = await Promise.all([app.waitForEvent('window'), button('Projector').click()]);
  await expect(projector.getByRole('img')).toBeVisible();
  await projector.keyboard.type('/p');
  await expect(log.getByText(/^> /)).toHaveText(['> pass']);
});

test('a letter that is still held when Ctrl is let go plays nothing', async ({ open }) => {
  const { app, stage, log } = await open({ game: 'season' });
  await expect(stage).toBeFocused();
  await app.evaluate(({ webContents }) => {
    const send = (type, keyCode, ...modifiers) =>
      webContents.getAllWebContents()[0].sendInputEvent({ type, keyCode, modifiers });
    send('keyDown', 'p', 'control');
    send('keyUp', 'Control');
    send('keyDown', 'p');
    send('keyUp', 'p');
    send('keyDown', 'r');
    send('keyUp', 'r');
    send('keyDown', 'p', 'control');
    send('keyUp', 'p', 'control');
    send('keyDown', 'p');
  });
  await expect(log.getByText(/^> /)).toHaveText(['> run', '> pass']);
});

test('the menu switches games, copies and explains', async ({ open }) => {
  const arcade = await open();
  const clipboard = () => arcade.app.evaluate((electron) => electron.clipboard.readText());
  await chooseFromMenu(arcade, 'Bunco');
  await arcade.type('r');
  await expect(arcade.log).toContainText('Rolled');
  await chooseFromMenu(arcade, 'Copy Game Code');
  await expect.poll(clipboard).toMatch(/^B.-.{6}$/);
  await chooseFromMenu(arcade, 'Copy Transcript');
  await expect.poll(clipboard).toContain('Round: 1 Roll: 1\n');
  await chooseFromMenu(arcade, 'How to Play');
  await expect(arcade.dialog).toContainText('Three targets is a Bunco');
});

test('a saved game opens as a launch argument', async ({ open }) => {
  const arcade = await open({ args: [fixturePath('football.homeroom')] });
  await expect(arcade.log).toContainText('Touchdown! You won.');
});

test('a crashed window comes back by itself, with its game', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '6' });
  await arcade.type('r');
  await expect(arcade.log).toContainText('Ball on the 19.');
  // Playwright's own handle dies with the page, so the new one is read through Electron.
  await arcade.app.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    contents.forcefullyCrashRenderer();
    return new Promise((resolve) => contents.once('did-finish-load', () => resolve()));
  });
  const text = () =>
    arcade.app.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText'),
    );
  await expect.poll(text).toContain('Ball on the 19.');
});

test('an unexpected error is told plainly and logged, and the game goes on', async ({ open, folder }) => {
  const arcade = await open({ game: 'football', outcomes: '6' });
  await arcade.app.evaluate(() => void Promise.reject(new Error('A planted bug')));
  await expect(arcade.page.getByText('Something went wrong')).toBeVisible();
  await expect(arcade.page.getByText('A planted bug')).toHaveCount(0);
  expect(readFileSync(join(folder, 'errors.log'), 'utf8')).toContain('A planted bug');
  await arcade.type('r');
  await expect(arcade.log).toContainText('Ball on the 19.');
});

test('with a data folder that cannot be written, it plays in memory and says so', async ({ open, folder }) => {
  writeFileSync(join(folder, 'a file'), '');
  const arcade = await open({ 'data-dir': join(folder, 'a file', 'data'), game: 'bunco', outcomes: '111' });
  await arcade.type('r');
  await expect(arcade.log).toContainText('Bunco!');
  await expect(arcade.page.getByText('Nothing is being saved')).toBeVisible();
});

test('a second copy opens on the same data folder, and both keep their games', async ({ open }) => {
  const one = await open({ game: 'football' });
  const other = await open({ game: 'bunco' });
  for (const arcade of [one, other]) {
    await arcade.type('r');
    await expect(arcade.log).toContainText('> r');
  }
  await one.button('History').click();
  await expect(one.page.getByRole('rowheader')).toHaveText(['Bunco', 'Football']);
});

test('a remembered size is clamped to the screen, and the graphics card can be turned off', async ({ folder }) => {
  writeFileSync(join(folder, 'window.json'), JSON.stringify({ width: 30_000, height: 20_000, useGraphicsCard: false }));
  const { app } = await launchWindow(folder);
  const found = await app.evaluate(({ BrowserWindow, Menu, screen }) => {
    const [window] = BrowserWindow.getAllWindows();
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    return {
      fits: window.getBounds().width <= screen.getPrimaryDisplay().workAreaSize.width,
      isShown: window.isVisible(),
      usesGraphicsCard: items.find(({ type }) => type === 'checkbox').checked,
    };
  });
  await app.close();
  expect(found).toEqual({ fits: true, isShown: true, usesGraphicsCard: false });
});

test('an empty window.json, as a power cut leaves it, does not stop the launch', async ({ open, folder }) => {
  writeFileSync(join(folder, 'window.json'), '');
  await expect((await open()).button('Play Football')).toBeVisible();
  await expect.poll(() => readdirSync(join(folder, 'damaged'))).toEqual([expect.stringMatching(/window\.json$/)]);
});

test('a text box has a right-click menu, and zoom goes by the character, wherever its key is', async ({ open }) => {
  const arcade = await open({ game: 'football' });
  await arcade.app.evaluate(({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis.offered = this.items.map(({ role }) => role);
    };
  });
  await arcade.prompt.click({ button: 'right' });
  await expect.poll(() => arcade.app.evaluate(() => globalThis.offered)).toContain('paste');

  const zoomAfter = (key, code) =>
    arcade.app.evaluate(
      ({ webContents }, pressed) => {
        const [contents] = webContents.getAllWebContents();
        contents.emit(
          'before-input-event',
          { preventDefault() {} },
          { type: 'keyDown', control: true, meta: true, ...pressed },
        );
        return contents.zoomLevel;
      },
      { key, code },
    );
  expect(await zoomAfter('+', 'NumpadAdd')).toBe(0.5);
  expect(await zoomAfter('-', 'Digit6')).toBe(0);
});

test("the Edit menu's Undo takes back typing, and no move", async ({ open }) => {
  const { app, prompt, type, log } = await open({ game: 'football' });
  await type('r');
  await prompt.pressSequentially('pass');
  await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].undo());
  await expect(prompt).toHaveValue('');
  await type('/code');
  await expect(log.getByText(/^> /)).toHaveText(['> run', '> /code']);
});

test('a reload in the middle of a rap name leaves the caret in its box', async ({ open }) => {
  const { page, stage } = await open({ game: 'rap' });
  const name = stage.getByRole('textbox').first();
  await name.pressSequentially('Jo');
  await page.reload();
  await expect(name).toBeFocused();
  await page.keyboard.type('rdan');
  await expect(name).toHaveValue('Jordan');
});
