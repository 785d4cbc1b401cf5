/** The rule that the program asks for everything, and reads each answer. */
import type { Findings } from '../../../check/judging/findings';
import { isAnswer, isText, type Entry, type Program, type Text } from '../../../check/running/records';
import { count } from '../../../engine/words';
import { BOTH, JUDGES, type Rules } from '../rules';
import { showsAverage, wideDraws } from './averages';
import type { Battle } from './battles';
import { ASKS, lettersOf } from './hints';
import type { Interview, Slot } from './interview';
import { countScores, SCORE_COUNTS, type Roles } from './roles';

const TRAP =
  'falls into the nextLine after nextInt trap: reading a number leaves its Enter behind, and the next nextLine takes that for an empty answer';

/** A prompt that got no answer, straight after a number was read, and the nextLine that swallowed it. */
function findTrap(
  { record: { entries } }: Interview,
  { sources }: Program,
): { prompt?: Text; site: string } | undefined {
  for (const [at, entry] of entries.entries()) {
    if (!isAnswer(entry) || entry.reader === 'line') continue;
    const end = entries.findIndex((other, index) => index > at && isAnswer(other));
    const printed = entries
      .slice(at, end < 0 ? undefined : end)
      .filter(isText)
      .filter(({ text }) => text.trim() !== '');
    for (const prompt of printed.slice(0, -1)) {
      const [file = '', line = ''] = prompt.site.split('|')[0]?.split(':') ?? [];
      const code =
        sources
          .find(({ name }) => name === file)
          ?.text.split('\n')
          .slice(Number(line) - 1, Number(line) + 2) ?? [];
      const offset = code.findIndex((text) => /=.*\.nextLine\(|return.*\.nextLine\(/.test(text));
      if (offset >= 0 && !code.slice(1, offset).some((text) => text.includes('print')))
        return { prompt, site: `${file}:${Number(line) + offset}` };
    }
  }
  return undefined;
}

/** Gives false if the questions are too few or too many for any battle to be put on. */
export function judgeQuestions(
  found: Interview,
  roles: Roles,
  program: Program,
  findings: Findings<'questions'>,
): boolean {
  const { record, slots } = found;
  const { names, ages, lines, scores } = roles;
  const isDrawn = wideDraws(record).length > 0;
  const typed = countScores(scores);
  const asked = `It read ${count(names.length, 'name')}, ${count(ages.length, 'age')}, ${count(lines.length, 'line')} and ${count(typed, 'score')}.`;
  const isShortOfText = names.length < 2 || lines.length < 4;
  const isShort = isShortOfText || ages.length < 2 || typed < (isDrawn ? 2 * (JUDGES - 1) : 2 * JUDGES);

  const trap = isShortOfText ? findTrap(found, program) : undefined;
  if (trap)
    findings.broken('questions', `A question went by without waiting for its answer. ${asked}`, {
      record,
      entry: trap.prompt,
      site: trap.site,
      slip: TRAP,
    });
  if (record.ending.kind !== 'finished') return false;

  const why = `${asked} The handout has 2 names, 2 ages, 4 lines and 3 scores each, of which one may be drawn.`;
  // A menu may have led us to a part of the program that asks for less.
  const mayHaveStrayed =
    slots.length === 0 || slots.some(({ kind, prompt }) => kind === 'fixed' && !ASKS.enter.test(prompt));
  if (isShort && !mayHaveStrayed) findings.broken('questions', why, { record });
  if (isShort || names.length % 2 > 0 || lines.length > 4 || !SCORE_COUNTS.includes(typed)) {
    findings.unsure('questions', why, { record });
    return false;
  }
  return true;
}

/** `areAveragesRight` is for whole scores. Without that, a wrong average here is no news. */
export function judgeDecimals(
  battle: Battle,
  rules: Rules,
  areAveragesRight: boolean,
  findings: Findings<'questions'>,
): void {
  const { record, isWhole } = battle;
  const entry = record.entries.find((one) => isAnswer(one) && /^\d+[.,]\d+/.test(one.text));
  const score = entry && isAnswer(entry) ? entry.text : '';
  const what =
    record.ending.kind === 'crashed' ? `crashed the program (${record.ending.error ?? ''})` : "wasn't accepted";
  if (!isWhole)
    findings.broken('questions', `A score with a decimal point, such as ${score}, ${what}. Scores can have decimals.`, {
      record,
      entry,
      site: record.ending.site,
    });
  if (areAveragesRight && !BOTH.every((who) => showsAverage(battle, who, rules))) {
    findings.broken('questions', `A score such as ${score} lost its decimals on the way to the average.`, {
      record,
      entry,
    });
  }
}

/** `next()` takes a whole line if the Scanner was told to, so only a battle can show whether words get lost. */
function readByWord({ record, isWhole, contestants }: Battle, slots: Slot[]): Entry | undefined {
  const printed = lettersOf(record.entries.map((entry) => (isText(entry) ? entry.text : '')).join(''));
  const typed = contestants.flatMap(({ name, lines }) => [name, ...lines]);
  const byWord = record.entries
    .filter(isAnswer)
    .filter(({ site, reader }) => reader === 'word' && slots.some((slot) => slot.site === site));
  return byWord.find(({ text }) => !isWhole || (typed.includes(text) && !printed.includes(lettersOf(text))));
}

/** Gives false if a line has to be one word. */
export function judgeFullLines(battle: Battle, { lines }: Roles, findings: Findings<'questions'>): boolean {
  const entry = readByWord(battle, lines);
  const why =
    'A rap line is read with next(), which takes only its first word and leaves the rest for the next question.';
  if (entry) findings.broken('questions', why, { record: battle.record, entry });
  return !entry;
}

export function judgeFullNames(battle: Battle, { names }: Roles, findings: Findings<'questions'>): void {
  const entry = readByWord(battle, names);
  const why = 'A name of two words throws the questions out of step. The handout is silent on such names.';
  if (entry) findings.unsure('questions', why, { record: battle.record, entry });
}
