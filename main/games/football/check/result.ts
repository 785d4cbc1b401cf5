/** The rule that a win and a loss are each announced. */
import { blame, type Disagreement } from '../../../check/judging/disagreements';
import { figure, type Findings } from '../../../check/judging/findings';
import type { Text } from '../../../check/running/records';
import type { Rules } from '../rules';
import { resultOf, SAYS_LOST, SAYS_WON, type Announcements } from './announcements';
import type { Moment } from './replay';
import { disagreementAt } from './words';

const sayOnly = (lines: Text[], words: RegExp, opposite: RegExp) =>
  lines.some(({ text }) => opposite.test(text)) ? undefined : lines.find(({ text }) => words.test(text));

function faultIn(
  final: Moment,
  announcements: Announcements,
  rules: Rules,
): Disagreement<'result' | 'touchdown'> | undefined {
  const [winLines, lossLines] = [announcements.linesFor('won', final), announcements.linesFor('lost', final)];
  if (resultOf(final) === 'lost') {
    const boast = sayOnly([...lossLines, ...winLines], SAYS_WON, SAYS_LOST);
    if (boast) return disagreementAt(final, 'result', 'That loses the game, but the program announced a win.', boast);
    return lossLines.length > 0
      ? undefined
      : disagreementAt(
          final,
          'result',
          'That loses the game, but nothing said so that a win or another play would not have.',
        );
  }

  if (winLines.length === 0 && lossLines.length > 0) {
    const slip =
      final.play.before.down === rules.downs ? 'plays as if running out of downs came before the touchdown' : undefined;
    return {
      ...disagreementAt(final, 'touchdown', 'That is a touchdown, but the program announced a loss.', lossLines[0]),
      slip,
    };
  }
  const regret =
    lossLines.find(({ text }) => SAYS_LOST.test(text)) ??
    winLines.find(({ text }) => SAYS_LOST.test(text) && !winLines.some((line) => SAYS_WON.test(line.text)));
  if (regret) return disagreementAt(final, 'result', 'That wins the game, but the program announced a loss.', regret);
  return winLines.length > 0
    ? undefined
    : disagreementAt(
        final,
        'result',
        'That wins the game, but nothing said so that a loss or another play would not have.',
      );
}

/** `agreeing` are the last plays of the drives in which nothing else went wrong. */
export function judgeResult(
  agreeing: Moment[],
  announcements: Announcements,
  rules: Rules,
  doubts: { games: number; isLogicWrong: boolean; isSure: boolean },
  findings: Findings<'result' | 'touchdown'>,
): void {
  const wins = agreeing.filter((final) => resultOf(final) === 'won').length;
  const losses = agreeing.length - wins;
  const faults = agreeing.flatMap((final) => faultIn(final, announcements, rules) ?? []);
  // Where the rules of play are wrong, a few drives end on the right play for the wrong reason.
  const isDoubtful = !doubts.isSure || (doubts.isLogicWrong && 2 * faults.length < Math.min(wins, losses));
  if (wins === 0 || losses === 0) return findings.followedIn(0, 'result', '', wins === 0 ? 'A win' : 'A loss');
  if (!doubts.isLogicWrong || !isDoubtful)
    blame(
      findings,
      faults.map((fault) => ({ ...fault, isDoubtful })),
      doubts.games,
    );
  findings.followed('result', `${figure(wins)} wins and ${figure(losses)} losses were announced.`);
}
