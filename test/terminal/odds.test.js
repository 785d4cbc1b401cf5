import { expect, test } from 'vitest';
import { homeroom } from './command';

test('odds prints readable tables', () => {
  expect(homeroom('odds football').stdout).toMatch(/Best play +63\.021927%\nAlways pass +61\.632099%/);
  expect(homeroom('odds bunco').stdout).toMatch(/Mean score 7\.550000[^]*\n +0 +2\.9401% +100\.0000%/);
});

test('odds --json gives every strategy, or the whole distribution, under house rules', () => {
  const [{ win }] = homeroom('odds football --json --rule start=3 --rule downs=1').json;
  expect(win).toEqual({ best: 0.5, pass: 0.5, run: 0.5, coin: 0.5 });
  const [{ mean, sd, distribution }] = homeroom('odds bunco --json --rule rounds=1').json;
  expect([mean, sd, distribution[0]]).toEqual(
    [7.55 / 6, 6.6746098513 / Math.sqrt(6), 120 / 216].map((n) => expect.closeTo(n, 9)),
  );
});

test('simulate plays a million games with best play, unless told otherwise', () => {
  const [result] = homeroom('simulate football --json --seed x').json;
  expect(result).toMatchObject({ games: 1_000_000, strategy: 'best', seconds: expect.any(Number) });
  expect(result.winRate).toBeCloseTo(0.6302, 2);
  expect(homeroom('simulate football --strategy run --seed x').stdout).toMatch(/Always run[^]*Win rate: 30\.\d{3}%/);
});

test('the same seed gives the same totals on any number of threads, and in every release', () => {
  const meanOn = (threads) =>
    homeroom(`simulate bunco --json --games 5,000,000 --seed x --threads ${threads}`).json[0].mean;
  const alone = meanOn(1);
  expect([meanOn(2), meanOn(5)]).toEqual([alone, alone]);
  expect(alone).toMatchInlineSnapshot(`7.5527254`);
  expect(
    homeroom('simulate football --json --games 1e5 --seed x --strategy coin').json[0].winRate,
  ).toMatchInlineSnapshot(`0.47617`);
});
