/** Typing and clicking that used to land somewhere else. */
import { RAP_SHEET } from '../support/samples.js';
import { typeWithoutGaps } from '../support/typing.js';
import { expect, test } from './arcade.js';

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

const STRAY_TYPING = [
  ['words', 'season', [...'help or drop']],
  ['a capital', 'football', [...'hi ', 'Shift', ...'Pat ', 'CapsLock', 'R']],
  ['a correction', 'football', [...'heo', 'Backspace', 'p']],
  ['a number first', 'bunco', [...'2 rounds']],
  ['a question mark and Enter', 'bunco', [...'what', 'Shift', '?', 'Enter']],
  ['a space, while Run has the focus', 'football', [...'hi there'], 'Run'],
];

for (const [name, game, keys, focusedButton] of STRAY_TYPING) {
  test(`typing on the stage by mistake plays nothing: ${name}`, async ({ open }) => {
    const { page, stage, button, type, log } = await open({ game });
    await expect(stage).toBeFocused();
    if (focusedButton) await button(focusedButton).focus();
    await typeWithoutGaps(page, keys);
    await type('/code');
    await expect(log.getByText(/^> /)).toHaveText(['> /code']);
  });
}

for (const [game, words] of [
  ['football', 'please wait'],
  ['season', 'Priya'],
  ['bunco', 'are we done'],
]) {
  test(`"${words}" begins with a key of ${game}, and plays nothing`, async ({ open }) => {
    const { stage, type, log } = await open({ game });
    await expect(stage).toBeFocused();
    // In one task, so that no timer can run between two keys.
    await stage.evaluate((element, text) => {
      for (const key of text) element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }, words);
    await type('/code');
    await expect(log.getByText(/^> /)).toHaveText(['> /code']);
  });
}

test('a call by key comes before the input that follows it', async ({ open }) => {
  const { stage, press, button, log } = await open({ game: 'football', outcomes: '6,2' });
  await expect(stage).toBeFocused();
  await press('r', 'ControlOrMeta+z');
  await expect(log).toContainText('Took back "run"');
  await press('r');
  await button('Pass').focus();
  await press('r', '/', ...'code', 'Enter');
  await expect(log.getByText(/^> /)).toHaveText(['> run', '> run', '> /code']);
});

test('Space still plays straight after a played key, and on a button reached by Tab', async ({ open }) => {
  const { page, stage, button, log } = await open({ game: 'bunco' });
  await expect(stage).toBeFocused();
  await typeWithoutGaps(page, [...'r ', 'x', 'Tab']);
  await expect(log.getByText('> roll')).toHaveCount(2);
  await button('Roll').focus();
  await typeWithoutGaps(page, [' ']);
  await expect(log.getByText('> roll')).toHaveCount(3);
});

test('a click in the log sends typing to the prompt, and its text can still be selected', async ({ open }) => {
  const { page, log, prompt } = await open({ game: 'football' });
  await log.click();
  await page.keyboard.type('help');
  await expect(prompt).toHaveValue('help');
  await log.getByText('Game code').dblclick({ position: { x: 8, y: 8 } });
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe('Game');
  await page.keyboard.type('p');
  await expect(prompt).toHaveValue(/p.*p/);
  await expect(log).not.toContainText('> pass');
});

for (const game of ['football', 'rap']) {
  test(`/help typed on the ${game} stage is a command`, async ({ open }) => {
    const { page, log } = await open({ game });
    await expect(page.locator('[data-autofocus]:focus')).toBeVisible();
    await page.keyboard.type('/help\n');
    await expect(log).toContainText('/undo takes back');
  });
}

for (const [layout, [r, p, z, y]] of Object.entries({ Russian: 'кзян', Greek: 'ρπζυ' })) {
  test(`the keys work on a ${layout} layout`, async ({ open }) => {
    const { stage, log } = await open({ game: 'football', outcomes: '6' });
    await stage.dispatchEvent('keydown', { key: r, code: 'KeyR' });
    await expect(log).toContainText('Ball on the 19');
    await stage.dispatchEvent('keydown', { key: z, code: 'KeyZ', ctrlKey: true });
    await expect(log).toContainText('Took back "run"');
    await stage.dispatchEvent('keydown', { key: y, code: 'KeyY', ctrlKey: true });
    await expect(log).toContainText('Ball on the 19');
    await stage.dispatchEvent('keydown', { key: p, code: 'KeyP' });
    await expect(log).toContainText('> pass');
  });
}

test('Space does not open How to play again', async ({ open }) => {
  const { button, dialog, stage, press } = await open({ game: 'bunco' });
  await button('How to play').click();
  await expect(dialog).toBeVisible();
  await press('Escape');
  await expect(stage).toBeFocused();
});

test('a double click counts once, but fast clicks on Roll and Undo each count', async ({ open }) => {
  const arcade = await open({ game: 'bunco', outcomes: '111,111,234', rule: 'rounds=1' });
  const rolls = arcade.log.getByText('> roll');
  await arcade.button('Roll').dblclick();
  await expect(rolls).toHaveCount(2);
  const place = await arcade.button('Undo').boundingBox();
  await arcade.button('Undo').dblclick();
  await expect(rolls).toHaveCount(0);
  await arcade.type('r', 'r', 'r');
  await expect(arcade.button('Play again')).toBeVisible();
  expect(await arcade.button('Undo').boundingBox()).toEqual(place);

  const { mouse } = arcade.page;
  await arcade.button('Play again').click();
  await arcade.button('Roll').hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await arcade.type('/code');
  await expect(arcade.log).toContainText('> /code');
  await expect(rolls).toHaveCount(0);

  await arcade.button('Football').click();
  await arcade.button('Run').dblclick();
  await arcade.type('/code');
  await expect(arcade.log).toContainText('> /code');
  await expect(arcade.log.getByText('> run')).toHaveCount(1);
});

test('a second click after Stop or Cancel starts nothing again', async ({ open }) => {
  const { page, button, field, request, type, log } = await open({
    game: 'bunco',
    outcomes: '111,'.repeat(50) + '234',
  });
  const secondClickOn = async (name) => {
    await button(name).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  const rollsSoFar = async () => (await request('historyPage', { page: 1 })).rows[0].result;
  await request('changeSettings', { speed: 'slow' });
  await type('all');
  await button('Stop').click();
  await expect(button('Roll')).toBeVisible();
  const stopped = await rollsSoFar();
  await secondClickOn('Roll');
  await type('/code');
  await expect(log).toContainText('> /code');
  expect(await rollsSoFar()).toBe(stopped);

  await button('Odds').click();
  await field('Games, up to a billion').fill('1e9');
  await button('Simulate').click();
  await button('Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await secondClickOn('Simulate');
  await button('Bunco').click();
  await button('Odds').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
});

test('a second click leaves the focus where the first put it', async ({ open }) => {
  const { page, button, field, stage, type, log } = await open({ game: 'rap' });
  const clickTwice = async (name, wanted) => {
    await button(name).click();
    await expect(wanted).toBeFocused();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await wanted.evaluate((element) => element === document.activeElement)).toBe(true);
  };
  await clickTwice('New game', field('Contestant 1 Name'));
  await button('Season').click();
  await clickTwice('Pass', stage);
  await type('/code');
  await expect(log.getByText(/^> /)).toHaveText(['> pass', '> /code']);
  await clickTwice('Class code', field('Game code'));
});

for (const [game, first, outcomes, rule] of [
  ['football', 'Run', '1', 'start=1'],
  ['football', 'Pass', '5', 'start=1'],
  ['bunco', 'Roll', '234', 'rounds=1'],
]) {
  test(`clicking on where ${first} was starts no new game`, async ({ open }) => {
    const { page, button, request, resize } = await open({ game, outcomes, rule });
    await resize(1024, 600);
    await button(first).click();
    await expect(button('Review')).toBeVisible();
    for (let click = 0; click < 4; click++) {
      await page.mouse.down();
      await page.mouse.up();
      await request('refresh');
    }
    await expect(page.getByText('Scripted', { exact: true })).toBeVisible();
    expect((await request('historyPage', { page: 1 })).total).toBe(1);
  });
}

test("clicking on past a season drive's end plays nothing in the next", async ({ open }) => {
  const { page, button, request, log, press } = await open({ game: 'season', seed: 'WK8RK5' });
  const place = await button('Run').boundingBox();
  for (let down = 1; down <= 4; down++) await button('Run').click();
  await expect(button('Next drive')).toBeVisible();
  await page.mouse.down();
  await page.mouse.up();
  // This waits its turn behind anything that the click asked for.
  await request('refresh');
  await expect(log).not.toContainText('Drive 2');
  await expect(button('Run')).toBeDisabled();
  expect(await button('Run').boundingBox()).toEqual(place);
  await button('Run').focus();
  await press('Enter');
  await expect(log).toContainText('Drive 2');
});

test("Season's N at the wrong time doesn't silence the calls after it", async ({ open }) => {
  const { page, button, stage, log, press } = await open({ game: 'season', seed: 'WK8RK5' });
  await expect(stage).toBeFocused();
  await press('r', 'r', 'r', 'r');
  await expect(button('Next drive')).toBeVisible();
  await press('n');
  await expect(button('Pass')).toBeEnabled();
  await press('p');
  await expect(log.getByText('> pass')).toHaveCount(1);
  await typeWithoutGaps(page, [...'np']);
  await expect(log.getByText('> pass')).toHaveCount(2);
});

test('Ctrl+Y brings back what Ctrl+Z took, and a held Ctrl+Z stops at the edge of its box', async ({ open }) => {
  const { page, field, stage, prompt, press, button, type, log } = await open({ game: 'rap' });
  const line = field('Contestant 1 Line 1');
  await line.pressSequentially('my best line');
  await stage.focus();
  await press('ControlOrMeta+z');
  await expect(line).toHaveValue('');
  await expect(line).toBeFocused();
  await press('ControlOrMeta+y');
  await expect(line).toHaveValue('my best line');

  await button('Football').click();
  await expect(log).toContainText('Run or pass?');
  await type('r');
  await prompt.pressSequentially('pass');
  for (const key of ['ControlOrMeta', 'z', 'z', 'z']) await page.keyboard.down(key);
  for (const key of ['z', 'ControlOrMeta']) await page.keyboard.up(key);
  await expect(prompt).toHaveValue('');
  await press('ControlOrMeta+y');
  await expect(prompt).toHaveValue('pass');
  await type('/code');
  await expect(log).toContainText(/Run for.*> \/code/);
  await expect(log).not.toContainText('Took back');
});

test("a rap box's undo is its own, and the focus follows Undo and New game", async ({ open }) => {
  const { button, field, press, page } = await open({ game: 'rap', seed: 'MHB5Q7' });
  await button('Fill in a sample battle').click();
  await expect(field('Contestant 2 Age')).toHaveValue('19');
  await field('Contestant 1 Age').fill('');
  await press('ControlOrMeta+z');
  await expect(field('Contestant 2 Line 1')).not.toHaveValue('');
  await field('Contestant 2 Name').fill('Bo');
  await button('Undo').click();
  await expect(field('Contestant 2 Name')).toHaveValue('Lady Boolean');
  await expect(field('Contestant 2 Name')).toBeFocused();
  await button('New game').click();
  await expect(field('Contestant 1 Name')).toBeFocused();

  await field('Contestant 1 Line 1').focus();
  await paste(page, 'One\r\nTwo\r\n');
  await expect(field('Contestant 1 Line 2')).toHaveValue('Two');
});

test('Ctrl+Z never reaches past its own box, into one that was typed in earlier', async ({ open }) => {
  const { field, press, page, prompt, button } = await open({ game: 'rap' });
  const [earlier, line] = [field('Contestant 2 Line 1'), field('Contestant 1 Line 1')];
  const [undo, redo] = ['ControlOrMeta+z', 'ControlOrMeta+y'];
  await earlier.pressSequentially('my best line');
  await press('Tab', undo);
  await expect(field('Contestant 2 Line 2')).toBeFocused();

  await line.pressSequentially('mine');
  await paste(page, 'One\nTwo');
  await expect(line).toHaveValue('One');
  await press(undo);
  await expect(line).toHaveValue('mine');
  await press(undo, undo, undo);
  await expect(line).toHaveValue('');
  await press(redo);
  await expect(line).toHaveValue('mine');

  await prompt.pressSequentially('oops');
  await press(undo);
  await expect(prompt).toHaveValue('');
  await button('Set up').click();
  await field('Scripted outcomes').focus();
  await press(undo, undo, 'Escape');
  await page.reload();
  await expect(line).toHaveValue('mine');
  await expect(earlier).toHaveValue('my best line');
});

test('an unsent line comes back with the caret, even from behind a recalled one', async ({ open }) => {
  const { page, prompt, button, type, press, log } = await open({ game: 'season' });
  await type('/code');
  await prompt.pressSequentially('/he');
  await press('ArrowUp', 'x', 'ArrowDown', 'ArrowUp');
  await expect(prompt).toHaveValue('/codex');
  await button('Odds').click();
  await button('Season').click();
  await expect(prompt).toHaveValue('/he');
  await press('l');
  await page.reload();
  await expect(prompt).toHaveValue('/hel');
  await press('p');
  await expect(prompt).toHaveValue('/help');
  await expect(log).not.toContainText('> pass');
});

test('a line or a score that is not yet sent outlasts another screen and a reload', async ({ open }) => {
  const { page, prompt, button, type, log } = await open({ game: 'rap' });
  const score = page.getByRole('textbox', { name: /^Judge 1/ });
  await type(...RAP_SHEET);
  await score.fill('7');
  await prompt.fill('/cod');
  await button('Football').click();
  await expect(button('Run')).toBeVisible();
  await expect(prompt).toHaveValue('');
  await button('Rap Battle').click();
  await expect(score).toHaveValue('7');
  await page.reload();
  await expect(score).toHaveValue('7');
  await expect(prompt).toHaveValue('/cod');

  await type('/code');
  await expect(log).toContainText('> /code');
  await page.reload();
  await expect(score).toHaveValue('7');
  await expect(prompt).toHaveValue('');
});

test('a held Enter deletes one game, and Undo brings it back', async ({ open }) => {
  const { page, button, request } = await open();
  for (const game of ['bunco', 'football']) await request('startGame', { game });
  await button('History').click();
  const deletes = page.getByRole('button', { name: /^Delete (Bunco|Football)/ });
  await deletes.first().focus();
  await page.keyboard.down('Enter');
  await expect(deletes).toHaveCount(1);
  await page.keyboard.down('Enter');
  await button('Undo').click();
  await expect(page.getByText('deleted')).toHaveCount(0);
  await expect(deletes).toHaveCount(2);
});

test('Space after a click on Delete deletes no more, and Ctrl+Z brings the game back', async ({ open }) => {
  const { page, button, request, press } = await open();
  for (const game of ['bunco', 'football', 'bunco']) await request('startGame', { game });
  await button('History').click();
  const deletes = page.getByRole('button', { name: /^Delete (Bunco|Football)/ });
  await deletes.first().click();
  await expect(deletes).toHaveCount(2);
  await press('Space', 'ControlOrMeta+z');
  await expect(deletes).toHaveCount(3);
  await expect(page.getByText('deleted')).toHaveCount(0);
});

test('a deleted game can be put back after a visit to another screen', async ({ open }) => {
  const { page, button, request } = await open();
  await request('startGame', { game: 'bunco' });
  await button('History').click();
  const remove = page.getByRole('button', { name: /^Delete Bunco/ });
  await remove.click();
  await button('Odds').click();
  await button('History').click();
  await button('Put back the last deleted game').click();
  await expect(remove).toBeVisible();
  await expect(button('Put back the last deleted game')).toHaveCount(0);
});

test('a refusal marks its fields and is in view, and a long script is kept whole', async ({ open }) => {
  const { button, field, dialog, resize, page } = await open({ game: 'football' });
  await resize(1024, 600);
  await button('Set up').click();
  await field('Shortest run').fill('9');
  await field('Shortest run').press('Enter');
  await expect(dialog.getByRole('alert')).toBeInViewport();
  await expect(field('Longest run')).toHaveAttribute('aria-invalid', 'true');
  await field('Scripted outcomes').focus();
  await page.keyboard.insertText('[1, 1, 1], '.repeat(1000));
  expect(await field('Scripted outcomes').inputValue()).toHaveLength(11_000);
});

test('Set up keeps what it holds through a reload, Escape and another game, until it starts one', async ({ open }) => {
  const { button, field, dialog, page, press, request } = await open({ game: 'football' });
  const typed = { Seed: 'period 3', 'Shortest run': '-1', 'Scripted outcomes': '4, 5' };
  await button('Set up').click();
  for (const [label, text] of Object.entries(typed)) await field(label).fill(text);
  await page.reload();
  await expect(button('Set up')).toBeAttached();
  // The page starts afresh, with no dialog.
  if (test.info().project.name === 'page') await button('Set up').click();
  for (const [label, text] of Object.entries(typed)) await expect(field(label)).toHaveValue(text);

  await press('Escape');
  await expect(dialog).toBeHidden();
  await button('Set up').click();
  await field('Game').selectOption('Bunco');
  await field('Rounds').fill('2');
  await field('Game').selectOption('Football');
  for (const [label, text] of Object.entries(typed)) await expect(field(label)).toHaveValue(text);

  await button('Start game').click();
  await expect(dialog).toBeHidden();
  await button('Set up').click();
  await expect(field('Seed')).toHaveValue('');
  await press('Escape');
  await request('startGame', { game: 'football', rules: { 'run-min': 2 } });
  await button('Set up').click();
  await expect(field('Shortest run')).toHaveValue('2');
});

for (const screen of ['odds', 'rules']) {
  test(`the ${screen} screen keeps a game's house rules while a preset or another game is chosen`, async ({ open }) => {
    const { button, field, request } = await open();
    await request('go', screen);
    await field('Shortest run').fill('-1');
    for (const preset of ['Canadian', "Handout's rules", 'As I typed them']) await button(preset).click();
    await field('Game').selectOption('Bunco');
    await field('Rounds').fill('2');
    await field('Game').selectOption('Football');
    await expect(field('Shortest run')).toHaveValue('-1');
    await field('Game').selectOption('Bunco');
    await expect(field('Rounds')).toHaveValue('2');
  });
}

test('typing that misses the rap sheet or comes before the score box is not lost', async ({ open }) => {
  const { page, stage, prompt, button, log } = await open({ game: 'rap' });
  const box = stage.getByRole('textbox').nth(2);
  await box.fill('I keep my ');
  await page.getByRole('heading', { name: 'Backstage sign-up' }).click();
  await page.keyboard.type('loops tight');
  await expect(box).toHaveValue('I keep my loops tight');
  await page.keyboard.press('Escape');
  await page.keyboard.type(' all night');
  await expect(box).toHaveValue('I keep my loops tight all night');

  await button('Fill in a sample battle').click();
  await button('Go on air').click();
  await button('Pause').click();
  await page.keyboard.type('7.5');
  await expect(prompt).toHaveValue('7.5');
  await page.keyboard.press('Enter');
  await expect(log).toContainText('> 7.5');
  await stage.click();
  await page.keyboard.type('8');
  await expect(page.getByRole('textbox', { name: /^Judge 2/ })).toHaveValue('8');
});

test('a half-typed code outlasts Escape and a quit, until it starts a game', async ({ open }) => {
  const first = await open();
  await first.button('Start from a code').click();
  await first.field('Game code').fill('FX-B8SWPN');
  await first.press('Escape');
  await first.button('Start from a code').click();
  await expect(first.field('Game code')).toHaveValue('FX-B8SWPN');
  // It waits its turn to be written, after the code.
  await first.request('changeSettings', { speed: 'none' });
  await first.close();

  const { button, field, press, dialog, request } = await open();
  await button('Start from a code').click();
  await expect(field('Game code')).toHaveValue('FX-B8SWPN');
  await press('End', ...'-C30', 'Enter');
  await expect(dialog).toBeHidden();
  expect(await request('unsent', 'code')).toBeUndefined();
});

test('Escape stops rolling to the end', async ({ open }) => {
  const { button, press } = await open({ game: 'bunco', outcomes: '111,'.repeat(200) });
  await button('Auto-roll to the end').click();
  await expect(button('Stop')).toBeVisible();
  await press('Escape');
  await expect(button('Auto-roll to the end')).toBeVisible();
});

test('a game says when it is not being kept', async ({ open }) => {
  const { page, button, request } = await open({ game: 'bunco' });
  await expect(button('Roll')).toBeVisible();
  await expect(page.getByText('Not being kept')).toHaveCount(0);
  await request('changeSettings', { keepGames: false });
  await expect(page.getByText('Not being kept')).toBeVisible();
});

test('typing chooses nothing in a list that was only clicked, but does after Tab', async ({ open }) => {
  const { page, button, field, press } = await open();
  await button('Odds').click();
  await field('Game').focus();
  await field('Game').dispatchEvent('pointerdown');
  await page.keyboard.type('b');
  await expect(field('Game')).toHaveValue('football');
  await press('Tab', 'Shift+Tab', 'b');
  await expect(field('Rounds')).toBeVisible();
});

test("the boxes under Odds' answer stay in place while a new one is worked out", async ({ open }) => {
  const { page, button, field } = await open();
  await button('Odds').click();
  await expect(page.locator('call-map')).toBeVisible();
  const heights = await page.locator('.exact').evaluateHandle((panel) => {
    const seen = { before: panel.offsetHeight, least: Infinity };
    const measure = () => (seen.least = Math.min(seen.least, panel.offsetHeight));
    new MutationObserver(() => requestAnimationFrame(measure)).observe(panel, { childList: true });
    return seen;
  });
  await field('Shortest run').fill('-2');
  await expect(page.getByText('House rules: run-min=-2')).toBeVisible();
  await expect(page.locator('call-map')).toBeVisible();
  const { before, least } = await heights.jsonValue();
  expect(least).toBeGreaterThan(before / 2);
  expect(least).toBeLessThan(Infinity);
});

test('Ctrl+Z brings back a line that was typed over without leaving its box', async ({ open }) => {
  const { page, stage, prompt, press } = await open({ game: 'rap' });
  for (const box of [stage.getByRole('textbox').nth(2), prompt]) {
    await box.pressSequentially('cats in hats');
    await press('ControlOrMeta+a');
    await page.keyboard.type('oops');
    await press('ControlOrMeta+z');
    await expect(box).toHaveValue('cats in hats');
  }
});

test("typing that misses a teacher's box goes on in it, or starts a new line of the screen's list", async ({
  open,
}) => {
  const { page, button, field, request } = await open();
  const results = page.getByRole('textbox', { name: /^Results/ });
  const typeBeside = async (heading, text) => {
    await page.getByRole('heading', { name: heading, exact: true }).click();
    await page.keyboard.type(text);
  };
  await button('Class').click();
  await button('Make a season code').click();
  await results.fill('Ada ab');
  await results.selectText();
  await typeBeside('Standings', 'sent');
  await button('Odds').click();
  await field('Seed').fill('period');
  await typeBeside('Simulation', '3');
  await expect(field('Seed')).toHaveValue('period3');

  await button('Class').click();
  await expect(results).toHaveValue('Ada absent');
  await typeBeside('Standings', 'Bo late');
  expect(await request('classList')).toBe('Ada absent\nBo late');
  await button('New code').click();
  await expect(page.getByText('is kept with its results')).toBeVisible();
});

test('a refused score leaves the buttons in their places', async ({ open }) => {
  const { page, button, type } = await open({ game: 'rap' });
  await type(...RAP_SHEET);
  await button('Skip').click();
  const places = () => Promise.all(['Raise card', 'Undo', 'New game'].map((name) => button(name).boundingBox()));
  const before = await places();
  await button('Raise card').click();
  await expect(page.locator('#score-problem')).toBeVisible();
  expect(await places()).toEqual(before);
});

test('a line that was left for the stage comes back without taking the keys', async ({ open }) => {
  const { page, prompt, stage, press, log } = await open({ game: 'bunco' });
  await prompt.fill('how do i win');
  await stage.click();
  await page.reload();
  await expect(prompt).toHaveValue('how do i win');
  await press('r');
  await expect(log).toContainText('> roll');
});

test('after answers in the console, typing that misses the sheet goes to the box that is asked for', async ({
  open,
}) => {
  const { page, stage, type, log } = await open({ game: 'rap' });
  await type('Ada');
  await expect(log).toContainText('> Ada');
  await page.getByRole('heading', { name: 'Backstage sign-up' }).click();
  await page.keyboard.type('15');
  await expect(stage.getByRole('textbox').nth(1)).toHaveValue('15');
  await expect(stage.getByRole('textbox').first()).toHaveValue('Ada');
});
