/** Puts on battles of our own choosing, once the program's questions are known. */
import { guessesFor } from '../../../check/reading/guesses';
import {
  isAnswer,
  isText,
  recentLines,
  type Entry,
  type GameRecord,
  type Program,
  type Text,
} from '../../../check/running/records';
import { withWholeSentences } from '../../../check/reading/prose';
import type { Script } from '../../../check/report';
import { itemAt } from '../../../engine/lists';
import { BOTH, decide, JUDGES, type Contestant, type Pair, type Rules, type Verdict, type Who } from '../rules';
import { comesAfterTheBattle, type Slot } from './interview';
import { countScores, inBlocks, type Roles } from './roles';

const MOST_SURPRISES = 4;

export interface Battle {
  contestants: Pair<Contestant>;
  verdict: Verdict;
  record: GameRecord;
  /** Whether it took every answer, and came to an end. */
  isWhole: boolean;
  /** What was printed after the last answer about the contestants. */
  finale: Text[];
}

export interface Casting {
  slots: Slot[];
  roles: Roles;
  lineOwners: Who[];
  scoreOwners: Who[];
  seed: number;
}

export const typedScores = ({ roles }: Casting) => countScores(roles.scores) / 2;

function answersFor(
  { roles, lineOwners, scoreOwners }: Casting,
  contestants: Pair<Contestant>,
  write: (score: number) => string,
): Map<Slot, string> {
  const answers = new Map<Slot, string>();
  const give = (slots: Slot[], owners: Who[], answerOf: (contestant: Contestant, turn: number, slot: Slot) => string) =>
    slots.forEach((slot, index) => {
      const who = itemAt(owners, index);
      answers.set(
        slot,
        answerOf(contestants[who], owners.slice(0, index).filter((owner) => owner === who).length, slot),
      );
    });
  give(roles.names, inBlocks(roles.names.length), ({ name }) => name);
  give(roles.ages, inBlocks(roles.ages.length), ({ age }) => String(age));
  give(roles.lines, lineOwners, ({ lines }, turn) => itemAt(lines, turn));
  give(roles.scores, scoreOwners, ({ scores }, turn, { separator }) =>
    separator ? scores.map(write).join(separator) : write(itemAt(scores, turn)),
  );
  return answers;
}

/** Questions that come up only in some battles, such as a pause before the bonus, get a likely answer. */
export async function putOn(
  program: Program,
  casting: Casting,
  contestants: Pair<Contestant>,
  rules: Rules,
  write: (score: number) => string = String,
): Promise<Battle> {
  const { slots, seed } = casting;
  const answers = answersFor(casting, contestants, write);
  let [next, surprises, given, finaleAt] = [0, 0, 0, 0];
  let isOver = false as boolean;

  const record = await program.play(seed, (question, soFar) => {
    const at = slots.findIndex((slot, index) => index >= next && (slot.site === question.site || answers.has(slot)));
    const slot = slots[at];
    if (slot?.site === question.site) {
      next = at + 1;
      if (answers.has(slot)) [given, finaleAt] = [given + 1, soFar.length];
      return { text: answers.get(slot) ?? slot.answer };
    }
    const lines = recentLines(soFar);
    const isAskedAgain = [...answers.keys()].some(({ site }) => site === question.site);
    isOver = given === answers.size && comesAfterTheBattle(question, lines, slots);
    const guess = guessesFor(question, lines).filter((text) => !/\d/.test(text))[surprises++];
    return isOver || isAskedAgain || question.reader !== 'line' || surprises > MOST_SURPRISES
      ? undefined
      : { text: guess ?? '' };
  });

  if (isOver) record.ending = { kind: 'finished' };
  const asked = withWholeSentences(record.entries.slice(0, finaleAt));
  record.entries = [...asked, ...withWholeSentences(record.entries.slice(finaleAt))];
  const finale = record.entries
    .slice(asked.length)
    .filter(isText)
    .filter(({ text }) => text.trim() !== '');
  return {
    contestants,
    verdict: decide(contestants, rules),
    record,
    isWhole: given === answers.size && record.ending.kind === 'finished',
    finale,
  };
}

/** All that was printed after the first of these answers was typed. */
export function printedAfter({ record: { entries } }: Battle, answers: string[]): Text[] {
  const isOne = (entry: Entry) => isAnswer(entry) && answers.includes(entry.text);
  return entries.slice(entries.findIndex(isOne) + 1).filter(isText);
}

export function scriptOf({ contestants }: Battle): Script {
  const answers = [
    ...contestants.flatMap(({ name, age }) => [name, age]),
    ...contestants.flatMap(({ lines }) => lines),
    ...BOTH.flatMap((who) => contestants[who].scores.slice(0, JUDGES).map((score) => Number(score.toFixed(2)))),
  ];
  return { answers: answers.map(String), outcomes: [] };
}
