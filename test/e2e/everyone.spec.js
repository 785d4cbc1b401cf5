/** Accessibility and layout, on every screen. */
import AxeBuilder from '@axe-core/playwright';
import { BUNCO_SAMPLE, RESULT, SEASON } from '../support/samples.js';
import { expect, test } from './arcade.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Shows each screen in turn, and calls `inspect` once the given text is on it. */
async function tour({ page, request, button }, inspect) {
  const stop = async (text, ...requests) => {
    for (const [name, argument] of requests) await request(name, argument);
    await expect(page.getByText(text).last()).toBeVisible();
    await inspect(String(text));
  };
  const answers = (...texts) => texts.map((text) => ['answer', text]);
  const skip = ['control', 'skip'];

  await request('changeSettings', { speed: 'none' });
  await stop('Play the games. Write your own.');
  await stop(
    'Chance to win:',
    ['startGame', { game: 'football', outcomes: '15,15', rules: { downs: 3 } }],
    ['toggleCoach'],
  );
  await stop('Review', ['toggleCoach'], ...answers('p', 'p'));
  await stop('play by play', ['showDialog', 'review']);
  await stop('1 of 2', ['showDialog'], ['control', 'undo']);
  await stop('Bunco! +21', ['startGame', { game: 'bunco', outcomes: BUNCO_SAMPLE }], ...answers('r'));
  await stop('beats 98.1%', ['control', 'auto'], skip);
  await stop("A name can't be empty.", ['startGame', { game: 'rap', seed: 'Period 3' }], ['goOnAir']);
  await stop('Rhymes:', ['useSampleSheet']);
  await stop('Raise card', ['goOnAir'], skip);
  await stop('wins the battle!', ...answers('90', '90', '90', '70', '70', '70'), skip);
  await stop('Copy transcript', ['showDialog', 'share']);
  await stop('Teaching cases', ['showDialog', 'setup']);
  await stop('make no difference', ['showDialog', 'code']);
  await stop('Stage or console', ['showDialog', 'help']);
  await stop('Animation speed', ['showDialog', 'settings']);
  await stop('MIT licence', ['showDialog', 'about']);
  await stop('Not checked yet.', ['write']);
  await stop('A sample run', ['showSheetBeside', true]);
  await stop('Ties', ['go', 'history']);
  await stop('Keep them', ['showDialog', 'delete-all']);
  await stop('Keep it all', ['showDialog', 'delete-everything']);
  await stop('Finished, with seed', ['go', 'odds'], ['simulate', { games: '1000', seed: '' }]);
  await button('Table of The best call on down 4').click();
  await stop('Win with a run');
  await stop('Handout High Hornets', ['newGame', 'season']);
  await stop('Make a season code', ['go', 'contest']);
  await stop(
    'typing mistake',
    ['openSeasonCode', SEASON],
    ['typeContestList', `Ada ${RESULT}\nBo ${RESULT.slice(0, -1)}`],
  );
  await stop('What Check looks at', ['showRuleSheet']);
  await stop('is neither a game', ['go', 'home'], ['newGame', 'chess']);
}

for (const theme of ['light', 'dark']) {
  test(`axe finds no violation on any screen, in the ${theme} theme`, async ({ open }) => {
    const arcade = await open();
    await arcade.request('changeSettings', { theme });
    await tour(arcade, async (screen) => {
      // Legacy mode, because Electron can't open the blank page that axe would otherwise use.
      const { violations } = await new AxeBuilder({ page: arcade.page })
        .setLegacyMode(true)
        .withTags(WCAG_22_AA)
        .analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      expect.soft(found, screen).toEqual([]);
    });
  });
}

for (const [width, height] of [
  [1024, 600],
  [3840, 2100],
  [640, 480],
]) {
  test(`at ${width} by ${height} nothing scrolls sideways, and the focus is never lost`, async ({ open }) => {
    const arcade = await open();
    await arcade.resize(width, height);
    await tour(arcade, async (screen) => {
      await expect.soft(arcade.page.locator(':focus').last(), screen).toBeVisible();
      const spills = await arcade.page.evaluate(() => {
        const tooWide = [
          ...document.querySelectorAll('html, .screen, dialog[open], .control-bar, .scoreboard, .drive-stats'),
        ];
        const tooTall = innerWidth >= 1024 ? [...document.querySelectorAll('.screen:has(game-screen, .home)')] : [];
        return [
          ...tooWide.filter((box) => box.scrollWidth > box.clientWidth + 1),
          ...tooTall.filter((box) => box.scrollHeight > box.clientHeight + 1),
        ].map((box) => box.className || box.tagName);
      });
      expect.soft(spills, screen).toEqual([]);
    });
  });
}

test('the console is beside the stage, and under it at 200% zoom', async ({ open }) => {
  const arcade = await open({ game: 'football' });
  const isUnder = async () => {
    const [stage, log] = [await arcade.stage.boundingBox(), await arcade.log.boundingBox()];
    return log.y >= stage.y + stage.height;
  };
  expect(await isUnder()).toBe(false);
  // What a 1920 by 1080 screen has room for at 200%.
  await arcade.resize(960, 540);
  await expect.poll(isUnder).toBe(true);
});

test('a result is added to the log once, and nothing else speaks it', async ({ open }) => {
  const arcade = await open({ game: 'football', outcomes: '6' });
  await expect(arcade.stage).toBeFocused();
  await arcade.page.evaluate(() => {
    window.spoken = [];
    const hear = (changes) =>
      changes.flatMap(({ type, target, addedNodes }) => (type === 'childList' ? [...addedNodes] : [target]));
    const listener = new MutationObserver((changes) => window.spoken.push(...new Set(hear(changes))));
    for (const region of document.querySelectorAll('[role=log], [role=status], [role=alert], [aria-live]')) {
      listener.observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  await arcade.press('r');
  await expect(arcade.stage.getByRole('img')).toHaveAccessibleName(/^Down 2\. 4 yards to go\. Ball on the 19\./);
  const spoken = await arcade.page.evaluate(() =>
    window.spoken.filter((node) => node.nodeType !== Node.COMMENT_NODE).map((node) => node.textContent),
  );
  expect(spoken).toEqual([
    '> run',
    'Run for 6 yards.',
    'Down 2. 4 yards to go. Ball on the 19.',
    'The script has run out, so the seed takes over.',
    'Run or pass? (r/p)',
  ]);
});

test('reduced motion starts no animation, and forced colours keep borders on the buttons', async ({ open }) => {
  const arcade = await open({ game: 'bunco', outcomes: '111' });
  await arcade.page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
  await expect(arcade.page.locator('html')).toHaveAttribute('data-motion', 'off');
  await arcade.button('Roll').click();
  await expect(arcade.log).toContainText('Bunco!');
  expect(await arcade.page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(arcade.button('Roll')).toHaveCSS('border-top-style', 'solid');
});

test('sounds are made in code, once they are turned on', async ({ open }) => {
  const arcade = await open({ game: 'bunco', outcomes: '123,123' });
  await arcade.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  const notesAfterRoll = async (roll) => {
    await arcade.button('Roll').click();
    await expect(arcade.log).toContainText(`Roll: ${roll}`);
    return arcade.page.evaluate(() => window.notes);
  };
  expect(await notesAfterRoll(1)).toBe(0);
  await arcade.request('changeSettings', { sound: true });
  expect(await notesAfterRoll(2)).toBeGreaterThan(0);
});

test('the prompt is in view in half of a small laptop, and the largest text never shrinks the stage', async ({
  open,
}) => {
  const arcade = await open({ game: 'football' });
  const lettering = () =>
    arcade.stage.locator('.headline').evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  await arcade.resize(683, 625);
  await expect(arcade.prompt).toBeInViewport({ ratio: 1 });
  await arcade.resize(1366, 625);
  const normal = await lettering();
  await arcade.request('changeSettings', { textSize: 'largest' });
  await expect(arcade.page.locator('html')).toHaveAttribute('data-text-size', 'largest');
  expect(await lettering()).toBeGreaterThanOrEqual(normal - 0.5);
});
