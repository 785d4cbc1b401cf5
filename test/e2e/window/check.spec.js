import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCanvasZip, zipOf } from '../../support/classes.js';
import { expect, test } from '../arcade.js';
import { choose, expectAccessible, rowsOf, ruleOf, run } from '../checking.js';

test('a football class: the table, the gallery, and the evidence', async ({ open, folder }) => {
  const arcade = await open();
  const { page, button } = arcade;
  await arcade.resize(1024, 600);
  await choose(
    arcade,
    'Football',
    'Check a class zip',
    writeCanvasZip(join(folder, 'class.zip'), 'football', ['f01', 'f09', 'f20']),
  );
  await expectAccessible(arcade);
  await run(arcade);
  await expect(rowsOf(arcade)).toHaveText([
    /f09\s.*Broken.*touchdown:/s,
    /f01\s*\d+\s*Followed/,
    /f20\s*\d+\s*Followed/,
  ]);
  await expectAccessible(arcade);
  await button('Drawings').click();
  await expect(page.getByRole('img', { name: 'The drawing at the end' })).toHaveCount(3);
  await expectAccessible(arcade);

  await button('f09').click();
  await expect(page.getByRole('group', { name: "The program's output for touchdown" })).toContainText('Marked:');
  await expect(page.getByRole('group', { name: /college_ot.py, with line \d+ marked/ })).toBeVisible();
  await expectAccessible(arcade);
  await button('History').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await button('Check').click();
  await button('Next student').click();
  await expect(page.getByRole('heading', { name: 'f01' })).toBeVisible();
});

test("a Bunco class keeps the teacher's word through a crash and Check again, and exports it", async ({
  open,
  folder,
}) => {
  const first = await open();
  await first.request('changeSettings', { theme: 'dark' });
  await choose(
    first,
    'Bunco',
    'Check a class zip',
    writeCanvasZip(join(folder, 'class.zip'), 'bunco', ['b07', 'b11', 'b13']),
  );
  await run(first);
  await expect(rowsOf(first)).toHaveText([/b13\s*To mark\s*Unsure/, /b07\s.*Broken/s, /b11\s*\d+\s*Followed/]);
  await first.button('b07').click();
  await first.field("Teacher's comment").fill('=Fair <b>enough</b>');
  await first.field('Overrule roll-again').selectOption('Followed');
  await expect(ruleOf(first, 'roll-again')).toContainText('Followed, by the teacher');
  await expectAccessible(first);
  await first.request('dismissNotice');
  first.app.process().kill('SIGKILL');

  const arcade = await open();
  await arcade.button('Check').click();
  await expectAccessible(arcade);
  await arcade.button('Open class.zip').click();
  await run(arcade, 'Check again');
  const csv = await arcade.savedBy(() => arcade.button('Export').click());
  expect(csv).toMatch(
    /^b07,followed \(teacher; the checker said broken\),.*'=Fair <b>enough<\/b>"?,10,1000,late,,100,100\r$/m,
  );
  const pages = join(folder, 'pages');
  mkdirSync(pages);
  await arcade.chooseFile(() => arcade.button('Save feedback').click(), pages);
  await expect(arcade.page.getByText('Saved 3 pages')).toBeVisible();
  expect(readFileSync(join(pages, 'b07.html'), 'utf8')).toContain('=Fair &#60;b&#62;enough');

  await arcade.button('All checks').click();
  const openAt = await arcade.button('Open class.zip').boundingBox();
  await arcade.button('Delete class.zip').click();
  await expect(arcade.button('Keep it')).toBeVisible();
  expect(await arcade.button('Open class.zip').boundingBox()).toEqual(openAt);
  await arcade.press('Escape');
  await expect(arcade.button('Delete it, with my comments')).toHaveCount(0);
  await arcade.button('Delete class.zip').click();
  await arcade.button('Delete it, with my comments').click();
  await expect(arcade.page.getByText('Earlier checks')).toHaveCount(0);
  expect(readdirSync(join(folder, 'checks'))).toEqual([]);
});

test("another class saved over the same zip is a check of its own, and no slip costs the teacher's word", async ({
  open,
  folder,
}) => {
  const arcade = await open();
  const { page, button, field } = arcade;
  const path = join(folder, 'submissions.zip');
  await choose(arcade, 'Bunco', 'Check a class zip', writeCanvasZip(path, 'bunco', ['b07']));
  await page.getByText('Change them if yours differ').click();
  await field('Rounds').fill('5');
  await field('Football').check();
  await expect(field('Shortest run')).toBeAttached();
  await field('Bunco').check();
  await expect(field('Rounds')).toHaveValue('5');
  await button("Handout's rules").click();
  await run(arcade);
  await button('b07').click();
  await expect(button('Mark every rule as followed')).toBeVisible();
  await field('Overrule report').selectOption('Unsure');
  await button('Mark the other rules as followed').click();
  await page.getByRole('button', { name: /^Take back \d+ verdict/ }).click();
  await expect(ruleOf(arcade, 'roll-again')).not.toContainText('by the teacher');
  await button('Mark the other rules as followed').click();
  await expect(ruleOf(arcade, 'roll-again')).toContainText('Followed, by the teacher');
  await field("Teacher's comment").fill('See me about line 12.');
  await button('The class').click();
  await button('b07').click();
  await expect(field("Teacher's comment")).toHaveValue('See me about line 12.');
  await expect(ruleOf(arcade, 'report')).toContainText('Unsure, by the teacher');

  writeCanvasZip(path, 'bunco', ['b11']);
  await button('The class').click();
  await button('Check again').click();
  await expect(page.getByText('"submissions.zip" now holds other students.')).toBeVisible();
  await button('All checks').click();
  await arcade.chooseFile(() => button('Check a class zip').click(), path);
  await run(arcade);
  await expect(rowsOf(arcade)).toHaveText([/b11/]);
  await button('All checks').click();
  await button('Open submissions.zip').nth(1).click();
  await expect(rowsOf(arcade)).toHaveText([/b07\s*To mark\s*Unsure/]);
});

test('a rap class is checked while a game is played, can be cancelled, and is not kept if games are not', async ({
  open,
  folder,
}) => {
  const arcade = await open();
  await arcade.request('changeSettings', { keepGames: false });
  await choose(
    arcade,
    'Rap Battle',
    'Check a class zip',
    writeCanvasZip(join(folder, 'class.zip'), 'rap', ['r01', 'r03', 'r05', 'r08']),
  );
  await arcade.button('Run').click();
  await arcade.button('Cancel').click();
  await expect(rowsOf(arcade).last()).toContainText('Not checked');
  await arcade.button('Check again').click();
  await arcade.button('Bunco').click();
  await arcade.type('r');
  await expect(arcade.log).toContainText('Rolled');
  await arcade.button('Check').click();
  await expect(rowsOf(arcade)).toHaveText([
    /r03\s.*Broken/s,
    /r05\s.*Broken/s,
    /r01\s*\d+\s*Followed/,
    /r08\s*\d+\s*Followed/,
  ]);
  await arcade.field('Find a student').fill('R05');
  await expect(rowsOf(arcade)).toHaveCount(1);
  expect(readdirSync(folder)).not.toContain('checks');
  await arcade.request('changeSettings', { keepGames: true });
  expect(readdirSync(join(folder, 'checks'))).toHaveLength(5);
});

test('a student drops a program, fixes it, and sees what changed; a made-up drop does nothing', async ({
  open,
  folder,
}) => {
  const arcade = await open();
  const { page } = arcade;
  const [path, faulty] = [join(folder, 'mine.py'), readFileSync('test/students/bunco/b01/bunco.py', 'utf8')];
  writeFileSync(path, faulty);
  await arcade.button('Check').click();
  await arcade.field('Bunco').check();
  const zone = page.getByRole('region', { name: 'One program' });
  await zone.evaluate((element, made) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(Object.defineProperty(new File([''], 'mine.py'), 'path', { value: made }));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, path);
  await expect(page.getByText('"mine.py" is empty.')).toBeVisible();
  await expect(arcade.button('Run')).toHaveCount(0);

  const { x, y } = await zone.boundingBox();
  const mouse = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await mouse.send('Input.dispatchDragEvent', {
      type,
      x: x + 30,
      y: y + 30,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
  await expect(page.getByRole('heading', { name: 'One problem: dice' })).toBeVisible();
  writeFileSync(path, faulty.replace(/randrange\(1, ?6\)/g, 'randint(1, 6)'));
  await expect(page.getByText('Mended: dice.')).toBeVisible();

  await arcade.button('Settings').click();
  await expect(arcade.dialog).toContainText(/Python 3\.\d+, at .*Java \d+, at/s);
  await arcade.chooseFile(() => arcade.button('Choose Java').click(), path);
  await expect(arcade.dialog).toContainText('is no JDK 11 or later');
});

test("a copy that comes to the front takes up the other's comments, verdicts and students", async ({
  open,
  folder,
}) => {
  const path = join(folder, 'class.zip');
  const first = await open();
  await choose(first, 'Bunco', 'Check a class zip', writeCanvasZip(path, 'bunco', ['b07']));
  await run(first);
  await first.button('b07').click();
  await first.field("Teacher's comment").fill('Good.');

  const second = await open();
  await second.button('Check').click();
  await second.button('Open class.zip').click();
  writeCanvasZip(path, 'bunco', ['b07', 'b11']);
  await run(second, 'Check again');
  await second.button('b07').click();
  await expect(second.field("Teacher's comment")).toHaveValue('Good.');
  await second.field("Teacher's comment").fill('Good. See me.');
  await second.request('overrule', { student: 'b07', rows: ['roll-again'], verdict: 'followed' });

  await first.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(first.field("Teacher's comment")).toHaveValue('Good. See me.');
  await expect(ruleOf(first, 'roll-again')).toContainText('Followed, by the teacher');
  await first.button('The class').click();
  await expect(rowsOf(first)).toHaveCount(2);
});

test("work that needs more than the built-in Python is checked on the machine's own, for that one run", async ({
  open,
  folder,
}) => {
  const path = join(folder, 'class.zip');
  writeFileSync(
    path,
    zipOf({ 'mine.py': `import curses.ascii\n${readFileSync('test/students/bunco/b01/bunco.py', 'utf8')}` }),
  );
  const arcade = await open();
  await choose(arcade, 'Bunco', 'Check a class zip', path);
  await run(arcade);
  await arcade.button('mine').click();
  await expect(ruleOf(arcade, 'runs')).toContainText('needs the module');
  await run(arcade, "Check with this computer's Python");
  await expect(ruleOf(arcade, 'dice')).toContainText('Broken');
  await expect(arcade.page.getByText("which isn't sealed")).toBeVisible();
  await run(arcade, 'Check again');
  await expect(ruleOf(arcade, 'runs')).toContainText('needs the module');
});

test("with no JDK, the last look before Run says so in the window's own words", async ({ open, folder }) => {
  writeFileSync(join(folder, 'java.txt'), join(folder, 'uninstalled'));
  const arcade = await open();
  await choose(arcade, 'Bunco', 'Check a class zip', writeCanvasZip(join(folder, 'class.zip'), 'bunco', ['b06']));
  await expect(arcade.page.getByText(/in Java, and can't be checked yet.*choose it in Settings/)).toBeVisible();
});
