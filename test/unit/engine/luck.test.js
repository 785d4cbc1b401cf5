import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw, shortSeed, splitMix64 } from '../../../main/engine/luck';
import { possibleYards } from '../../../main/games/football/rules';
import '../../support/arbitraries';
import { play } from '../../support/games';
import { RAP_SHEET } from '../../support/samples';

// Codes are on worksheets. If one of these fails, the change is wrong, not the test.
describe('pinned', () => {
  test("the generator gives SplitMix64's published outputs", () => {
    expect([0, 1, 2].map((index) => splitMix64(1234567n, index))).toEqual([
      6457827717110365317n,
      3203168211198807973n,
      9817491932198370423n,
    ]);
  });

  test('text gives these seeds', () => {
    expect(['', 'test', 'Period 3', '42', '教室'].map(shortSeed)).toMatchInlineSnapshot(`
      [
        "000000",
        "80GZ3N",
        "WK8RK5",
        "9RPYK9",
        "XN7NQ3",
      ]
    `);
  });

  test('a seed gives these games', () => {
    const drawn = (game, answers) => play(game, answers, { seed: 'Period 3' }).moves.flatMap((move) => move.outcomes);
    const judges = ['1', '1', 'random', '1', '1', 'random'];
    expect(drawn('football', 'rrr').join()).toMatchInlineSnapshot(`"-2,2,7"`);
    expect(drawn('football', 'ppp').join()).toMatchInlineSnapshot(`"0,0,11"`);
    expect(drawn('bunco', 'rrrrrr').join()).toMatchInlineSnapshot(`"325,614,536,643,431,561"`);
    expect(drawn('rap', [...RAP_SHEET, ...judges]).join()).toMatchInlineSnapshot(`"13,46"`);
  });
});

test('any text has a short seed, which is a seed for itself in any letter case', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const seed = shortSeed(text);
      expect(seed).toMatch(/^[0-9B-Z]{6}$/);
      expect(shortSeed(seed.toLowerCase())).toBe(seed);
    }),
  );
});

test.each([
  ['one seed', (index) => ['BCDFGH', index]],
  ['the first draw of many seeds', (index) => [shortSeed(`student ${index}`), 0]],
])('draws match the listed weights, over %s', (_kind, source) => {
  const outcomes = possibleYards('pass', play('football').setup.rules);
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  const draws = 52_000;
  const seen = new Map();
  for (let index = 0; index < draws; index++) {
    const outcome = draw(...source(index), outcomes);
    seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
  }
  const chiSquared = outcomes.reduce((sum, { outcome, weight }) => {
    const expected = (draws * weight) / total;
    return sum + (seen.get(outcome) - expected) ** 2 / expected;
  }, 0);
  // The 99.9th percentile for 13 degrees of freedom.
  expect(chiSquared).toBeLessThan(34.53);
});

test('classmates on one seed share their luck, whatever they call', () => {
  for (let student = 0; student < 200; student++) {
    const [run, pass] = ['r', 'p'].map((call) =>
      Number(play('football', call, { seed: `${student}` }).moves[0].outcomes),
    );
    expect(pass > 0).toBe(run >= 3);
  }
});

test('scripted draws are counted, so the seed takes over where it would have been', () => {
  const plain = play('bunco', 'rr');
  const scripted = play('bunco', 'rr', { outcomes: plain.moves[0].outcomes[0] });
  expect(scripted.moves).toEqual(plain.moves);
});
