import { describe, expect, test, vi } from 'vitest';
import { startHost } from '../../support/host';
import { RAP_SHEET } from '../../support/samples';

test('a wrong answer gets one sentence and the same question, and costs nothing', async () => {
  const arcade = await startHost();
  await arcade.request('newGame', 'football');
  await arcade.type('kick');
  expect(arcade.log.slice(-4)).toEqual([
    'Run or pass? (r/p)',
    '> kick',
    'Type r to run or p to pass.',
    'Run or pass? (r/p)',
  ]);
  expect(arcade.game.moves).toBe(0);
});

test('play again keeps the rules and changes the luck', async () => {
  const arcade = await startHost();
  await arcade.request('startGame', { game: 'football', seed: 'BBBBBB', outcomes: '3', rules: { start: 50 } });
  await arcade.request('playAgain');
  expect(arcade.game).toMatchObject({ houseRules: 'start=50', marks: [] });
  expect(arcade.game.seed).not.toBe('BBBBBB');
  expect(arcade.game.help[0]).toContain('50-yard line');
});

test('the coach is off until asked for', async () => {
  const arcade = await startHost();
  await arcade.request('newGame', 'football');
  expect(arcade.game.advice).toBeUndefined();
  await arcade.type('/hint');
  await vi.waitFor(() => expect(arcade.log.at(-2)).toMatch(/^Chance to win: run 59\.8%, pass 63\.0%\./));
  await arcade.request('toggleCoach');
  await vi.waitFor(() => expect(arcade.game.advice.calls[1]).toEqual({ call: 'pass', chance: '63.0%', isBest: true }));
});

describe('the backstage sheet', () => {
  async function backstage() {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    const fill = (field, text) => arcade.request('editSheet', { field, text, isDone: true });
    return { arcade, fill, field: (index) => arcade.game.sheet.fields[index] };
  }

  test('is filled by the console and the form alike, and an earlier answer can be fixed', async () => {
    const { arcade, fill, field } = await backstage();
    await arcade.type(...RAP_SHEET.slice(0, 7));
    expect(field(5).remark).toEqual({ good: true, text: 'Rhymes: "cat" and "cat".' });
    await fill(0, 'Grace');
    await fill(7, 'Last line');
    expect(arcade.game.scene.phase).toBe('backstage');
    await arcade.request('goOnAir');
    expect(arcade.game.scene.performers.map(({ name }) => name)).toEqual(['Grace', 'Bo']);
    expect(arcade.game.marks).toEqual([]);
  });

  test('says what is wrong beside the field, and keeps the rest', async () => {
    const { arcade, fill, field } = await backstage();
    await arcade.request('useSampleSheet');
    const { text } = field(4);
    await fill(3, 'old');
    expect(await arcade.request('goOnAir')).toBe(3);
    expect(field(3).problem).toBe('An age is a whole number from 1 to 120.');
    expect(field(4).text).toBe(text);
    expect(text).not.toBe('');
  });

  test.each(['\u200b', '\u2060 \u3164', '\u2800'])('takes %j, which shows nothing, for no name', async (name) => {
    const { arcade, fill, field } = await backstage();
    await arcade.type(name);
    expect(arcade.log).toContain("A name can't be empty.");
    await fill(0, name);
    await arcade.request('goOnAir');
    expect(field(0).problem).toBe("A name can't be empty.");
  });

  test('goes on air from the prompt, where Enter accepts what the sheet holds', async () => {
    const { arcade } = await backstage();
    await arcade.request('useSampleSheet');
    await arcade.type('');
    expect(arcade.game.scene.phase).toBe('show');
  });

  test('keeps what was typed through the sample, and through an undo of going on air', async () => {
    const { arcade, fill, field } = await backstage();
    await fill(7, 'My own last line');
    await arcade.request('useSampleSheet');
    await arcade.request('goOnAir');
    const [{ name }] = arcade.game.scene.performers;
    await arcade.request('control', 'undo');
    expect([field(0).text, field(7).text]).toEqual([name, 'My own last line']);
  });

  test('has nothing to redo over newer typing', async () => {
    const { arcade, fill } = await backstage();
    await arcade.request('useSampleSheet');
    await fill(7, 'Another line');
    await arcade.request('control', 'undo');
    await fill(1, 'x');
    expect(arcade.game).toMatchObject({ moves: 1, canRedo: false });
  });

  test('leaves no old name in the log when a name is changed', async () => {
    const { arcade, fill } = await backstage();
    await arcade.type('Ada', '15', 'Bo', '19', '/help');
    await fill(0, 'Grace');
    expect(arcade.log.join()).not.toContain('Ada');
    expect(arcade.log.at(-1)).toBe('Grace, what is line 1 of your rap?');
  });
});

describe('the Odds screen', () => {
  test('opens on the game that the player comes from, until they choose for themselves', async () => {
    const arcade = await startHost();
    const oddsAfter = async (game) => {
      await arcade.request('startGame', { game, rules: game === 'bunco' ? { rounds: 2 } : {} });
      await arcade.request('go', 'odds');
      return `${arcade.view.odds.game} ${arcade.view.odds.houseRules}`;
    };
    expect([await oddsAfter('bunco'), await oddsAfter('rap')]).toEqual(['bunco rounds=2', 'bunco rounds=2']);
    await arcade.request('chooseOddsGame', { game: 'football', rules: { downs: 3 } });
    expect(await oddsAfter('bunco')).toBe('football downs=3');
  });

  test('solves, simulates, and keeps each simulation with its own rules', async () => {
    const arcade = await startHost();
    await arcade.request('go', 'odds');
    expect((await arcade.request('exactOdds')).win.best).toBeCloseTo(0.6302192714, 9);
    await arcade.request('simulate', { games: '10,000', seed: 'x' });
    await vi.waitFor(() => expect(arcade.view.odds.simulations[0].status).toBe('done'), 60_000);
    expect(arcade.view.odds.simulations[0].trace.at(-1).games).toBe(10_000);
    await arcade.request('chooseOddsGame', { game: 'football', rules: { start: 1, 'pass-chance': 100 } });
    expect(arcade.view.odds.simulations).toEqual([]);
    expect((await arcade.request('exactOdds')).win.pass).toBe(1);
    await arcade.request('chooseOddsGame', { game: 'bunco', rules: {} });
    await arcade.request('chooseOddsGame', { game: 'football', rules: { start: '25' } });
    expect(arcade.view.odds.simulations).toMatchObject([{ status: 'done', planned: 10_000 }]);
  });

  test('refuses a bad count, and rap', async () => {
    const { request, snapshots } = await startHost();
    expect(await request('simulate', { games: '2e9', seed: '' })).toHaveProperty(
      'text',
      expect.stringContaining('at most a billion'),
    );
    await request('go', 'odds');
    await request('chooseOddsGame', { game: 'rap', rules: {} });
    expect(snapshots.at(-1).notice.text).toContain('no odds to show');
  });
});

describe('the bridge', () => {
  test.each([
    ['toString', undefined],
    ['submit', 5],
    ['submit', 'x'.repeat(20_001)],
    ['control', 'constructor'],
    ['changeSettings', { theme: 'plaid' }],
    ['saveFile', 'somewhere.homeroom'],
    ['openFile', 'somewhere.homeroom'],
    ['exportChart', { name: '../chart', rows: [] }],
  ])('rejects a bad %s request, and changes nothing', async (name, argument) => {
    const arcade = await startHost();
    const before = arcade.snapshots.length;
    await expect(arcade.host.receive(name, argument)).rejects.toThrow(/no such request|is wrong/);
    expect(arcade.snapshots).toHaveLength(before);
  });

  test.each(['openStoredGame', 'deleteStoredGame'])('%s takes only a name from History', async (name) => {
    const arcade = await startHost();
    await arcade.request(name, '../settings.json');
    expect(arcade.view.notice.text).toBe('That game is no longer in History.');
    expect(await arcade.platform.store.read('settings.json')).toContain('none');
  });

  test('an unexpected error is logged and told plainly, and play goes on', async () => {
    const arcade = await startHost();
    const bug = new TypeError('secret detail');
    arcade.platform.copyText.mockRejectedValue(bug);
    await arcade.request('newGame', 'bunco');
    await arcade.request('copyCode');
    expect(arcade.platform.logError).toHaveBeenCalledWith(bug);
    expect(arcade.view.notice.text).toMatch(/^Something went wrong/);
    await arcade.type('r');
    expect(arcade.game.moves).toBe(1);
  });
});
