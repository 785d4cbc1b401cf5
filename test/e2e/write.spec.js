/** Writing, running and checking Python, which the window and the page do alike. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCanvasZip } from '../support/classes.js';
import { expect, test } from './arcade.js';
import { choose, expectAccessible, run } from './checking.js';
import { partsOf, TURTLE_FOOTBALL, writing } from './writing.js';

test('a turtle football program is written, run, checked, mended and saved', async ({ open }) => {
  test.slow();
  const arcade = await open();
  const { page, button, log } = arcade;
  const { editor, answer, drawing, check, marked, write } = await writing(arcade);
  await expect(editor).toBeFocused();
  // The content policy would refuse the editor's styles if they came in a style element.
  await expect(editor).toHaveCSS('font-family', /JetBrains Mono/);
  await expectAccessible(arcade);

  await write(TURTLE_FOOTBALL.replace('spot <= marker', 'spot < marker').replace('(-3, 8)', '(3, 3)'));
  await button('Run').click();
  await expect(log).toContainText('1st & 10 at the 25');
  await expect(answer).toBeFocused();
  const ball = drawing.locator('polygon').last();
  await expect(ball).toHaveAttribute('points', /^-100,10 /);
  await page.keyboard.type('r\n');
  await expect(log).toContainText('r or p? rGain of 32nd & 7 at the 22');
  await expect(ball).toHaveAttribute('points', /^-64,10 /);
  await button('Stop').click();
  await expect(log).toContainText('Stopped.');

  await write(TURTLE_FOOTBALL.replace('spot <= marker', 'spot < marker'));
  await button('Check my program').click();
  await expect(check.getByRole('heading', { name: 'One problem: first-down' })).toBeVisible();
  await expect(marked('problem')).toHaveCount(1);
  await expectAccessible(arcade);

  await button('Show me').click();
  await expect(page.getByText('This is where it shows.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Show me' })).toBeFocused();
  await expect(log.locator('.slip')).toHaveCount(1);
  await expect(marked('running')).toContainText('print(');
  await expect(page.getByRole('group', { name: 'Variables' })).toContainText(/marker\s*-?\d+/);
  await expectAccessible(arcade);
  await arcade.request('changeSettings', { theme: 'dark' });
  await expectAccessible(arcade);
  await button('Step back').click();
  await expect(log.locator('.slip')).toHaveCount(0);
  await page.getByRole('slider', { name: 'Step' }).press('Home');
  await expect(marked('running')).toHaveText('import turtle');
  await expect(drawing.locator('polyline')).toHaveCount(0);
  await button('To the slip').click();
  await expect(log.locator('.slip')).toHaveCount(1);

  await write(TURTLE_FOOTBALL);
  await button('Check my program').click();
  await expect(check).toContainText('Mended: first-down.');
  await expect(check).toContainText('It follows every rule');
  await expectAccessible(arcade);
  await expect(marked('problem')).toHaveCount(0);

  await expect(page.getByRole('img', { name: 'not saved' })).toBeVisible();
  expect(await arcade.savedBy(() => button('Save').click())).toBe(TURTLE_FOOTBALL);
  await expect(page.getByRole('img', { name: 'not saved' })).toBeHidden();
});

test('the editor indents, undoes, lets Tab leave, and keeps each assignment through a reload', async ({ open }) => {
  const arcade = await open();
  const { page, press, field } = arcade;
  const { editor } = await writing(arcade);
  await expect(editor).toBeFocused();
  await page.keyboard.type('if True:\nprint(1)');
  await expect(editor.locator('.cm-line')).toHaveText(['if True:', /^ {4}print\(1\)$/]);
  await press('Tab');
  await expect(editor).not.toBeFocused();

  await field('Game').selectOption('Bunco');
  await expect(editor).toHaveText(/^Write your Python here/);
  await editor.pressSequentially('dice');
  await field('Game').selectOption('Football');
  await expect(editor).toContainText('print(1)');
  await editor.press('ControlOrMeta+z');
  await expect(editor).not.toContainText('print(1)');
  await editor.press('ControlOrMeta+End');
  await page.keyboard.type('#kept');
  await page.reload();
  await expect(editor).toContainText('#kept');
  await field('Game').selectOption('Bunco');
  await expect(editor).toHaveText('dice');
});

test('output keeps its colours and stays text, and a crash marks its line', async ({ open }) => {
  const arcade = await open();
  const { page, log, button } = arcade;
  const parts = await writing(arcade);
  await parts.run('print("\\033[32m<b>Go</b>\\033[0m team")\nage = input("Age? ")\nprint(age + 1)\n');
  await expect(log.getByText('<b>Go</b>')).toHaveCSS('color', 'rgb(111, 227, 160)');
  await page.keyboard.type('15\n');
  await expect(log).toContainText('It crashed: text and a number are mixed');
  await expect(parts.marked('problem')).toHaveText('print(age + 1)');
  await expectAccessible(arcade);

  await parts.editor.press('ControlOrMeta+Home');
  await page.keyboard.press('Enter');
  await button('Line 4').click();
  await expect(parts.editor).toBeFocused();
  await expect(parts.marked('problem')).toHaveText('print(age + 1)');
});

test('a pause is kept until a click, and Stop ends even one endless step', async ({ open }) => {
  const arcade = await open();
  const { log, button } = arcade;
  const parts = await writing(arcade);
  await parts.run('import time\nprint("Rolling", end="")\ntime.sleep(3600)\nprint(" a six")\n');
  await expect(log).toHaveText('Rolling');
  await log.click();
  await expect(log).toContainText('Rolling a six');

  await parts.run('9**9**9');
  await expect(parts.answer).toHaveAttribute('placeholder', 'Running…');
  await button('Stop').click();
  await expect(log).toHaveText('Stopped.');
  await parts.run('print("again")');
  await expect(log).toContainText('again');
});

test('a turtle that draws for ever is stopped, with its drawing and its line', async ({ open }) => {
  const arcade = await open();
  const parts = await writing(arcade);
  await parts.run('import turtle\nturtle.speed(0)\nwhile True:\n    turtle.forward(5); turtle.left(7)\n');
  await expect(arcade.log).toContainText('Look for a loop that never ends.');
  await expect(parts.marked('problem')).toHaveCount(1);
  await expect(parts.drawing.locator('polyline')).not.toHaveCount(0);
});

test("turtle's dialogs and keys are answered", async ({ open }) => {
  const arcade = await open();
  const { page, log, button } = arcade;
  const parts = await writing(arcade);
  await parts.run(`import turtle
turtle.write(turtle.textinput("Team", "Who are you?") + "\\n!")
turtle.onkey(lambda: print("went up"), "Up")
turtle.onkey(turtle.bye, "space")
turtle.listen()
turtle.done()`);
  await expect(log).toContainText('Who are you?');
  await page.keyboard.type('<i>Owls\n');
  await expect(parts.drawing).toContainText('<i>Owls');
  await expect(log.locator('.dialog')).toHaveCount(1);
  await expect(button('Press Up')).toBeVisible();
  await arcade.press('x', 'ArrowUp', 'ArrowUp');
  await expect(log.getByText('went up')).toHaveCount(2);
  await button('Press space').click();
  await expect(log).toContainText('The program has finished.');
});

test('a folder opens in tabs, with its pictures, and replaces unsaved work only if asked to', async ({
  open,
  folder,
}) => {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'game.py'), 'import turtle, rules\nturtle.bgpic("field.png")\nprint(rules.DOWNS)\n');
  writeFileSync(join(project, 'rules.py'), 'DOWNS = 4\n');
  writeFileSync(join(project, 'field.png'), readFileSync('assets/icons/256x256.png'));
  const arcade = await open();
  const { page, button, log } = arcade;
  const { editor, drawing, write } = await writing(arcade);
  await write('mine = 1');
  const openFolder = () => arcade.chooseFile(() => arcade.more('Open a folder'), project);
  await openFolder();
  await button('Keep it').click();
  await expect(editor).toHaveText('mine = 1');
  await openFolder();
  await button('Replace it').click();

  await expect(page.getByRole('group', { name: 'Files' }).getByRole('button')).toHaveText(['game.py', 'rules.py']);
  await button('rules.py').click();
  await expect(editor).toContainText('DOWNS');
  await write('DOWNS = 3');
  await button('Run').click();
  await expect(log).toHaveText(/^\s*3\s*The program has finished/);
  await expect(drawing.locator('image')).toHaveAttribute('href', /^data:image\/png/);
  expect(readFileSync(join(project, 'rules.py'), 'utf8')).toBe('DOWNS = 4\n');
});

test('a paste past the limit is refused, and the program stays as it was', async ({ open }) => {
  const arcade = await open();
  await writing(arcade);
  const { editor, write } = partsOf(arcade.page);
  await write('mine = 1');
  await write('#'.repeat(110_000));
  await expect(arcade.page.getByText('at most 100 KB of code')).toBeVisible();
  await expect(editor).toHaveText('mine = 1');
});

test("Check a program opens it here, and a teacher runs a student's without touching it", async ({ open, folder }) => {
  test.slow();
  const arcade = await open();
  const { page, button, log } = arcade;
  const { editor, check, drawing } = partsOf(page);
  await button('Check').click();
  await arcade.chooseFile(
    () => button('Check a program').click(),
    join(process.cwd(), 'test/students/bunco/b07/hw_bunco.py'),
  );
  await expect(check.getByRole('heading', { name: 'One problem: roll-again' })).toBeVisible();

  await choose(arcade, 'Football', 'Check a class zip', writeCanvasZip(join(folder, 'class.zip'), 'football', ['f08']));
  await run(arcade);
  await button('f08').click();
  await button('Run it').click();
  await expect(log).toContainText('Press r to run');
  await expect(drawing).toBeVisible();
  await button('Press r').click();
  await expect(log).toContainText('Run:');
  await editor.pressSequentially('vandal');
  await expect(editor).not.toContainText('vandal');
  await expect(button('Save')).toHaveCount(0);
  await expectAccessible(arcade);

  await button('Back to Check').click();
  await expect(arcade.field("Teacher's comment")).toBeVisible();
  await button('Write').click();
  await expect(button('hw_bunco.py')).toBeVisible();
});
