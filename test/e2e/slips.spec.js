/** Every key and click does what it says, where the focus or the pointer is. */
import { RAP_SHEET } from '../support/samples.js';
import { expect, test } from './arcade.js';

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

/** Clicks where the pointer is, as fast as a hand does: the system counts them as one burst. */
async function clickOn({ mouse }, first, last) {
  for (let clickCount = first; clickCount <= last; clickCount++) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
  }
}

for (const [situation, game, keys, played] of [
  ['a slipped key costs none of the calls after it', 'football', [...'trpr'], ['run', 'pass', 'run']],
  ['"please" plays a pass', 'season', [...'please'], ['pass']],
  ['Space rolls every time after a slipped key', 'bunco', ['x', ...Array(20).fill('Space')], Array(20).fill('roll')],
  ['Enter rolls straight after R', 'bunco', ['r', 'Enter'], ['roll', 'roll']],
]) {
  test(`on the stage, ${situation}`, async ({ open }) => {
    const outcomes = { football: '1,0,1', bunco: '111,'.repeat(30) }[game];
    const { stage, press, type, log } = await open({ game, ...(outcomes && { outcomes }) });
    await expect(stage).toBeFocused();
    await press(...keys);
    await type('/code');
    await expect(log.getByText(/^> /)).toHaveText([...played, '/code'].map((answer) => `> ${answer}`));
  });
}

test("a key's call is made while the key is still being handled", async ({ open }) => {
  const { stage } = await open({ game: 'football' });
  await expect(stage).toBeFocused();
  const moves = await stage.evaluate(async (element) => {
    element.dispatchEvent(new KeyboardEvent('keydown', { key: 'r', bubbles: true }));
    // This waits its turn behind the call, if there is one.
    await window.arcade.request('dismissNotice');
    return (await window.arcade.request('historyPage', { page: 1 })).total;
  });
  expect(moves).toBe(1);
});

test('a held key plays once', async ({ open }) => {
  const { page, stage, type, log } = await open({ game: 'bunco', outcomes: '111,111,111' });
  await expect(stage).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('r');
  await page.keyboard.up('r');
  await type('/code');
  await expect(log.getByText(/^> /)).toHaveText(['> roll', '> /code']);
});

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

test("Space on a button that has the focus is that button's alone", async ({ open }) => {
  const { button, press, type, log } = await open({ game: 'bunco', outcomes: '111,111' });
  await button('Roll').focus();
  await press('Space', 'Space');
  await expect(log.getByText(/^> /)).toHaveText(['> roll', '> roll']);
  await expect(button('Undo')).toBeEnabled();
  await button('Undo').focus();
  await press('Space');
  await type('/code');
  await expect(log.getByText(/^> /)).toHaveText(['> roll', '> /code']);
});

test('a click in the log sends typing to the prompt, and its text can still be selected', async ({ open }) => {
  const { page, log, prompt, type } = await open({ game: 'football' });
  await log.click();
  await page.keyboard.type('help');
  await expect(prompt).toHaveValue('help');
  await log.getByText('Game code').dblclick({ position: { x: 8, y: 8 } });
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe('Game');
  await page.keyboard.type('p');
  await type('/code');
  await expect(log.getByText(/^> /)).toHaveText(['> /code']);
});

test('/help typed on the stage is a command', async ({ open }) => {
  const { page, stage, log } = await open({ game: 'football' });
  await expect(stage).toBeFocused();
  await page.keyboard.type('/help\n');
  await expect(log).toContainText('/undo takes back');
});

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

test('fast clicks on Roll and Undo each count, but not one that lands on another action', async ({ open }) => {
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

  await arcade.button('Play again').click();
  await arcade.button('Roll').hover();
  await clickOn(arcade.page, 2, 2);
  await arcade.type('/code');
  await expect(arcade.log).toContainText('> /code');
  await expect(rolls).toHaveCount(0);
});

for (const [call, outcomes] of [
  ['Run', '4,4,4,4,4,4'],
  ['Pass', '4,4,4,4,4,4'],
]) {
  test(`six quick clicks on ${call} play six downs`, async ({ open }) => {
    const { page, button, log } = await open({ game: 'football', outcomes });
    await button(call).hover();
    await clickOn(page, 1, 6);
    await expect(log.getByText(/^> /)).toHaveCount(6);
  });
}

test('a second click after Stop or Cancel starts nothing again', async ({ open }) => {
  const { page, button, field, request, type, log } = await open({
    game: 'bunco',
    outcomes: '111,'.repeat(50) + '234',
  });
  const secondClickOn = async (name) => {
    await button(name).hover();
    await clickOn(page, 2, 2);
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
    await clickOn(page, 2, 2);
    expect(await wanted.evaluate((element) => element === document.activeElement)).toBe(true);
  };
  await clickTwice('New game', field('Contestant 1 Name'));
  await button('Season').click();
  await clickTwice('Pass', stage);
  await type('/code');
  await expect(log.getByText(/^> /)).toHaveText(['> pass', '> pass', '> /code']);
  await clickTwice('Season code', field('Game code'));
});

for (const [game, first, outcomes, rule] of [
  ['football', 'Run', '1', 'start=1'],
  ['football', 'Pass', '5', 'start=1'],
  ['bunco', 'Roll', '234', 'rounds=1'],
]) {
  test(`nothing else comes where ${first} was, at the end or in a replay`, async ({ open }) => {
    const { page, button, resize } = await open({ game, outcomes, rule });
    await resize(1024, 600);
    const call = button(first);
    const place = await call.boundingBox();
    const othersThere = () =>
      page.locator(`button:not([data-action=${first}], [aria-disabled=true])`).evaluateAll(
        (buttons, { x, y, width, height }) =>
          buttons
            .filter((one) => {
              const { left, right, top, bottom } = one.getBoundingClientRect();
              return left < x + width && right > x && top < y + height && bottom > y;
            })
            .map((one) => one.textContent.trim()),
        place,
      );
    await call.click();
    await expect(button('Review')).toBeVisible();
    await expect(call).toBeDisabled();
    expect(await othersThere()).toEqual([]);
    await button('Undo').click();
    await expect(call).toBeEnabled();
    expect(await othersThere()).toEqual([]);
  });
}

test('Roll stays in its place while the game rolls to the end', async ({ open }) => {
  const { button } = await open({ game: 'bunco', outcomes: '111,'.repeat(200) });
  const place = await button('Roll').boundingBox();
  await button('Auto-roll to the end').click();
  await expect(button('Stop')).toBeVisible();
  expect(await button('Roll').boundingBox()).toEqual(place);
});

test('a call after Undo in a finished game is a new game, and History has both', async ({ open }) => {
  const { page, button, stage, press } = await open({ game: 'football', rule: ['start=1', 'run-min=1'] });
  await expect(stage).toBeFocused();
  await press('r');
  await expect(button('Play again')).toBeVisible();
  await press('ControlOrMeta+z');
  await expect(button('Run')).toBeEnabled();
  await expect(page.getByText('Undo used')).toHaveCount(0);
  await press('r');
  await expect(page.getByText('Undo used')).toBeVisible();
  await button('History').click();
  await expect(page.getByRole('row', { name: /Won/ })).toHaveText([/Undo used/, /Won\s+House rules/]);
  await expect(page.getByRole('list', { name: 'Records' })).toContainText('1 of 1');
});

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

test("Ctrl+Z in a box is the text's own undo, even when there is none, and elsewhere takes back a move", async ({
  open,
}) => {
  const { stage, prompt, press, type, log } = await open({ game: 'football', outcomes: '6' });
  await type('r');
  await expect(log).toContainText('Ball on the 19');
  await prompt.pressSequentially('pass');
  await press('ControlOrMeta+z');
  await expect(prompt).toHaveValue('');
  await press('ControlOrMeta+Shift+z');
  await expect(prompt).toHaveValue('pass');
  await press(...Array(5).fill('ControlOrMeta+z'));
  await type('/code');
  await expect(log).toContainText(/> run.*> \/code/);
  await stage.focus();
  await press('ControlOrMeta+z');
  await expect(log).toContainText('Took back "run"');
});

test("what the platform's undo brings back to the rap sheet is kept", async ({ open }) => {
  const { page, field, press } = await open({ game: 'rap' });
  const line = field('Contestant 1 Line 1');
  await line.pressSequentially('cats in hats');
  await press('ControlOrMeta+a', 'x', 'ControlOrMeta+z');
  await expect(line).toHaveValue('cats in hats');
  await field('Contestant 1 Line 2').fill('bats in hats');
  await expect(page.getByText(/^\s*Rhymes/)).toBeVisible();
});

test('a couplet pasted on the rap sheet fills both lines', async ({ open }) => {
  const { field, page } = await open({ game: 'rap' });
  await field('Contestant 1 Line 1').focus();
  await paste(page, 'One\r\nTwo\r\n');
  await expect(field('Contestant 1 Line 2')).toHaveValue('Two');
});

test('a new question takes the focus, except from the prompt', async ({ open }) => {
  const { page, button, field, prompt, type } = await open({ game: 'rap' });
  const score = (judge) => page.getByRole('textbox', { name: `Judge ${judge}` });
  await button('Fill in a sample battle').click();
  await button('Go on air').click();
  await button('Skip').click();
  await expect(score(1)).toBeFocused();
  await type('70');
  await expect(score(2)).toBeVisible();
  await expect(prompt).toBeFocused();
  await button('Undo').click();
  await expect(score(1)).toBeFocused();
  await button('Undo').click();
  await expect(field('Contestant 2 Line 2')).toBeFocused();
});

test('a click on a tab puts the focus on its screen, even if that screen is already up', async ({ open }) => {
  const { page, button, field, stage, prompt } = await open({ game: 'bunco' });
  for (const [tab, target] of [
    ['Bunco', stage],
    ['Rap Battle', field('Contestant 1 Name')],
    ['Rap Battle', field('Contestant 1 Name')],
    ['Odds', page.getByRole('heading', { name: 'Odds' })],
    ['Odds', page.getByRole('heading', { name: 'Odds' })],
  ]) {
    if (await prompt.isVisible()) await prompt.focus();
    await button(tab).click();
    await expect(target).toBeFocused();
  }
});

test('an unsent line comes back, even from behind a recalled one', async ({ open }) => {
  const { page, prompt, button, type, press } = await open({ game: 'season' });
  await type('/code');
  await prompt.pressSequentially('/he');
  await press('ArrowUp', 'x', 'ArrowDown', 'ArrowUp');
  await expect(prompt).toHaveValue('/codex');
  await button('Odds').click();
  await button('Season').click();
  await expect(prompt).toHaveValue('/he');
  await prompt.press('End');
  await press('l');
  await page.reload();
  await expect(prompt).toHaveValue('/hel');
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

test('a double click on Delete deletes one game', async ({ open }) => {
  const { page, button, request } = await open();
  for (const game of ['bunco', 'bunco', 'bunco']) await request('startGame', { game });
  await button('History').click();
  const deletes = page.getByRole('button', { name: /^Delete Bunco/ });
  await deletes.first().click();
  await expect(deletes).toHaveCount(2);
  await deletes.first().hover();
  await clickOn(page, 2, 2);
  await request('dismissNotice');
  expect((await request('historyPage', { page: 1 })).total).toBe(2);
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
  test(`the ${screen} screen keeps a game's house rules while another game is chosen`, async ({ open }) => {
    const { field, request } = await open();
    await request('go', screen);
    await field('Shortest run').fill('-1');
    await field('Game').selectOption('Bunco');
    await field('Rounds').fill('2');
    await field('Game').selectOption('Football');
    await expect(field('Shortest run')).toHaveValue('-1');
    await field('Game').selectOption('Bunco');
    await expect(field('Rounds')).toHaveValue('2');
  });
}

test('typing after a click beside a box goes into no box', async ({ open }) => {
  const { page, stage, field, prompt, log } = await open({ game: 'rap' });
  await field('Contestant 1 Name').fill('Ada');
  for (const [age, beside] of [
    ['15', 'Backstage sign-up'],
    ['16', 'Rap Battle'],
  ]) {
    await field('Contestant 1 Age').fill(age);
    await page.getByRole('heading', { name: beside }).click();
    await expect(log).toContainText(`> ${age}`);
    await page.keyboard.type('Bo');
    const texts = await stage.getByRole('textbox').evaluateAll((boxes) => boxes.map(({ value }) => value));
    expect([...texts, await prompt.inputValue()].filter(Boolean)).toEqual(['Ada', age]);
  }
});

test('a half-typed code outlasts Escape and a quit, until it starts a game', async ({ open }) => {
  const first = await open();
  await first.more('Start from a code');
  await first.field('Game code').fill('FX-B8SWPN');
  await first.press('Escape');
  await first.more('Start from a code');
  await expect(first.field('Game code')).toHaveValue('FX-B8SWPN');
  // It waits its turn to be written, after the code.
  await first.request('changeSettings', { speed: 'none' });
  await first.close();

  const { more, field, press, dialog, request } = await open();
  await more('Start from a code');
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

test("typing beside a teacher's list leaves the list alone", async ({ open }) => {
  const { page, button, more } = await open();
  const results = page.getByRole('textbox', { name: /^Results/ });
  await more('Contest');
  await button('Make a season code').click();
  await results.fill('Ada');
  await page.getByRole('heading', { name: 'Standings' }).click();
  await page.keyboard.type('Bo');
  await expect(results).toHaveValue('Ada');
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

test('an unsent line comes back without taking the keys', async ({ open }) => {
  const { page, prompt, stage, press, log } = await open({ game: 'bunco' });
  await prompt.fill('how do i win');
  await stage.click();
  await page.reload();
  await expect(prompt).toHaveValue('how do i win');
  await press('r');
  await expect(log).toContainText('> roll');
});
