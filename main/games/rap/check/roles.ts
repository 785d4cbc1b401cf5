/** Works out which of a program's questions is which name, age, line and score. */
import { isText } from '../../../check/running/records';
import { findLast, range } from '../../../engine/lists';
import { JUDGES, type Who } from '../rules';
import { ASKS, lettersOf, mentionedIn } from './hints';
import type { Interview, Slot } from './interview';

const LINES = 4;
/** Of both contestants together: with a drawn third judge, and without. */
export const SCORE_COUNTS = [2 * (JUDGES - 1), 2 * JUDGES];

export interface Roles {
  names: Slot[];
  ages: Slot[];
  lines: Slot[];
  scores: Slot[];
}

export const countScores = (scores: Slot[]) => scores.length * (scores[0]?.separator ? JUDGES : 1);

/** The first of these lists that has a right length, or else the last. */
const firstWith = (isRight: (slots: Slot[]) => boolean, ...lists: Slot[][]) =>
  lists.find(isRight) ?? lists.at(-1) ?? [];

function findAges(slots: Slot[], numbers: Slot[]): Slot[] {
  const half = numbers.length / 2;
  const [first, second, endOfHalf, startOfHalf] = [numbers[0], numbers[1], numbers[half - 1], numbers[half]];
  const between = endOfHalf && startOfHalf ? slots.slice(slots.indexOf(endOfHalf), slots.indexOf(startOfHalf)) : [];
  const goesByContestant = between.some(({ kind }) => kind === 'text');
  const hinted = numbers.filter(({ prompt }) => ASKS.age.test(prompt) && !ASKS.official.test(prompt));
  const unscored = numbers.filter(({ prompt }) => !ASKS.score.test(prompt));
  const byOrder = [first, goesByContestant ? startOfHalf : second].flatMap((slot) => slot ?? []);
  const isPlainlyShort = unscored.length < 2 && numbers.length > 0;
  return firstWith(
    ({ length }) => length === 2,
    hinted,
    unscored,
    isPlainlyShort && numbers.length < 2 + 2 * JUDGES ? unscored : byOrder,
  );
}

export function findRoles({ slots, record }: Interview): Roles {
  const printed = lettersOf(
    record.entries
      .filter(isText)
      .map(({ text }) => text)
      .join(''),
  );
  const isEchoed = ({ answer }: Slot) => printed.includes(lettersOf(answer));
  const numbers = slots.filter(({ kind }) => kind === 'number');
  const texts = slots.filter(
    ({ kind, prompt }) => kind === 'text' && !(ASKS.official.test(prompt) && ASKS.name.test(prompt)),
  );

  const ages = findAges(slots, numbers);
  const others = numbers.filter((slot) => !ages.includes(slot));
  const scores = firstWith(
    (some) => SCORE_COUNTS.includes(countScores(some)),
    others,
    others.filter(({ prompt }) => ASKS.score.test(prompt)),
    others,
  );

  const beforeAges: Slot[] = [];
  for (const age of ages) {
    const name = findLast(texts, (slot) => slots.indexOf(slot) < slots.indexOf(age) && !beforeAges.includes(slot));
    if (name) beforeAges.push(name);
  }
  const named = texts.filter(({ prompt }) => ASKS.name.test(prompt) && !ASKS.line.test(prompt));
  const nearAges = texts.filter((slot) => beforeAges.includes(slot));
  // A real name and a stage name are both given the contestant's name.
  const names = firstWith(
    ({ length }) => length === 2 || length === 4,
    named,
    named.length === 1 ? named : nearAges,
    named.length === 1 && texts.length < 2 + LINES ? named : texts.slice(0, 2),
  );

  const rest = texts.filter((slot) => !names.includes(slot));
  const lines = firstWith(
    ({ length }) => length === LINES,
    rest.filter(({ prompt }) => ASKS.line.test(prompt)),
    rest.filter(isEchoed),
    rest,
  );
  return { names, ages, lines, scores };
}

export const inBlocks = (count: number) => range(0, count - 1).map((index): Who => (index < count / 2 ? 0 : 1));
export const inTurns = (count: number) => range(0, count - 1).map((index): Who => (index % 2 === 0 ? 0 : 1));

/** The ways that these questions might be shared between the two, likeliest first. Prompts that all name one settle it. */
export function possibleOwners(some: Slot[], { names }: Roles): Who[][] {
  const words = [names[0], names[names.length / 2]].map((slot) => slot?.answer ?? '');
  const onlyOne = (line: string) => mentionedIn(line, words).length === 1;
  const ownerIn = (lines: string[]) => mentionedIn(findLast(lines, onlyOne) ?? '', words)[0];
  const isEven = (owners: (Who | undefined)[]): owners is Who[] =>
    [0, 1].every((who) => owners.filter((owner) => owner === who).length === some.length / 2);

  const prompted = some.map(({ lines }) => ownerIn(lines.slice(-1)));
  if (isEven(prompted)) return [prompted];
  let latest: Who | undefined;
  const headed = some.map(({ lines }) => (latest = ownerIn(lines.slice(-2)) ?? latest));
  return [...(isEven(headed) ? [headed] : []), inBlocks(some.length), inTurns(some.length)];
}
