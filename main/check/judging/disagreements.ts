/** Turns the first wrong move of each game into verdicts. Later moves may merely follow from it, and don't count. */
import { bestBy, groupBy } from '../../engine/lists';
import { inGames, type Evidence, type Findings } from './findings';
import type { GameRecord } from '../running/records';

/** Fewer games than this could be a misreading of ours. */
const FEWEST_TO_ACCUSE = 3;
/** One slip can surface under a second rule now and then, so a second finding needs more behind it. */
const SECOND_FINDING = { games: 10, shareOfFirst: 0.2 };

export interface Disagreement<Rule extends string> extends Evidence {
  rule: Rule;
  record: GameRecord;
  /** How far into the game it came. */
  moves: number;
  /** What the program did, and what the rule gives. */
  what: string;
  /** For a reading that isn't sure enough to accuse anyone. */
  isDoubtful?: boolean;
}

export function blame<Rule extends string>(
  findings: Findings<Rule>,
  disagreements: Disagreement<Rule>[],
  games: number,
): void {
  const groups = [...groupBy(disagreements, ({ rule }) => rule).values()];
  const most = bestBy(groups, (group) => group.length);
  for (const group of groups) {
    const sure = group.filter(({ isDoubtful }) => !isDoubtful);
    const isSecond = sure.length >= Math.max(SECOND_FINDING.games, SECOND_FINDING.shareOfFirst * (most?.length ?? 0));
    const isBroken = group === most ? sure.length >= FEWEST_TO_ACCUSE : isSecond;
    const cases = isBroken ? sure : group;
    const shortest = bestBy(cases, ({ moves, record }) => -moves - record.entries.length / 1e6);
    if (!shortest) continue;

    const why = `${shortest.what} This sort of thing happened ${inGames(cases.length, games)}.`;
    const slip = cases.every((other) => other.slip === shortest.slip) ? shortest.slip : undefined;
    if (isBroken) findings.broken(shortest.rule, why, { ...shortest, slip });
    else {
      const doubt = group === most ? 'Look at this game yourself.' : 'That may only follow from another slip.';
      findings.unsure(shortest.rule, `${why} ${doubt}`, { ...shortest, slip: undefined });
    }
  }
}
