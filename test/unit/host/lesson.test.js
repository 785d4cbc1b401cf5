/** The season, the contest, the projector and predicting first, as the host gives them to the views. */
import { describe, expect, test, vi } from 'vitest';
import { startHost } from '../../support/host';
import { bestPlay, playSeason } from '../../support/seasons';

const { game: played, season: CODE, result: RESULT } = playSeason(bestPlay);

const studentsIn = async ({ request }) =>
  (await request('standings')).rows.filter(({ place }) => place).map(({ name }) => name);

describe('a season', () => {
  const firstDrive = played.answers.slice(0, played.state.played[0].plays.length);

  test('waits after a drive, so that one key too many is no call against the next opponent', async () => {
    const arcade = await startHost();
    await arcade.request('startGame', { game: CODE });
    for (const call of [...firstDrive, 'run']) await arcade.request('answer', call);
    expect(arcade.game).toMatchObject({ isWaiting: true, moves: firstDrive.length, scene: { number: 1 } });
    await arcade.request('control', 'resume');
    expect(arcade.game).toMatchObject({ isWaiting: false, scene: { number: 2 } });
  });

  test('has no undo and no coach, resumes, and is one row in History', async () => {
    const first = await startHost();
    await first.request('startGame', { game: CODE });
    await first.type('r', '/undo', '/hint');
    await first.request('toggleCoach');
    expect(first.game).toMatchObject({ moves: 1, isCoaching: false });
    expect(first.log.join()).not.toContain('Chance to win');

    const second = await startHost(first.folder);
    await second.request('playGame', 'season');
    expect(second.game).toMatchObject({ code: CODE, moves: 1 });
    expect(await second.history()).toHaveLength(1);
  });
});

describe("a contest's list", () => {
  async function withList(arcade) {
    await arcade.request('go', 'contest');
    await arcade.request('openSeasonCode', CODE);
    await arcade.request('typeContestList', `=Ada ${RESULT}`);
    await vi.waitFor(async () => expect(await studentsIn(arcade)).toHaveLength(1), 30_000);
    return arcade;
  }

  test('outlasts a restart and a new code', async () => {
    const first = await withList(await startHost());
    await first.request('newSeasonCode');
    expect(await studentsIn(first)).toEqual([]);
    const second = await startHost(first.folder);
    await second.request('openSeasonCode', CODE);
    expect(await second.request('contestList')).toBe(`=Ada ${RESULT}`);
  });

  test('is read by the columns that the teacher picked, after a restart too', async () => {
    const first = await withList(await startHost());
    await first.request('typeContestList', `Name,Team,Code\nAda,Owls,${RESULT}`);
    await vi.waitFor(async () => expect(await studentsIn(first)).toEqual(['Ada']), 30_000);
    const [{ id }] = (await first.request('standings')).tables;
    await first.request('pickContestColumns', { table: id, name: [1] });
    await vi.waitFor(async () => expect(await studentsIn(first)).toEqual(['Owls']), 30_000);
    await first.host.close();
    const second = await startHost(first.folder);
    await second.request('go', 'contest');
    await vi.waitFor(async () => expect(await studentsIn(second)).toEqual(['Owls']), 30_000);
  });

  test('is not stored while Keep my games is off', async () => {
    const first = await startHost();
    await first.request('changeSettings', { keepGames: false });
    await withList(first);
    const second = await startHost(first.folder);
    await second.request('go', 'contest');
    expect(second.view.contest.lists).toEqual([]);
  });
});

test('turning Keep my games on stores the work that is open, and empties nothing', async () => {
  const first = await startHost();
  await first.request('changeSettings', { keepGames: false });
  await first.request('newGame', 'bunco');
  await first.request('startGame', { game: CODE });
  await first.type('r');
  await first.request('openSeasonCode', CODE);
  await first.request('typeContestList', 'Ada');
  await first.request('pasteScores', '7 12');
  await first.request('changeSettings', { keepGames: true });

  const second = await startHost(first.folder);
  for (const keepGames of [false, true]) await second.request('changeSettings', { keepGames });
  expect(second.view.resumable).toEqual(['season']);
  expect(await second.history()).toHaveLength(1);
  await second.request('go', 'contest');
  expect(await second.request('contestList')).toBe('Ada');
  await second.request('go', 'odds');
  expect(second.view.odds.classScores).toEqual([7, 12]);
});

describe('the projector', () => {
  test('keeps to what was chosen, and its console has no hint in it', async () => {
    const arcade = await startHost();
    await arcade.request('newGame', 'football');
    await arcade.type('/hint');
    await vi.waitFor(() => expect(arcade.log.join()).toContain('Chance to win'), 30_000);
    await arcade.request('project', 'console');
    await arcade.request('go', 'odds');
    expect(arcade.host.projection.slide.log.at(-1).text).toContain('Run or pass?');
    expect(JSON.stringify(arcade.host.projection)).not.toMatch(/Chance to win|hint/);
  });

  test('gets the rule sheet of the house rules in play', async () => {
    const arcade = await startHost();
    await arcade.request('startGame', { game: 'football', rules: { downs: 3 } });
    await arcade.request('project', 'rules');
    expect(arcade.host.projection.slide.sheet.rules.join()).toContain('within 3 downs');
  });
});

describe('Odds', () => {
  async function simulate(arcade, games) {
    await arcade.request('simulate', { games, seed: 'x' });
    await vi.waitFor(() => expect(arcade.view.odds.simulations.at(-1).status).toBe('done'), 30_000);
  }

  async function simulated(...counts) {
    const arcade = await startHost();
    await arcade.request('go', 'odds');
    for (const games of counts) await simulate(arcade, games);
    return arcade;
  }

  test('gives no exact answer while it is hidden, and keeps earlier runs', async () => {
    const arcade = await simulated('100', '10,000');
    await arcade.request('hideExactOdds', true);
    expect(await arcade.request('exactOdds')).toBeUndefined();
    expect(arcade.view.odds.simulations.map(({ planned }) => planned)).toEqual([100, 10_000]);
  });

  test("keeps one strategy's runs while another's are run and cleared", async () => {
    const arcade = await simulated('100');
    await arcade.request('chooseStrategy', 'coin');
    for (const games of ['10', '20', '30', '40', '50']) await simulate(arcade, games);
    expect(arcade.view.odds.simulations.map(({ planned }) => planned)).toEqual([20, 30, 40, 50]);
    await arcade.request('clearSimulations');
    await arcade.request('chooseStrategy', 'best');
    expect(arcade.view.odds.simulations.map(({ planned }) => planned)).toEqual([100]);
  });

  test('sends the projector no line of the pasted scores', async () => {
    const arcade = await simulated();
    await arcade.request('pasteScores', 'Ada 7\nBo was away');
    await arcade.request('project', 'odds');
    expect(JSON.stringify(arcade.host.projection)).not.toMatch(/Ada|away/);
  });

  test('holds every result back while 150 is typed for 15, and keeps them for the same rules', async () => {
    const arcade = await simulated('100');
    await arcade.request('chooseOddsGame', { game: 'football', rules: { 'pass-chance': '50' } });
    expect(arcade.view.odds.simulations).toHaveLength(1);
    for (const typed of ['15', '150'])
      await arcade.request('chooseOddsGame', { game: 'football', rules: { 'pass-chance': typed } });
    expect(await arcade.request('exactOdds')).toBeUndefined();
    expect(await arcade.request('simulate', { games: '100', seed: '' })).toMatchObject({
      text: 'Put the house rules right first.',
    });
  });

  test.each([
    '7 12, 0',
    'Ada 7\n\nBo: 12\r\nCy\t0',
    'Bunco, period 3\nTimestamp,Score,Name\n1/5/2026 9:01,7,Ada\n1/5/2026 9:02,12,Bo\n1/5/2026 9:03,0,Cy',
  ])("reads the class's scores from %j", async (text) => {
    const arcade = await simulated();
    await arcade.request('pasteScores', text);
    expect(arcade.view.odds.classScores).toEqual([7, 12, 0]);
  });

  test.each([
    ['are kept', true, ['Ada 7\nBo 12'], [7, 12]],
    ['are not kept once the box is emptied', true, ['Ada 7', ''], []],
    ['are not kept while Keep my games is off', false, ['Ada 7'], []],
  ])("through a restart, the class's scores %s", async (_, keepGames, texts, classScores) => {
    const first = await simulated();
    await first.request('changeSettings', { keepGames });
    for (const text of texts) await first.request('pasteScores', text);
    const second = await startHost(first.folder);
    await second.request('go', 'odds');
    expect(second.view.odds).toMatchObject({ classScores, form: { scores: keepGames ? texts.at(-1) : '' } });
  });
});

test("the teacher's own rule sheet outlasts other screens and a look at a game's sheet", async () => {
  const arcade = await startHost();
  const sheetFrom = async (screen) => {
    await arcade.request('go', screen);
    await arcade.request('showRuleSheet');
    return arcade.view.rules.sheet;
  };
  const own = { game: 'football', given: { start: 35 } };
  await arcade.request('newGame', 'bunco');
  expect((await sheetFrom('home')).game).toBe('bunco');
  await arcade.request('chooseSheetGame', { game: 'football', rules: { start: 35 } });
  expect(await sheetFrom('home')).toMatchObject(own);
  expect((await sheetFrom('game')).game).toBe('bunco');
  expect(await sheetFrom('history')).toMatchObject(own);
  await sheetFrom('game');
  await arcade.request('chooseSheetGame', { game: 'football' });
  expect(arcade.view.rules.sheet).toMatchObject(own);
});

describe('a rule sheet', () => {
  async function sheetOf(game, rules) {
    const arcade = await startHost();
    await arcade.request('startGame', { game, rules });
    await arcade.request('showRuleSheet');
    return arcade.view.rules.sheet;
  }

  test('mentions a round cap among the rules, and in what Check looks at', async () => {
    const { rules, checks } = await sheetOf('bunco', { 'round-cap': 21 });
    expect(rules.join()).toContain('once it has 21 points');
    expect(checks.find(({ rule }) => rule === 'roll-again').what).toContain('cap of 21 points');
  });

  test.each([
    ['age-bonus', /age.bonus|under 18/, /rhyme/],
    ['rhyme-bonus', /rhyme/, /age bonus/],
  ])('leaves out %s=0, and keeps the other bonus', async (rule, absent, present) => {
    const { rules, sample, checks } = await sheetOf('rap', { [rule]: 0 });
    const words = JSON.stringify([rules, sample, checks]);
    expect(words).not.toMatch(absent);
    expect(words).toMatch(present);
  });
});
