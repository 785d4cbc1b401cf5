/** The rule that the higher final score is named the winner. */

import { BOTH, type Who } from '../rules';
import { isPlain, winnersInWords, type Announced, type Announcement } from './announcement';
import type { Battle } from './battles';
import { holdTo, type Fault, type Judging, type Test } from './confirm';
import { NAMES } from './contestants';
import { meanOf, showing } from './numbers';
import { mentionedIn, SAYS, wordingOf } from './words';

const UNCLEAR = "It isn't clear from the words whom the program names as the winner. Read this ending yourself.";

function describeResult(battle: Battle, said?: Announced): string {
  const { contestants, verdict } = battle;
  const sides = BOTH.map((who) => {
    const { ageBonus } = verdict.tallies[who];
    const [average, final] = [0, ageBonus].map((more) => showing(battle, meanOf(battle, who) + more)[0]?.digits);
    const bonus = ageBonus ? ` and gets ${ageBonus} more` : '';
    const score = average ? `averages ${average}${bonus}` : final ? `ends on ${final}` : `has a score that isn't shown`;
    return `${NAMES[who]}, ${contestants[who].age}, ${score}`;
  });
  const announced = said ? (said.who === 'tie' ? 'called it a tie' : `named ${NAMES[said.who]}`) : 'named no winner';
  return `${sides.join('; ')}. So ${NAMES[verdict.winner ?? 0]} wins, but the program ${announced}.`;
}

/** Any handling of a tie is fair, and so is one of a gap too small to print. */
const isDecided = ({ verdict: { tallies } }: Battle) => Math.abs(tallies[0].final - tallies[1].final) > 0.2;

export function wrongResult(battle: Battle, announcement: Announcement): Fault | undefined {
  const said = announcement.read(battle);
  if (!isDecided(battle) || said?.who === battle.verdict.winner) return undefined;
  return { rule: 'winner', why: said ? describeResult(battle, said) : UNCLEAR, entry: said?.line, isDoubtful: !said };
}

/** Whether the lines that follow the scores really name the winner, and not the loser, both or nobody. */
function wrongClearWin(battle: Battle, clear: Battle[], announcement: Announcement): Fault | undefined {
  const winner = battle.verdict.winner ?? 0;
  const telling = announcement.tellingLines(battle).map(({ line }) => line);
  const inWords = winnersInWords(battle);
  const fault = (said: Announced | undefined, isSure: boolean, slip?: string): Fault => ({
    rule: 'winner',
    why: isSure ? describeResult(battle, said) : UNCLEAR,
    entry: said?.line,
    slip,
    isDoubtful: !isSure,
  });
  const loser = inWords.find(({ who }) => who !== winner);

  if (telling.length === 0) {
    if (inWords.length > 0 && !loser) return undefined;
    // It says nothing to this winner that it doesn't say when they lose.
    const wordings = ({ finale }: Battle) => finale.map(wordingOf);
    const isInOrder = (other: Battle) =>
      wordings(other)
        .filter((one) => wordings(battle).includes(one))
        .join() === wordings(battle).join();
    return fault(
      loser,
      clear.some((other) => other.verdict.winner !== winner && isInOrder(other)),
    );
  }

  // The line that should be the other side's alone comes in every battle.
  const isRivalUntold = clear.some((other) => announcement.tellingLines(other).length === 0);
  if (loser && isRivalUntold) return fault(loser, isPlain(loser));
  const tieLine = telling.find((line) => SAYS.tie.test(line.text) && announcement.comesWithATie(line));
  if (tieLine && inWords.length === 0) return fault({ who: 'tie', line: tieLine }, true);

  const names = (who: Who, text: string) => mentionedIn(text).join() === String(who);
  const toldInWords = inWords.filter(({ line }) => telling.includes(line));
  const isPraised =
    telling.some(({ text }) => names(winner, text) && !SAYS.loss.test(text)) ||
    toldInWords.some(({ who }) => who === winner);
  const said = toldInWords.at(-1) ?? (isPraised ? undefined : inWords.at(-1));
  if (said?.who === winner) return undefined;
  if (said) {
    const isAlways = clear.every((one) => winnersInWords(one).at(-1)?.who !== one.verdict.winner);
    return fault(said, !isPraised && isPlain(said), isAlways ? 'plays as if the lower score won' : undefined);
  }

  const line = telling.find(({ text }) => mentionedIn(text).length > 0);
  const isNamed =
    line && ((mentionedIn(line.text)[0] === winner) !== SAYS.loss.test(line.text) || names(winner, line.text));
  return isNamed ? undefined : { ...fault(undefined, false), entry: line };
}

/** An edited program has to be read by its words, since the lines that we learned may be the very slip. */
const notPlainlyRight: Test = (battle) => {
  const named = winnersInWords(battle);
  const isRight = named.length > 0 && named.every(({ who }) => who === battle.verdict.winner);
  return isRight ? undefined : { rule: 'winner', why: UNCLEAR };
};

/** Gives false if the winner can't be read from a battle, so that no result can show a bonus. */
export async function judgeClearWins(judging: Judging, clear: Battle[], announcement: Announcement): Promise<boolean> {
  if (!(await holdTo(judging, clear, (battle) => wrongClearWin(battle, clear, announcement), notPlainlyRight)))
    return false;
  await holdTo(judging, clear, ({ finale }) => {
    const entry = finale.find(({ text }) => SAYS.tie.test(text) && !/\b(no|not|if)\b/i.test(text));
    const why = 'A one-sided battle seems to be called a tie as well as a win.';
    return entry && { rule: 'winner', why, entry, isDoubtful: true };
  });
  return true;
}
