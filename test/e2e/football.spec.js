import { expect, test } from './arcade.js';

const echoes = ({ log }) => log.getByText(/^> /);

test('a drive is won by keyboard, and played again', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '6,0,9,12' });
  await expect(arcade.stage).toBeFocused();
  await arcade.press('r', 'p', 'P', 'p');
  await expect(arcade.log).toContainText('Touchdown! You won.');
  await expect(arcade.stage).toContainText(/Drive summary\s*Plays 4/);
  await arcade.press('Tab');
  await expect(arcade.button('Play again')).toBeFocused();
  await arcade.press('Enter');
  await expect(arcade.log).not.toContainText('Touchdown');
  await expect(arcade.stage).toBeFocused();
});

test('a drive is lost by mouse', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '-3,0,2,0' });
  for (const name of [/^Run/, /^Pass/, /^Run/, /^Pass/]) await arcade.page.getByRole('button', { name }).click();
  await expect(arcade.log).toContainText('Turnover on downs. You lost.');
  await expect(arcade.stage.getByRole('img')).toHaveAccessibleName(/You lost/);
});

test('an impatient burst of clicks on the winning Run does not start another game', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '8,8,8,8' });
  await arcade.type('r', 'r', 'r');
  await arcade.button('Run').hover();
  for (let clickCount = 1; clickCount <= 6; clickCount++) {
    if (clickCount === 6) await expect(arcade.button('Play again')).toBeVisible();
    await arcade.page.mouse.down({ clickCount });
    await arcade.page.mouse.up({ clickCount });
  }
  await arcade.type('/code');
  await expect(arcade.log).toContainText(/You won\..*> \/code/);
});

test('a drive is won from the console, where a wrong answer costs nothing', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '15,15' });
  await expect(arcade.stage).toBeFocused();
  await arcade.press('/');
  await expect(arcade.prompt).toBeFocused();
  await expect(arcade.prompt).toHaveValue('/');
  await arcade.press('Backspace');
  await arcade.page.keyboard.type('punt\n PASS \n');
  await expect(arcade.log).toContainText('Type r to run or p to pass.');
  await expect(arcade.log).toContainText('Down 1. 10 yards to go. Ball on the 10.');
  await arcade.press('ArrowUp', 'Enter');
  await expect(arcade.log).toContainText('You won.');
});

test('"run" and Enter on the stage is one play, and so is a held key', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '1,0,1' });
  await expect(arcade.stage).toBeFocused();
  await arcade.page.keyboard.type('run\n');
  for (let repeat = 0; repeat < 5; repeat++) await arcade.page.keyboard.down('p');
  await arcade.page.keyboard.up('p');
  await arcade.type('/code');
  await expect(echoes(arcade)).toHaveText(['> run', '> pass', '> /code']);
});

test('the Enter that confirms a word in an input method sends nothing', async ({ open }) => {
  const arcade = await open({ game: 'football' });
  await arcade.prompt.fill('r');
  await arcade.prompt.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await arcade.prompt.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await arcade.type('/code');
  await expect(echoes(arcade)).toHaveText(['> /code']);
});

test('the ball and both lines sit on the right yard, from the 37 to the end zone', async ({ open }) => {
  const { page, request, stage } = await open();
  await request('changeSettings', { speed: 'none' });
  // Yards are read off the painted 25 and goal line, as a player would read them.
  const measure = () =>
    page.evaluate(() => {
      const centre = (selector) => {
        const { left, width } = document.querySelector(selector).getBoundingClientRect();
        return left + width / 2;
      };
      const [goal, start] = [centre('[data-yard="0"]'), centre('[data-yard="25"]')];
      const yard = (selector) => (25 * (goal - centre(selector))) / (goal - start);
      const number = [...document.querySelectorAll('.markings text')].find((text) => text.textContent === '25');
      const { left, width } = number.getBoundingClientRect();
      return [yard('.ball svg'), yard('.scrimmage'), yard('.line-to-gain'), Math.abs(left + width / 2 - start) < 2];
    });

  for (let spot = 37; spot >= 0; spot--) {
    const plays = [];
    for (let left = 25 - spot; left !== 0; left -= plays.at(-1)) plays.push(Math.min(Math.max(left, -3), 5));
    await request('startGame', { game: 'football', outcomes: plays.join() });
    for (let play = 0; play < plays.length; play++) await request('answer', 'run');
    await expect(stage.locator('.bar')).toHaveCount(plays.length);
    const lineToGain = [15, 5, 0].find((line) => line < spot) ?? 0;
    const onYard = (yard) => expect.closeTo(yard, 1);
    await expect.poll(measure).toEqual([onYard(spot), onYard(spot), onYard(lineToGain), true]);
  }
});

test('the coach advises only when asked, and the review adds up', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '3,15,15' });
  const coach = arcade.page.getByRole('status', { name: 'Coach' });
  await expect(coach).toHaveText('');
  await arcade.button('Coach').click();
  await expect(coach).toContainText('Chance to win: run 59.8%, pass 63.0%.');
  await arcade.press('r', 'p', 'p');
  await arcade.button('Review').click();
  await expect(arcade.dialog.getByRole('definition')).toHaveText(['63.0%', '−3.2%', '+40.2%', '= 100.0%']);
  await arcade.dialog.getByRole('button', { name: /^Table/ }).click();
  await expect(arcade.dialog.getByRole('row')).toHaveCount(4);
});

test('undo and redo work by key, button and command', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '6' });
  const expectBallOn = (yard) =>
    expect(arcade.stage.getByRole('img')).toHaveAccessibleName(new RegExp(`on the ${yard}`));
  await arcade.button('Run').click();
  await expectBallOn(19);
  await arcade.press('ControlOrMeta+z');
  await expectBallOn(25);
  await arcade.button('Redo').click();
  await expectBallOn(19);
  await arcade.type('/undo');
  await expectBallOn(25);
});

test('a play that cuts the last one short is acted from its snap', async ({ open }) => {
  const { page, request } = await open();
  const twoRuns = async () => {
    const run = () => window.arcade.request('answer', 'r').then(() => new Promise(requestAnimationFrame));
    const acts = () => document.getAnimations().filter(({ animationName }) => animationName === 'act');
    await run();
    for (const act of acts()) act.finish();
    await run();
    return acts().map(({ playState }) => playState);
  };
  await expect(async () => {
    await request('startGame', { game: 'football', outcomes: '1,1,1,1' });
    expect(await page.evaluate(twoRuns)).toEqual(Array(23).fill('running'));
  }).toPass();
});

test('a key presses its button for as long as it is down', async ({ open }) => {
  const { page, stage, button } = await open({ game: 'football' });
  await expect(stage).toBeFocused();
  await page.keyboard.down('r');
  await expect(button('Run')).toHaveClass(/pressed/);
  await page.keyboard.up('r');
  await expect(button('Run')).not.toHaveClass(/pressed/);
});
