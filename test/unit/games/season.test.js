import { describe, expect, test } from 'vitest';
import { sum } from '../../../main/engine/lists';
import { exactOdds } from '../../../main/engine/odds/exact-odds';
import { explore } from '../../../main/engine/odds/graph';
import { readSavedGame, TooNew, writeSavedGame } from '../../../main/engine/saved-game';
import { SYMBOLS } from '../../../main/engine/luck';
import { football } from '../../../main/games/football';
import { games, playable } from '../../../main/games/registry';
import { readResultCode } from '../../../main/games/season/codes';
import { LEAGUE, OPENER } from '../../../main/games/season/opponents';
import { rank } from '../../../main/games/season/ranking';
import { partsOf } from '../../../main/games/season/review';
import { readStandings } from '../../../main/games/season/standings';
import { bestPlay, patterned, playSeason, SEED } from '../../support/seasons';

const chancesAgainst = ({ rules }) => exactOdds(explore(football, rules)).win;

describe('the league', () => {
  test.each([OPENER, ...LEAGUE])('best play beats the $name 35% to 85% of the time', (opponent) => {
    const { best } = chancesAgainst(opponent);
    expect(best).toBeGreaterThanOrEqual(0.35);
    expect(best).toBeLessThanOrEqual(0.85);
  });

  test('calls are worth at least 1.2 drives, even against the nine where they matter least', () => {
    const leads = LEAGUE.map(chancesAgainst).map(({ best, run, pass }) => best - Math.max(run, pass));
    expect(sum(leads.sort((one, other) => one - other).slice(0, 9))).toBeGreaterThanOrEqual(1.2);
  });
});

describe('a season', () => {
  test('has opponents, luck and codes that are fixed for good', () => {
    const { game, ...end } = playSeason(bestPlay);
    expect({ ...end, opponents: game.state.played.map(({ opponent }) => opponent.name) }).toMatchInlineSnapshot(`
      {
        "cost": 0,
        "opponents": [
          "Handout High Hornets",
          "Maple Ridge Moose",
          "Harbor Herons",
          "Prairie Bison",
          "Copper Creek Owls",
          "Summit Goats",
          "Northgate Narwhals",
          "Foxglove Falcons",
          "Old Mill Wolves",
          "Capital Comets",
        ],
        "result": "RS78D0-H7553Y-C7CVY",
        "season": "S6-BCDFGH",
        "type": "end",
        "won": 6,
      }
    `);
  });

  test('gives a drive the same luck, whatever was called in the drives before it', () => {
    const lastDrive = (early) =>
      playSeason((game) => (game.state.played.length < 9 ? early : 'pass')).game.state.played[9].plays;
    expect(lastDrive('run')).toEqual(lastDrive('pass'));
  });

  test('has parts that add up, as shown, to the drives won', () => {
    for (let number = 0; number < 20; number++) {
      const parts = partsOf(playSeason(patterned(number * 199)).game.state.played);
      const [expected, calls, luck, won] = parts.map(({ value }) => Number(value.replace('−', '-')));
      expect(expected + calls + luck).toBeCloseTo(won, 9);
    }
  });

  test('opens from its file, which a release without seasons takes for a newer one', () => {
    const { game } = playSeason(bestPlay);
    const text = writeSavedGame({ playthrough: game, started: '2026-01-05T09:00:00.000Z' });
    expect(readSavedGame(playable, text).playthrough.answers).toEqual(game.answers);
    expect(() => readSavedGame(games, text)).toThrow(TooNew);
  });
});

describe('a result code', () => {
  test('has at most 32 characters', () => {
    for (let number = 0; number < 60; number++) {
      const { result } = playSeason(number % 3 ? patterned(number * 67) : bestPlay, `season ${number}`);
      expect(result.length).toBeLessThanOrEqual(32);
    }
  });

  test('fails its check with any one symbol wrong, or any two neighbours swapped', () => {
    const code = playSeason(bestPlay).result.replaceAll('-', '');
    const slips = [...code].flatMap((symbol, at) => [
      ...[...SYMBOLS].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
      code.slice(0, at) + code.charAt(at + 1) + symbol + code.slice(at + 2),
    ]);
    expect(readResultCode(code)).toBeDefined();
    expect(slips.filter((slip) => slip !== code && readResultCode(slip))).toEqual([]);
  });
});

describe('standings', () => {
  const [ada, bo] = [playSeason(bestPlay), playSeason(() => 'pass')];

  test('rank by calls or by wins, and level rows share a place', () => {
    const students = [
      { name: 'lucky', won: 9, cost: 1 },
      { name: 'wise', won: 5, cost: 0.1 },
      { name: 'twin', won: 5, cost: 0.101 },
    ];
    const places = (order) => rank({ students, yardsticks: [] }, order).map(({ place, name }) => `${place} ${name}`);
    expect(places('calls')).toEqual(['1 wise', '1 twin', '3 lucky']);
    expect(places('wins')).toEqual(['1 lucky', '2 wise', '2 twin']);
  });

  test('stand beside three yardsticks on the same luck', () => {
    const yardstick = (name, { won, cost }) => ({ name, won, cost });
    expect(readStandings(SEED, '').yardsticks).toEqual([
      yardstick(
        'Always run',
        playSeason(() => 'run'),
      ),
      yardstick('Always pass', bo),
      yardstick('Best play', ada),
    ]);
  });
});
