/** The changed rules that alter when a drive ends. */
import type { Model, Variant } from '../../../check/judging/exam';
import { range } from '../../../engine/lists';
import { count } from '../../../engine/words';
import { FARTHEST_SPOT, yardsToGo, type Rules, type Situation } from '../rules';
import { modelOf, type Facts, type Move } from './model';

const MOST_DOWNS = 8;
const LONGEST_DISTANCE = 24;

export function variantsOf({ opening: { rules, situation } }: Model<Move, Facts>): Variant<Move, Facts>[] {
  const asIf = (rule: string, what: string, changes: Partial<Rules>, opening?: Partial<Situation>) => ({
    ...modelOf({ ...rules, ...changes }, { down: situation.down, ...opening }),
    rule,
    slip: `plays as if ${what}`,
    // One yard more plays just like a line that has to be passed, and not just reached.
    needsNumbers: changes.start === rules.start + 1 || changes.distance === rules.distance + 1,
  });
  return [
    ...range(1, MOST_DOWNS).map((downs) => asIf('downs', `there were ${count(downs, 'down')}`, { downs })),
    ...range(1, FARTHEST_SPOT).map((start) =>
      asIf('start', `the drive started ${count(start, 'yard')} from the goal line`, { start }),
    ),
    ...range(1, LONGEST_DISTANCE).map((distance) =>
      asIf('first-down', `a first down took ${count(distance, 'yard')}`, { distance }),
    ),
    ...[0, 2].map((down) => asIf('start', `the drive started on down ${down}`, {}, { down })),
    ...range(1, rules.start)
      .filter((toGo) => toGo !== yardsToGo(situation))
      .map((toGo) => asIf('start', `the drive started with ${toGo} to go`, {}, { lineToGain: rules.start - toGo })),
  ];
}
