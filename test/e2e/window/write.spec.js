/** What only the desktop app does with a program: its files in place, and Java. */
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from '../../../scripts/lib/runtimes.js';
import { expect, test } from '../arcade.js';
import { partsOf, writing } from '../writing.js';

test("another editor's save is taken up and checked, and a change on both sides is asked about", async ({
  open,
  folder,
}) => {
  const file = join(folder, 'bunco.py');
  const saveElsewhere = (text) => {
    writeFileSync(`${file}~`, text);
    renameSync(`${file}~`, file);
  };
  writeFileSync(file, 'print(1)\n');
  const arcade = await open();
  const { page, button } = arcade;
  const { editor, check, marked, write } = await writing(arcade, 'Bunco');
  await arcade.chooseFile(() => button('Open').click(), file);
  await expect(editor).toHaveText('print(1)');

  saveElsewhere('print(2)\nprint(\n');
  await expect(check.getByRole('heading', { name: /: runs$/ })).toBeVisible();
  await expect(marked('problem')).toHaveText('print(');

  await write('print(3)\n');
  saveElsewhere('print(4)\n');
  await expect(page.getByRole('alert')).toContainText('bunco.py was changed in another editor, and here too.');
  await button('Keep mine').click();
  expect(readFileSync(file, 'utf8')).toBe('print(4)\n');
  await editor.press('ControlOrMeta+s');
  await expect.poll(() => readFileSync(file, 'utf8')).toBe('print(3)\n');
});

test('a program outlasts a crash', async ({ open }) => {
  const first = await open();
  await (await writing(first)).write('print("still here")');
  // This waits its turn to be written, after the program.
  await first.request('changeSettings', { speed: 'none' });
  first.app.process().kill('SIGKILL');
  const { editor } = await writing(await open());
  await expect(editor).toHaveText('print("still here")');
});

test('with Keep my games off, closing on unsaved work asks first', async ({ open }) => {
  const arcade = await open();
  const { app, page, request } = arcade;
  await request('changeSettings', { keepGames: false });
  await (await writing(arcade)).write('print(1)');
  await expect(page.getByRole('img', { name: 'not saved' })).toBeVisible();
  const closeAnswering = (response) =>
    app.evaluate(
      ({ dialog, BrowserWindow }, answer) =>
        new Promise((resolve) => {
          dialog.showMessageBox = async (_window, { message }) => {
            resolve(message);
            await new Promise((later) => setTimeout(later, 100));
            return { response: answer };
          };
          BrowserWindow.getAllWindows()[0].close();
        }),
      response,
    );
  expect(await closeAnswering(0)).toBe('Close without saving your program?');
  await expect(partsOf(page).editor).toHaveText('print(1)');
  await Promise.all([app.waitForEvent('close'), closeAnswering(1)]);
});

test('Java is run and checked', async ({ open }) => {
  test.skip(!findOnPath('javac'), 'It needs a JDK.');
  const arcade = await open();
  const { page, button, log } = arcade;
  const parts = await writing(arcade, 'Bunco');
  await arcade.more('New Java program');
  await expect(parts.editor).toHaveText(/^Write your Java here/);
  await parts.run(`public class Hello { public static void main(String[] args) {
int age = new java.util.Scanner(System.in).nextInt();
System.out.println("Next year: " + (age + 1));
System.out.println(1 / (age - 15));
} }`);
  await expect(parts.answer).toBeFocused();
  await page.keyboard.type('15\n');
  await expect(log).toContainText(/Next year: 16\s*It crashed: it divided by zero/);
  await expect(parts.marked('problem')).toContainText('1 / (age - 15)');

  await parts.write(readFileSync('test/students/bunco/b06/BuncoGame.java', 'utf8'));
  await button('Check my program').click();
  await expect(parts.check).toContainText('It follows every rule');
});
