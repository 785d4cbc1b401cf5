/** The rule that each contestant's name and own lines are presented. */
import type { Text } from '../../../check/running/records';
import { findLast } from '../../../engine/lists';
import { quote } from '../../../engine/words';
import { BOTH, type Who } from '../rules';
import { answerTo, printedAfter, type Battle } from './battles';
import { holdTo, type Fault, type Judging } from './confirm';
import { NAMES, rivalOf } from './contestants';
import { numbersIn } from './numbers';
import type { Roles } from './roles';
import { lettersOf, namedIn } from './words';

const LONGEST_SIGNATURE = 12;

/** Where the words start, even if they were printed one to a line. The last time counts, since the first may be a read-back. */
function timesPrinted(lines: Text[], words: string): number[] {
  const letters = lines.map(({ text }) => lettersOf(text));
  const wanted = lettersOf(words);
  return letters.flatMap((own, at) => {
    const start = letters
      .slice(at, at + wanted.length)
      .join('')
      .indexOf(wanted);
    return start >= 0 && start < own.length ? [at] : [];
  });
}

/** Whose the program makes the line out to be: the last one named before it, or the one who signs it. */
function isCredited(lines: Text[], at: number, who: Who): boolean {
  const named = (line?: Text) => namedIn(line?.text ?? '');
  const isSignature = (line: Text) =>
    !line.isOpen &&
    named(line).includes(who) &&
    lettersOf(line.text).length <= NAMES[who].length + LONGEST_SIGNATURE &&
    /^\W*[-–—~]/.test(line.text);
  const latest = findLast(lines.slice(0, at + 1), (line) => named(line).length > 0);
  return !latest || named(latest).includes(who) || lines.slice(at + 1, at + 3).some(isSignature);
}

function faultInShow({ record, contestants }: Battle, roles: Roles): Fault | undefined {
  const lines = printedAfter(record, answerTo(record, roles.names));
  const raps = BOTH.flatMap((who) =>
    contestants[who].lines.map((words) => ({ who, words, times: timesPrinted(lines, words) })),
  );
  const lastRap = Math.max(...raps.flatMap(({ times }) => times));

  const missing = raps.find(({ times }) => times.length === 0);
  if (missing) {
    const twice = raps.find(({ times }) => times.length > 1)?.times.at(-1);
    const why = `${NAMES[missing.who]}'s line ${quote(missing.words)} was never printed. Both of each contestant's lines go on air.`;
    return { rule: 'show', why, entry: lines[twice ?? lastRap] };
  }

  const onAir = printedAfter(record, answerTo(record, roles.lines.slice(1)));
  const unnamed = BOTH.find((who) => !onAir.some(({ text }) => namedIn(text).includes(who)));
  if (unnamed !== undefined)
    return { rule: 'show', why: `${NAMES[unnamed]} was never named on air.`, entry: lines[lastRap] };

  const strays = raps.filter(({ who, times }) => !times.some((at) => isCredited(lines, at, who)));
  const [stray] = strays;
  if (!stray) return undefined;
  const { who, words, times } = stray;
  const at = times.at(-1) ?? 0;
  const rivalsTimes = raps.flatMap((rap) => (rap.who === who ? [] : rap.times.filter((time) => time < at)));
  const intro = lines.slice(Math.max(...rivalsTimes, lines.length - onAir.length - 1) + 1, at + 1);
  const introduced = intro.flatMap(({ isOpen, text }) => (isOpen ? [] : namedIn(text)));
  // A host may introduce one contestant, and then have a word for the other before the rap begins.
  const isMisnamed = introduced.length > 0 && !introduced.includes(who);
  const isSure = isMisnamed || strays.length === 1 || strays.some((other) => other.who !== who);
  const why = `${quote(words)} is ${NAMES[who]}'s line, but the last name before it was ${NAMES[rivalOf(who)]}.`;
  return { rule: 'show', why, entry: lines[at], isDoubtful: !isSure };
}

function wrongAgeIn({ record, contestants }: Battle): Text | undefined {
  return printedAfter(record).find((line) => {
    const ages = BOTH.filter((who) => numbersIn(line).some(({ value }) => value === contestants[who].age));
    const names = namedIn(line.text);
    return !line.isOpen && ages.length === 1 && names.length === 1 && ages[0] !== names[0];
  });
}

export async function judgeShow(judging: Judging, battles: Battle[]): Promise<void> {
  const { setup, findings } = judging;
  await holdTo(judging, battles, (battle) => faultInShow(battle, setup.roles));

  // In one battle, any number might happen to be an age.
  const unequal = battles.filter(({ contestants: [first, second] }) => first.age !== second.age);
  const [first] = unequal;
  if (first && unequal.every(wrongAgeIn)) {
    const evidence = { record: first.record, entry: wrongAgeIn(first) };
    findings.unsure('show', "One line gives one contestant's name with the other's age.", evidence);
  }
  findings.followed(
    'show',
    `Each contestant was named, and their own two lines were played, in ${battles.length} battles.`,
  );
}
