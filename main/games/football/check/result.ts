/** The rule that a win and a loss are each announced. Words alone never accuse: "You defeat the Tigers!" is a win. */
import type { Diagnosis } from '../../../check/judging/diagnosis';
import type { Charge, Step } from '../../../check/judging/exam';
import type { Findings } from '../../../check/judging/findings';
import { hasWords } from '../../../check/reading/places';
import type { Text } from '../../../check/running/records';
import { distinct } from '../../../engine/lists';
import { quote } from '../../../engine/words';
import { describePlay } from './charges';
import { Endings, otherOf, resultOf, SAYS_LOST, SAYS_WON, type Result } from './endings';
import { isLastDown, type Facts, type Move } from './model';

const quoted = (line?: Text) => quote(line?.text.trim() ?? '');

function faultIn(step: Step<Move, Facts>, endings: Endings): Charge | undefined {
  const { play, isOver } = step.facts;
  if (!play || !isOver) return undefined;
  const what = describePlay(play);
  const [own, other] = [resultOf(step), otherOf(resultOf(step))];
  const due = `${what} That ${own === 'won' ? 'wins' : 'loses'} the game, but`;
  const isOtherOwn = endings.plain[other].slice(0, 1).every((plain) => endings.ownLines(plain, other).length > 0);

  // Where one ending's words come with both, the game to show is the one in which they don't belong.
  const words = other === 'won' ? SAYS_WON : SAYS_LOST;
  const shared = isOtherOwn ? undefined : endings.closingLines(step).find(({ text }) => words.test(text));
  const wrong = shared ?? endings.announcing(step, other);
  if (wrong) {
    const isOnlyThat = !shared && !endings.announcing(step, own);
    const slip =
      isOnlyThat && own === 'won' && isLastDown(step.facts)
        ? 'plays as if running out of downs came before the touchdown'
        : undefined;
    const why = `${due} it ${isOnlyThat ? '' : 'also '}printed ${quoted(wrong)}, as it does when the game is ${other}.`;
    return {
      rule: isOnlyThat ? 'touchdown' : 'result',
      why,
      slip,
      entry: wrong,
      isMissing: false,
      suspects: shared && [shared.site],
    };
  }
  if (endings.ownLines(step, own).length > 0) return undefined;
  const [closing] = endings.closingLines(step).filter(hasWords);
  const said = closing
    ? `it printed only ${quoted(closing)}, as it does when the game is ${other}`
    : "the program didn't say so";
  return { rule: 'result', why: `${due} ${said}.`, entry: closing };
}

export async function judgeResult(diagnosis: Diagnosis<Move, Facts>, findings: Findings): Promise<void> {
  const endings = new Endings(diagnosis.comparison.agreed);
  // A game with the other ending's words in it shows the slip better than one that only lacks its own.
  const isMisplaced = (step: Step<Move, Facts>) => faultIn(step, endings)?.isMissing === false;
  const finals = distinct([...endings.finals.filter(isMisplaced), ...endings.finals]);
  await diagnosis.reportFirst(finals, (step) => faultIn(step, endings));

  const wordsFor = (result: Result, meant: RegExp) => {
    const [step] = endings.plain[result];
    const lines = step ? endings.ownLines(step, result) : [];
    return lines.find(({ text }) => meant.test(text)) ?? lines.find(hasWords) ?? lines[0];
  };
  const [won, lost] = [wordsFor('won', SAYS_WON), wordsFor('lost', SAYS_LOST)];
  const why = `A win ends with ${quoted(won)}, and a loss with ${quoted(lost)}.`;
  const saysOnly = (line: Text | undefined, words: RegExp, others: RegExp) =>
    line && words.test(line.text) && !others.test(line.text);
  if (
    won &&
    lost &&
    (saysOnly(won, SAYS_LOST, SAYS_WON) || saysOnly(lost, /\byou(?: have|'ve)? (?:win|won)\b/i, /\b(not|n't|if)\b/i))
  )
    findings.unsure('result', `${why} Read them, since they may be the wrong way round.`, {
      record: endings.plain.won[0]?.game.record,
      entry: won,
    });
  findings.followedIn(Number(Boolean(won && lost)), 'result', why, won ? 'A loss' : 'A win');
}
