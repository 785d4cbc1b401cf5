/** Holds battles to a rule, and accuses only when a fresh battle shows the same slip. */
import type { Findings } from '../../../check/judging/findings';
import type { Blank } from '../../../check/reading/habits';
import type { Entry, Program, Site } from '../../../check/running/records';
import { answerTo, play, type Battle, type Setup } from './battles';
import { afresh } from './contestants';

/** Enough to tell a mend from an edit that only moves the slip elsewhere. */
const MOST_RIGHT_BATTLES = 10;

export type Rule = 'questions' | 'show' | 'average' | 'age-bonus' | 'winner' | 'bonus-explained';

export interface Fault {
  rule: Rule;
  why: string;
  entry?: Entry;
  /** The line to edit, where it is known. */
  site?: Site;
  slip?: string;
  /** For what only a person can settle. */
  isDoubtful?: boolean;
}

/** Gives undefined for a battle that is right. */
export type Test = (battle: Battle) => Fault | undefined;

export interface Judging {
  setup: Setup;
  findings: Findings<Rule>;
}

function firstBlanksOf(rule: Rule, { roles }: Setup): Blank[] {
  if (rule === 'questions' || rule === 'show') return roles.names;
  return rule === 'average' || rule === 'winner' ? roles.scores : roles.ages;
}

/** Says the first fault that `test` finds, a sure one before a doubtful one. True if there was none. */
export async function holdTo(
  { setup, findings }: Judging,
  battles: Battle[],
  test: Test,
  testOnceMended = test,
): Promise<boolean> {
  const faults = battles.flatMap((battle) => {
    const fault = test(battle);
    return fault ? { battle, ...fault } : [];
  });
  const found = faults.find(({ isDoubtful }) => !isDoubtful) ?? faults[0];
  if (!found) return true;

  const { battle, rule, why, entry, site, slip, isDoubtful } = found;
  const { record, matchup } = battle;
  const evidence = { record, entry, site };
  const fresh = isDoubtful ? undefined : await play(setup, afresh(matchup));
  const again = fresh?.isWhole === battle.isWhole ? test(fresh) : undefined;
  if (again?.rule !== rule || again.isDoubtful) {
    findings.unsure(rule, isDoubtful ? why : `${why} A second battle like it didn't show the same.`, evidence);
    return false;
  }

  const right = battles.filter((one) => !faults.some((fault) => fault.battle === one)).slice(0, MOST_RIGHT_BATTLES);
  const isMendedIn = async (edited: Program) => {
    const onEdited = { ...setup, player: setup.player.on(edited), records: [] };
    for (const sides of [matchup, afresh(matchup), ...right.map((one) => one.matchup)]) {
      const replayed = await play(onEdited, sides);
      if (!replayed.isWhole || testOnceMended(replayed)) return false;
    }
    return true;
  };
  const { entries } = record;
  const start = answerTo(record, firstBlanksOf(rule, setup));
  const isMissing = !entry || rule === 'show' || rule === 'questions';
  const during = {
    from: start ? entries.indexOf(start) : 0,
    to: isMissing ? entries.length : entries.indexOf(entry) + 1,
  };
  // With the line to edit known, there is nothing to search for.
  const lead = site ? undefined : { during, right: right.map((one) => one.record), isMendedIn };
  findings.broken(rule, why, { ...evidence, slip: again.slip === slip ? slip : undefined, lead });
  return false;
}
