/** Looks for a changed rule that the program plays by. Finding one is both the diagnosis and the way to judge the rest. */
import { bestBy, range } from '../../../engine/lists';
import { count } from '../../../engine/words';
import { FARTHEST_SPOT, type Rules } from '../rules';
import type { Drive } from './drives';
import { partsWays, replay, type Model } from './replay';
import { Scoreboard } from './scoreboard';

const DRIVES_TO_SIFT = 80;
const DRIVES_TO_TRY = 400;
const FINALISTS = 4;
const MOST_DOWNS = 8;
const LONGEST_DISTANCE = 24;

export interface Variant extends Model {
  rule: 'start' | 'downs' | 'first-down';
  slip: string;
}

function variantsOf(rules: Rules): Variant[] {
  const asIf = (rule: Variant['rule'], what: string, changes: Partial<Rules>, opening?: Model['opening']): Variant => ({
    rule,
    slip: `plays as if ${what}`,
    rules: { ...rules, ...changes },
    opening,
  });
  const distances = range(1, LONGEST_DISTANCE);
  return [
    ...range(1, FARTHEST_SPOT).map((start) =>
      asIf('start', `the drive started ${count(start, 'yard')} from the goal line`, { start }),
    ),
    ...range(1, MOST_DOWNS).map((downs) => asIf('downs', `there were ${count(downs, 'down')}`, { downs })),
    ...distances.map((distance) => asIf('first-down', `a first down took ${count(distance, 'yard')}`, { distance })),
    ...[0, 2].map((down) => asIf('start', `the drive started on down ${down}`, {}, { down })),
    ...range(1, rules.start).map((toGo) =>
      asIf('start', `the drive started with ${toGo} to go`, {}, { lineToGain: rules.start - toGo }),
    ),
  ];
}

const misfits = (drives: Drive[], model: Model) =>
  drives.filter((drive) => replay(drive, model).some(partsWays)).length;

function support(drives: Drive[], model: Model): { all: number; spots: number } {
  const games = drives.map((drive) => replay(drive, model));
  const scoreboard = new Scoreboard(games, model.rules);
  return { all: scoreboard.countRight(games), spots: scoreboard.countRight(games, ['spot']) };
}

/** It has to explain when most of the wrong drives end, and agree with more of the printed numbers. */
export function findVariant(all: Drive[], rules: Rules): Variant | undefined {
  const drives = all.slice(0, DRIVES_TO_TRY);
  const wrong = misfits(drives, { rules });
  if (wrong === 0) return undefined;

  const base = support(drives, { rules });
  const finalists = variantsOf(rules)
    .map((variant) => ({ variant, wrong: misfits(drives.slice(0, DRIVES_TO_SIFT), variant) }))
    .sort((one, other) => one.wrong - other.wrong)
    .slice(0, FINALISTS)
    .map(({ variant }) => ({ variant, wrong: misfits(drives, variant) }))
    .filter((finalist) => finalist.wrong <= wrong / 2)
    .map((finalist) => ({ ...finalist, ...support(drives, finalist.variant) }))
    // A start one yard back plays just like a goal line that has to be passed. Only a printed spot tells them apart.
    .filter(
      ({ variant, all, spots }) => all >= base.all && (variant.rules.start !== rules.start + 1 || spots > base.spots),
    );
  return bestBy(finalists, (finalist) => finalist.all - finalist.wrong)?.variant;
}
