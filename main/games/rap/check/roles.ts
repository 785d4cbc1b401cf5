/** Works out which of a program's questions is which name, age, line and score. */
import { isFilledBlank } from '../../../check/reading/blanks';
import type { Blank } from '../../../check/reading/habits';
import { isText, type GameRecord } from '../../../check/running/records';
import { findLast, range } from '../../../engine/lists';
import { JUDGES, type Who } from '../rules';
import { ASKS, lettersOf, mentionedIn } from './words';

const LINES = 4;
/** Of both contestants together: with a drawn third judge, and without. */
export const SCORE_COUNTS = [2 * (JUDGES - 1), 2 * JUDGES];

export interface Roles {
  names: Blank[];
  ages: Blank[];
  lines: Blank[];
  scores: Blank[];
}

export const countScores = (scores: Blank[]) => scores.length * (scores[0]?.separator ? JUDGES : 1);

/** The first of these lists that has a right length, or else the last. */
const firstWith = (isRight: (blanks: Blank[]) => boolean, ...lists: Blank[][]) =>
  lists.find(isRight) ?? lists.at(-1) ?? [];

function findAges(blanks: Blank[], numbers: Blank[]): Blank[] {
  const half = numbers.length / 2;
  const [first, second, endOfHalf, startOfHalf] = [numbers[0], numbers[1], numbers[half - 1], numbers[half]];
  const between = endOfHalf && startOfHalf ? blanks.slice(blanks.indexOf(endOfHalf), blanks.indexOf(startOfHalf)) : [];
  const goesByContestant = between.some(({ takes }) => takes === 'words');
  const hinted = numbers.filter(({ prompt }) => ASKS.age.test(prompt) && !ASKS.official.test(prompt));
  const unscored = numbers.filter(({ prompt }) => !ASKS.score.test(prompt));
  const byOrder = [first, goesByContestant ? startOfHalf : second].flatMap((blank) => blank ?? []);
  const isPlainlyShort = unscored.length < 2 && numbers.length > 0;
  return firstWith(
    ({ length }) => length === 2,
    hinted,
    unscored,
    isPlainlyShort && numbers.length < 2 + 2 * JUDGES ? unscored : byOrder,
  );
}

export function findRoles({ entries, ending }: GameRecord): Roles {
  const printed = lettersOf([...entries.filter(isText).map(({ text }) => text), ending.message].join(''));
  const isEchoed = ({ sample }: Blank) => printed.includes(lettersOf(sample));
  // A pause whose word was printed later was a question after all.
  const blanks = entries
    .filter(isFilledBlank)
    .flatMap(({ blank }) => (blank.mayBePause && !isEchoed(blank) ? [] : blank));
  const numbers = blanks.filter(({ takes }) => takes === 'number');
  const texts = blanks.filter(
    ({ takes, prompt }) => takes === 'words' && !(ASKS.official.test(prompt) && ASKS.name.test(prompt)),
  );

  const ages = findAges(blanks, numbers);
  const others = numbers.filter((blank) => !ages.includes(blank));
  const scores = firstWith(
    (some) => SCORE_COUNTS.includes(countScores(some)),
    others,
    others.filter(({ prompt }) => ASKS.score.test(prompt)),
    others,
  );

  const beforeAges: Blank[] = [];
  for (const age of ages) {
    const name = findLast(texts, (blank) => blanks.indexOf(blank) < blanks.indexOf(age) && !beforeAges.includes(blank));
    if (name) beforeAges.push(name);
  }
  const named = texts.filter(({ prompt }) => ASKS.name.test(prompt) && !ASKS.line.test(prompt));
  const nearAges = texts.filter((blank) => beforeAges.includes(blank));
  // A real name and a stage name are both given the contestant's name.
  const names = firstWith(
    ({ length }) => length === 2 || length === 4,
    named,
    named.length === 1 ? named : nearAges,
    named.length === 1 && texts.length < 2 + LINES ? named : texts.slice(0, 2),
  );

  const rest = texts.filter((blank) => !names.includes(blank));
  const lines = firstWith(
    ({ length }) => length === LINES,
    rest.filter(({ prompt }) => ASKS.line.test(prompt)),
    rest.filter(isEchoed),
    rest,
  );
  return { names, ages, lines, scores };
}

export const inBlocks = (count: number) => range(0, count - 1).map((index): Who => (index < count / 2 ? 0 : 1));
const inTurns = (count: number) => range(0, count - 1).map((index): Who => (index % 2 === 0 ? 0 : 1));

/** The ways that these questions might be shared between the two, likeliest first. Prompts that all name one settle it. */
export function possibleOwners(some: Blank[], { names }: Roles): Who[][] {
  const words = [names[0], names[names.length / 2]].map((blank) => blank?.sample ?? '');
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

/** Lines asked for in turns are rare, and look like a mix-up unless the prompts say so. */
export function lineOwnersIn(roles: Roles): Who[] {
  const [owners = [], ...others] = possibleOwners(roles.lines, roles);
  return others.length === 0 || owners.join() === inTurns(LINES).join() ? owners : inBlocks(LINES);
}
