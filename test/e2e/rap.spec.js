import { RAP_SCORES, RAP_SHEET } from '../support/samples.js';
import { expect, test } from './arcade.js';

test('a battle from the console alone', async ({ open }) => {
  const arcade = await open({ game: 'rap' });
  await arcade.type('Ada', 'fifteen', ...RAP_SHEET.slice(1), ...RAP_SCORES);
  await expect(arcade.log).toContainText('An age is a whole number from 1 to 120.');
  await expect(arcade.log).toContainText('Final scores: Ada 80, Bo 76.67.Ada wins the battle!');
  await expect(arcade.stage).toContainText(/\(70 \+ 70 \+ 60 \+ 10 rhyme\) \/ 3 = 70\s*70 \+ 10 age bonus = 80/);
});

test('a battle by keyboard alone, with the focus never lost', async ({ open }) => {
  const arcade = await open({ game: 'rap' });
  const { keyboard } = arcade.page;
  await expect(arcade.field('Contestant 1 Name')).toBeFocused();
  await keyboard.type('Ada\nold\nall night\nso bright\n');
  await expect(arcade.stage).toContainText('Rhymes: "ght" and "ght".');
  await keyboard.type('Bo\n19\none\ntwo\n');
  await expect(arcade.field('Contestant 1 Age')).toBeFocused();
  await expect(arcade.field('Contestant 1 Age')).toHaveAccessibleDescription(/whole number/);
  await arcade.press('ControlOrMeta+a');
  await keyboard.type('15\n\n\n\n\n\n\n');
  await expect(arcade.stage).toBeFocused();
  await expect(arcade.page.getByRole('textbox', { name: /^Judge 1/ })).toBeFocused();
  await keyboard.type(`${RAP_SCORES.join('\n')}\n`);
  await expect(arcade.log).toContainText('Ada wins the battle!');
  await expect(arcade.stage).toBeFocused();
});

test('a battle by mouse: the sample, pause, skip and a random judge', async ({ open }) => {
  const arcade = await open({ game: 'rap', seed: 'MHB5Q7', outcomes: '53,63' });
  await arcade.button('Fill in a sample battle').click();
  await expect(arcade.field('Contestant 1 Name')).toHaveValue('MC Loop');
  await arcade.field('Contestant 1 Name').fill('Grace');
  await arcade.button('Go on air').click();
  await arcade.button('Pause').click();
  await expect(arcade.button('Play')).toBeVisible();
  await arcade.button('Skip').click();
  await expect(arcade.stage.locator('.no-rhyme mark')).toHaveText(['run', 'won']);
  await expect(arcade.stage.locator('.rhymes mark')).toHaveText(['ght', 'ght']);
  for (const score of ['55', '60']) {
    for (const judge of [1, 2]) {
      await arcade.page.getByRole('textbox', { name: `Judge ${judge}` }).fill(score);
      await arcade.button('Raise card').click();
    }
    await arcade.button('Random').click();
  }
  await arcade.button('Skip').click();
  await expect(arcade.log).toContainText("Final scores: Grace 64.33, Lady Boolean 64.33.It's a tie!");
});

test('what is typed stays text, and the longest names and lines fit, in any script', async ({ open }) => {
  const arcade = await open({ game: 'rap' });
  await arcade.resize(1024, 600);
  const markup = '<img src=x onerror=alert(1)><b>WWWWW</b>';
  const lines = ['W'.repeat(200), '我'.repeat(200), 'שלום עולם '.repeat(20), '🎤'.repeat(200)];
  await arcade.type(markup, '15', 'م'.repeat(40), '19', ...lines, '100', ...RAP_SCORES.slice(1), '');
  await expect(arcade.log).toContainText(`${markup} wins the battle!`);
  await expect(arcade.page.locator('img')).toHaveCount(0);
  const overflowing = (box) =>
    box.firstElementChild.offsetHeight > box.clientHeight || box.firstElementChild.scrollWidth > box.clientWidth + 1;
  await expect(arcade.stage.locator('fit-text')).toHaveCount(5);
  for (const box of await arcade.stage.locator('fit-text').all()) {
    await expect.poll(() => box.evaluate(overflowing)).toBe(false);
  }
});

test("a Hebrew line's exclamation mark stays at its end in the console", async ({ open }) => {
  const arcade = await open({ game: 'rap' });
  await arcade.type('שלום!');
  const isMarkLeftmost = await arcade.log.locator('.echo bdi').evaluate((typed) => {
    const mark = new Range();
    mark.selectNodeContents(typed.lastChild);
    mark.setStart(typed.lastChild, 4);
    return mark.getBoundingClientRect().left - typed.getBoundingClientRect().left < 1;
  });
  expect(isMarkLeftmost).toBe(true);
});
