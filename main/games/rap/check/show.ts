/** The rule that each contestant's name and own lines are presented. */
import type { Findings } from '../../../check/judging/findings';
import type { Text } from '../../../check/running/records';
import { findLast } from '../../../engine/lists';
import { quote } from '../../../engine/words';
import { BOTH, type Who } from '../rules';
import { numbersIn } from './averages';
import { printedAfter, scriptOf, type Battle } from './battles';
import { NAMES } from './contestants';
import { lettersOf, namedIn } from './hints';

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
  const named = (line?: Text) => namedIn(line?.text ?? '', NAMES);
  const isSignature = (line: Text) =>
    !line.isOpen &&
    named(line).includes(who) &&
    lettersOf(line.text).length <= NAMES[who].length + LONGEST_SIGNATURE &&
    /^\W*[-–—~]/.test(line.text);
  const latest = findLast(lines.slice(0, at + 1), (line) => named(line).length > 0);
  return !latest || named(latest).includes(who) || lines.slice(at + 1, at + 3).some(isSignature);
}

function judgeLines(battle: Battle, findings: Findings<'show'>): void {
  const { record, contestants } = battle;
  const evidence = (entry?: Text) => ({ record, entry, script: scriptOf(battle) });
  const lines = printedAfter(battle, [NAMES[0]]);
  const raps = BOTH.flatMap((who) =>
    contestants[who].lines.map((words) => ({ who, words, times: timesPrinted(lines, words) })),
  );
  const starts = raps.flatMap(({ times }) => times);

  const missing = raps.find(({ times }) => times.length === 0);
  if (missing) {
    const twice = raps.find(({ times }) => times.length > 1)?.times.at(-1);
    const why = `${NAMES[missing.who]}'s line ${quote(missing.words)} was never printed. Both of each contestant's lines go on air.`;
    return findings.broken('show', why, evidence(lines[twice ?? Math.max(...starts)]));
  }

  const lastLine = printedAfter(battle, [contestants[0].lines[1] ?? '']);
  const unnamed = BOTH.find((who) => !lastLine.some(({ text }) => namedIn(text, NAMES).includes(who)));
  const strays = raps.filter(({ who, times }) => !times.some((at) => isCredited(lines, at, who)));
  const [stray] = strays;
  if (stray) {
    const { who, words, times } = stray;
    const at = times.at(-1) ?? 0;
    const rivalsLast = Math.max(
      ...raps.flatMap((rap) => (rap.who === who ? [] : rap.times.filter((time) => time < at))),
      lines.length - lastLine.length - 1,
    );
    const intro = lines.slice(rivalsLast + 1, at + 1).filter(({ isOpen }) => !isOpen);
    const isIntroduced = intro.some(({ text }) => namedIn(text, NAMES).includes(who));
    const wrongName = findLast(intro, ({ text }) => namedIn(text, NAMES).length > 0);
    const why = `${quote(words)} is ${NAMES[who]}'s line, but the last name before it was ${NAMES[1 - who] ?? ''}.`;
    const isSure =
      strays.some((other) => other.who !== who) ||
      (wrongName && !isIntroduced) ||
      strays.length === 1 ||
      unnamed !== undefined;
    return isSure
      ? findings.broken('show', why, evidence(lines[at]))
      : findings.unsure('show', why, evidence(wrongName ?? lines[at]));
  }
  if (unnamed !== undefined)
    return findings.broken('show', `${NAMES[unnamed]} was never named on air.`, evidence(lines[Math.max(...starts)]));
}

function wrongAgeIn(battle: Battle): Text | undefined {
  const agesIn = ({ text }: Text) => BOTH.filter((who) => numbersIn(text).includes(battle.contestants[who].age));
  return printedAfter(battle, [NAMES[0]]).find((line) => {
    const [ages, names] = [agesIn(line), namedIn(line.text, NAMES)];
    return !line.isOpen && ages.length === 1 && names.length === 1 && ages[0] !== names[0];
  });
}

export function judgeShow(battles: Battle[], findings: Findings<'show'>): void {
  const whole = battles.filter(({ isWhole }) => isWhole);
  for (const battle of whole) judgeLines(battle, findings);

  // In one battle, any number might happen to be an age.
  const unequal = whole.filter(({ contestants: [first, second] }) => first.age !== second.age);
  const [first] = unequal;
  if (first && unequal.every(wrongAgeIn)) {
    findings.unsure('show', "One line gives one contestant's name with the other's age.", {
      record: first.record,
      entry: wrongAgeIn(first),
    });
  }
  findings.followedIn(
    whole.length,
    'show',
    `Each contestant was named, and their own two lines were played, in ${whole.length} battles.`,
    'A whole battle',
  );
}
