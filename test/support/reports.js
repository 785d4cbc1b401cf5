/** Made-up reports, for tests of what is done with a report. */
import { overallVerdict } from '../../main/check/report';
import { checkedRules } from '../../main/check/rule-names';
import { games } from '../../main/games/registry';

export const gameCalled = (id) => games.find((game) => game.id === id);

/** Every rule of Bunco is followed, but for those in `findings`, which are verdicts or parts of a finding. */
export function reportOn(student, findings = {}, rest = {}) {
  const rules = checkedRules(gameCalled('bunco')).map((rule) => {
    const given = findings[rule] ?? 'followed';
    return { rule, why: `About ${rule}.`, ...(typeof given === 'string' ? { verdict: given } : given) };
  });
  const sources = [{ name: 'game.py', text: `print("${student}")\n` }];
  return { student, game: 'bunco', games: 10, verdict: overallVerdict(rules), notes: [], rules, sources, ...rest };
}
