/** The rule that the program asks for everything, and reads each answer. */
import type { Findings } from '../../../check/judging/findings';
import { isFilledBlank } from '../../../check/reading/blanks';
import { WANTS_ENTER } from '../../../check/reading/guesses';
import type { Blank } from '../../../check/reading/habits';
import { Player } from '../../../check/reading/player';
import { isAnswer, isDraw, isText, recentLines } from '../../../check/running/records';
import type { GameRecord, Program, Text } from '../../../check/running/records';
import { count } from '../../../engine/words';
import { BOTH, JUDGES } from '../rules';
import { showsAverage } from './averages';
import { offTheRecord, play, playAll, SEED, type Battle } from './battles';
import { holdTo, type Judging, type Rule, type Test } from './confirm';
import { NAMES } from './contestants';
import { clearWin, decimalScores } from './matchups';
import { HABITS } from './prompts';
import { countScores, findRoles, SCORE_COUNTS, type Roles } from './roles';
import { couldBeAJudge } from './third-judge';
import { lettersOf } from './words';

const TRAP =
  'falls into the nextLine after nextInt trap: reading a number leaves its Enter behind, and the next nextLine takes that for an empty answer';

/** A prompt that got no answer, straight after a number was read, and the nextLine that swallowed it. */
function findTrap({ entries }: GameRecord, { sources }: Program): { prompt?: Text; site: string } | undefined {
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

function whatIsShort(record: GameRecord): 'words' | 'numbers' | undefined {
  const { names, ages, lines, scores } = findRoles(record);
  if (names.length < 2 || lines.length < 4) return 'words';
  const typedEach = record.entries.filter(isDraw).some(couldBeAJudge) ? JUDGES - 1 : JUDGES;
  return ages.length < 2 || countScores(scores) < 2 * typedEach ? 'numbers' : undefined;
}

/** A menu may have led us to a part of the program that asks for less. */
const mayHaveStrayed = ({ entries }: GameRecord) =>
  entries.some(
    (entry, at) =>
      isAnswer(entry) && !('blank' in entry) && !WANTS_ENTER.test(recentLines(entries.slice(0, at)).at(-1) ?? ''),
  );

/** Gives false if the questions are too few or too many for any battle to be played. */
export async function judgeQuestions(
  record: GameRecord,
  { names, ages, lines, scores }: Roles,
  program: Program,
  findings: Findings<Rule>,
): Promise<boolean> {
  const [short, typed] = [whatIsShort(record), countScores(scores)];
  const isFinished = record.ending.kind === 'finished';
  const trap = short === 'words' ? findTrap(record, program) : undefined;
  const read = `It read ${count(names.length, 'name')}, ${count(ages.length, 'age')}, ${count(lines.length, 'line')} and ${count(typed, 'score')}.`;
  const why = trap
    ? `A question went by without waiting for its answer. ${read}`
    : `${read} The handout has 2 names, 2 ages, 4 lines and 3 scores each, of which one may be drawn.`;

  if (trap ?? (isFinished && short && !mayHaveStrayed(record))) {
    const isShortIn = async (one: Program, seed: number) => whatIsShort(await new Player(one, HABITS).play(seed));
    const isMendedIn = async (edited: Program) => !(await isShortIn(edited, SEED));
    const lead = { during: { from: 0, to: record.entries.length }, right: [], isMendedIn };
    const evidence = trap ? { record, entry: trap.prompt, site: trap.site, slip: TRAP } : { record, lead };
    if (await isShortIn(program, SEED + 1)) findings.broken('questions', why, evidence);
  }
  const areAlike = scores.every(({ separator }) => separator === scores[0]?.separator);
  const isPlayable = !short && areAlike && names.length % 2 === 0 && lines.length === 4 && SCORE_COUNTS.includes(typed);
  if (isFinished && !isPlayable) findings.unsure('questions', why, { record });
  return isFinished && isPlayable;
}

/** `next()` takes a whole line if the Scanner was told to, so only a battle can show whether words get lost. */
function cutToOneWord({ record: { entries }, isWhole }: Battle, blanks: Blank[]) {
  const printed = lettersOf(entries.map((entry) => (isText(entry) ? entry.text : '')).join(''));
  const byWord = entries
    .filter(isFilledBlank)
    .filter(({ reader, blank }) => reader === 'word' && blanks.includes(blank));
  return byWord.find(({ text }) => !isWhole || !printed.includes(lettersOf(text)));
}

const readsByWord = ({ entries }: GameRecord) => entries.some((entry) => isAnswer(entry) && entry.reader === 'word');

/** `joined` had lines of one word. Gives false if they have to be. */
export async function judgeFullLines({ setup, findings }: Judging, joined: Battle): Promise<boolean> {
  if (!readsByWord(joined.record)) return true;
  const spaced = offTheRecord(setup);
  return holdTo({ setup: spaced, findings }, [await play(spaced, joined.matchup)], (battle) => {
    const entry = cutToOneWord(battle, setup.roles.lines);
    const why =
      'A rap line is read with next(), which takes only its first word and leaves the rest for the next question.';
    // A line that isn't printed even as one word is the show's slip.
    const isCut = entry && (!battle.isWhole || !cutToOneWord(joined, setup.roles.lines));
    return isCut ? { rule: 'questions', why, entry, site: entry.site } : undefined;
  });
}

export async function judgeFullNames({ setup, findings }: Judging, plain: Battle): Promise<void> {
  if (!readsByWord(plain.record)) return;
  const battle = await play(offTheRecord(setup), clearWin(setup.rules, 0, { name: `${NAMES[0]} Vega` }));
  const entry = cutToOneWord(battle, setup.roles.names);
  const why = 'A name of two words throws the questions out of step. The handout is silent on such names.';
  if (entry) findings.unsure('questions', why, { record: battle.record, entry });
}

/** `areAveragesRight` is for whole scores. Without that, a wrong average here is no news. */
export async function judgeDecimals({ setup, findings }: Judging, areAveragesRight: boolean): Promise<void> {
  const commas = { ...offTheRecord(setup), usesDecimalComma: true };
  const matchup = decimalScores(setup.rules);
  const dotted = await play(offTheRecord(setup), matchup);
  const [withCommas] = dotted.isWhole ? [] : await playAll(commas, [matchup]);
  const test: Test = (battle) => {
    const { entries, ending } = battle.record;
    const typed = entries.filter(isFilledBlank).filter(({ text }) => /^\d+[.,]\d/.test(text));
    const lost = BOTH.find((who) => areAveragesRight && !showsAverage(battle, who, setup.rules));
    const entry = battle.isWhole ? typed.at(lost === 0 ? 0 : -1) : typed.at(-1);
    if (!entry || (battle.isWhole && lost === undefined)) return undefined;
    const refusal = ending.kind === 'crashed' ? `crashed the program (${ending.error ?? ''})` : "wasn't accepted";
    const why = battle.isWhole
      ? `A score such as ${entry.text} lost its decimals on the way to the average.`
      : `A score with a decimal point, such as ${entry.text}, ${refusal}. Scores can have decimals.`;
    return { rule: 'questions', why, entry, site: ending.kind === 'crashed' ? ending.site : undefined };
  };
  await holdTo({ setup: withCommas ? commas : offTheRecord(setup), findings }, [withCommas ?? dotted], test);
}
