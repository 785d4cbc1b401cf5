/** The rule of three fair dice, rolled anew. No test here depends on their order, since a program may sort them. */
import { figure, type Findings } from '../../../check/judging/findings';
import { isText } from '../../../check/running/records';
import { isBeyondLuck } from '../../../check/judging/statistics';
import { distinct } from '../../../engine/lists';
import { percent } from '../../../engine/figures';
import { ALL_ROLLS, type Dice } from '../rules';
import type { Game } from './replay';

const FACES = distinct(ALL_ROLLS.flat());
const FEWEST_ROLLS = 500;
const ENDLESS_REPEATS = 10;

const differentFaces = (dice: Dice) => distinct(dice).length;
const chanceOf = (holds: (dice: Dice) => boolean) => ALL_ROLLS.filter(holds).length / ALL_ROLLS.length;

function testsOf(games: Game[]): { what: string; results: boolean[]; chance: number }[] {
  const rolls = games.flatMap(({ throws }) => throws.map(({ dice }) => dice));
  const pairs = games.flatMap(({ throws }) =>
    throws.slice(1).map(({ dice }, index) => ({ dice, before: throws[index]?.dice ?? dice })),
  );
  const ofRolls = (what: string, holds: (dice: Dice) => boolean) => ({
    what: `rolls ${what}`,
    results: rolls.map(holds),
    chance: chanceOf(holds),
  });
  const sharesAFace = (before: Dice) => (dice: Dice) => dice.some((face) => before.includes(face));
  return [
    ...FACES.map((face) => ({
      what: `dice showed a ${face}`,
      results: rolls.flat().map((die) => die === face),
      chance: 1 / FACES.length,
    })),
    ofRolls('were three of a kind', (dice) => differentFaces(dice) === 1),
    ofRolls('had three different faces', (dice) => differentFaces(dice) === 3),
    {
      what: 'rolls kept a face from a roll of three different ones',
      results: pairs
        .filter(({ before }) => differentFaces(before) === 3)
        .map(({ before, dice }) => sharesAFace(before)(dice)),
      chance: chanceOf(sharesAFace([1, 2, 3])),
    },
  ];
}

export function judgeDice(games: Game[], findings: Findings<'dice'>): void {
  const throws = games.flatMap(({ record, throws: some }) =>
    some.map((thrown, index) => ({ ...thrown, record, index })),
  );
  const site = throws[0]?.from.site;

  const strays = throws.filter(({ dice }) => dice.some((face) => !FACES.includes(face)));
  const stray = strays.find(({ index }) => index === 0) ?? strays[0];
  if (stray) {
    const why = `It rolled ${stray.dice.join(', ')}, and ${figure(strays.length)} of ${figure(throws.length)} rolls had such a face. A die goes from 1 to 6.`;
    return findings.broken('dice', why, {
      record: stray.record,
      entry: stray.entries.find(isText),
      site: stray.from.site,
    });
  }

  const stuck = throws.find(
    ({ index }, at) =>
      index >= ENDLESS_REPEATS &&
      distinct(throws.slice(at - ENDLESS_REPEATS, at + 1).map(({ dice }) => dice.join())).length === 1,
  );
  if (stuck) {
    const why = `It rolled ${stuck.dice.join(', ')} over and over. The dice are rolled anew for every roll.`;
    return findings.broken('dice', why, {
      record: stuck.record,
      entry: stuck.entries.find(isText),
      site: stuck.from.site,
    });
  }

  const failed = testsOf(games)
    .map((test) => ({ ...test, hits: test.results.filter(Boolean).length }))
    .filter(({ hits, results, chance }) => isBeyondLuck(hits, results.length, chance));
  const worst = failed.find(({ hits }) => hits === 0) ?? failed[0];
  if (worst) {
    const { what, hits, results, chance } = worst;
    const slip = what.endsWith('a 6') && hits === 0 ? 'plays as if the top of the range were left out' : undefined;
    return findings.broken(
      'dice',
      `${figure(hits)} of ${figure(results.length)} ${what}. With three fair dice, rolled anew, it would be about ${percent(chance, 0)}.`,
      { site, slip },
    );
  }
  if (throws.length >= FEWEST_ROLLS)
    findings.followed('dice', `${figure(throws.length)} rolls looked like three fair dice, rolled anew.`);
}
