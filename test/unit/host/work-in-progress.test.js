/** Work that belongs to no saved game, list or check. */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { MAX_BYTES } from '../../../main/engine/saved-game';
import { startHost } from '../../support/host';

const fileOf = ({ folder }) => join(folder, 'work-in-progress.json');
const keep = (arcade, name, text) => arcade.request('keepUnsent', { name, text });
const textIn = async (arcade, name) => (await arcade.request('unsent', name))?.text;

async function restarted(arcade) {
  await arcade.host.close();
  return startHost(arcade.folder);
}

describe('an unsent line', () => {
  test('outlasts a quit, and leaves no file once it is sent', async () => {
    const first = await startHost();
    await keep(first, 'prompt', ' my best line ');
    const second = await restarted(first);
    expect(await textIn(second, 'prompt')).toBe(' my best line ');
    await keep(second, 'prompt', '');
    await second.host.close();
    expect(existsSync(fileOf(second))).toBe(false);
  });

  test('is neither stored nor shown while Keep my games is off, and is stored when it is turned on', async () => {
    const first = await startHost();
    await keep(first, 'old', 'mine');
    await first.host.close();
    await first.request('changeSettings', { keepGames: false });
    const second = await restarted(first);
    expect(await textIn(second, 'old')).toBeUndefined();
    await keep(second, 'new', 'secret');
    await second.host.close();
    expect(await textIn(second, 'new')).toBe('secret');
    expect(readFileSync(fileOf(second), 'utf8')).not.toContain('secret');
    await second.request('changeSettings', { keepGames: true });
    expect(await textIn(second, 'old')).toBe('mine');
    expect(await textIn(await restarted(second), 'new')).toBe('secret');
  });

  test.each([true, false])("goes with all my games, unlike a teacher's rules (keeping: %s)", async (keepGames) => {
    const first = await startHost();
    await keep(first, 'prompt', 'secret');
    await first.request('chooseSheetGame', { game: 'bunco', typed: { rounds: '2' } });
    await first.host.close();
    await first.request('changeSettings', { keepGames });
    await first.request('deleteAllGames');
    expect(await textIn(first, 'prompt')).toBeUndefined();
    expect(Object.keys(JSON.parse(readFileSync(fileOf(first), 'utf8')))).toEqual(['rule sheet']);
  });

  test("doesn't write over another copy's, or over a later release's", async () => {
    const one = await startHost();
    const other = await startHost(one.folder);
    writeFileSync(fileOf(one), '{ "later": [1], "play/odd": 7 }');
    await keep(one, 'football', 'run');
    await one.host.close();
    await keep(other, 'bunco', 'roll');
    const third = await restarted(other);
    const texts = await Promise.all(['football', 'bunco', 'odd'].map((name) => textIn(third, name)));
    expect(texts).toEqual(['run', 'roll', undefined]);
    expect(JSON.parse(readFileSync(fileOf(third), 'utf8')).later).toEqual([1]);
  });

  test('makes way for newer ones in a full file, but not for one huge paste', async () => {
    const first = await startHost();
    for (let line = 0; line < 40; line++) await keep(first, `line ${line}`, 'é'.repeat(20_000));
    await first.request('editSetupBox', { field: 'outcomes', text: '1'.repeat(MAX_BYTES - 100) });
    const second = await restarted(first);
    expect(statSync(fileOf(second)).size).toBeLessThanOrEqual(MAX_BYTES);
    expect(await textIn(second, 'line 39')).toHaveLength(20_000);
    expect(await textIn(second, 'line 0')).toBeUndefined();
  });
});

test('a damaged file is set aside, and work is kept again', async () => {
  const first = await startHost();
  writeFileSync(fileOf(first), '{ "play/prompt": "ru');
  const second = await restarted(first);
  expect(readdirSync(join(second.folder, 'damaged'))).toHaveLength(1);
  await keep(second, 'prompt', 'pass');
  expect(await textIn(await restarted(second), 'prompt')).toBe('pass');
});

describe.each([
  ['Odds', 'chooseOddsGame', ['go', 'odds'], 'odds'],
  ['Check', 'chooseCheckGame', ['go', 'check'], 'check'],
  ['the rule sheet', 'chooseSheetGame', ['showRuleSheet'], 'rules'],
  ['Set up', 'editSetupRules', ['showDialog', 'setup'], 'setupForm'],
])('the house rules in %s', (_name, edit, show, part) => {
  const formIn = (arcade) => arcade.view[part].rulesForm;

  test('outlast a quit as they were typed, for each game', async () => {
    const first = await startHost();
    await first.request(edit, { game: 'football', typed: { start: '36' } });
    await first.request(edit, { game: 'football', typed: { downs: '3' } });
    await first.request(edit, { game: 'bunco', typed: { rounds: '99' } });

    const second = await restarted(first);
    await second.request(...show);
    expect(formIn(second)).toMatchObject({ game: 'bunco', rules: { rounds: '99' }, problem: { fields: ['rounds'] } });
    await second.request(edit, { game: 'football' });
    const { rules, problem } = formIn(second);
    expect([rules, problem]).toEqual([{ start: '36', downs: '3' }, undefined]);
  });
});

test('Set up starts what it held before a quit, once', async () => {
  const first = await startHost();
  await first.request('newGame', 'football');
  await first.request('editSetupRules', { game: 'football', typed: { start: '40' } });
  await first.request('editSetupBox', { field: 'outcomes', text: '6' });

  const second = await restarted(first);
  await second.request('visitGame', 'football');
  await second.request('showDialog', 'setup');
  await Promise.all([second.request('startFromSetup'), second.request('startFromSetup')]);
  await second.type('r');
  expect(second.log.join()).toContain('Ball on the 34');
  expect(await second.history()).toHaveLength(1);
  await second.request('showDialog', 'setup');
  expect(second.view.setupForm.outcomes).toBe('');
});

test('simulations outlast a quit under their own rules, until they are cleared', async () => {
  const first = await startHost();
  await first.request('go', 'odds');
  await first.request('chooseStrategy', 'coin');
  await first.request('simulate', { games: '200', seed: 'period 3' });
  await vi.waitFor(() => expect(first.view.odds.simulations.at(-1).status).toBe('done'));
  const { simulations } = first.view.odds;
  await first.request('chooseOddsGame', { game: 'football', typed: { downs: '3' } });

  const second = await restarted(first);
  await second.request('go', 'odds');
  expect(second.view.odds).toMatchObject({ strategy: 'coin', simulations: [], form: { seed: 'period 3' } });
  await second.request('chooseOddsGame', { game: 'football', rules: {} });
  expect(second.view.odds.simulations).toEqual(simulations);

  const third = await restarted(second);
  await third.request('go', 'odds');
  expect(third.view.odds.simulations).toEqual(simulations);
  await third.request('clearSimulations');

  const fourth = await restarted(third);
  await fourth.request('go', 'odds');
  expect(fourth.view.odds.simulations).toEqual([]);
});

test("a teacher's stored rules outlast a spell with Keep my games off", async () => {
  const first = await startHost();
  await first.request('chooseOddsGame', { game: 'bunco', typed: { rounds: '2' } });
  await first.host.close();
  await first.request('changeSettings', { keepGames: false });
  const second = await restarted(first);
  await second.request('chooseOddsGame', { game: 'football' });
  await second.request('changeSettings', { keepGames: true });
  const third = await restarted(second);
  await third.request('go', 'odds');
  await third.request('chooseOddsGame', { game: 'bunco' });
  expect(third.view.odds.houseRules).toBe('rounds=2');
});

test('a stored file that has erased lines and replaced rules in it still gives its forms and lines', async () => {
  const first = await startHost();
  const football = { rules: { downs: '3' }, replaced: { start: '36' }, isFollowed: true };
  const stored = {
    'erased/scores': [['Ada 7']],
    'odds rules': { game: 'football', byGame: { football } },
    'play/prompt': { text: 'ru', isLeft: true },
  };
  writeFileSync(fileOf(first), JSON.stringify(stored));
  const second = await restarted(first);
  await second.request('go', 'odds');
  expect(second.view.odds).toMatchObject({ houseRules: 'downs=3', classScores: [] });
  expect(second.view.odds.rulesForm.presets.map(({ name }) => name)).not.toContain('As I typed them');
  expect(await textIn(second, 'prompt')).toBe('ru');
});
