/** The two rules that every game shares: it runs, and it ends. */
import { bestBy } from '../../engine/lists';
import { quote } from '../../engine/words';
import { leadFromEnding } from './cause';
import { excuseFor, explainError } from './errors';
import { figure, type Findings } from './findings';
import { LIMITS } from '../running/limits';
import {
  isAnswer,
  isComplete,
  isDraw,
  recentLines,
  type Ending,
  type GameRecord,
  type Program,
} from '../running/records';
import { SHARED_RULES, type SharedRule } from '../shared-rules';

/** Why this game says nothing about the student, if it doesn't. */
export function obstacleIn({ ending, entries }: GameRecord, program: Program): string | undefined {
  switch (ending.kind) {
    case 'refused':
      return `It was stopped when it tried to ${ending.what ?? ''}. Read it before you run it yourself.`;
    case 'unsupported':
      return `It ${ending.what ?? ''}, so it has to be played by a person.`;
    case 'memory':
      return `It was stopped for using too much memory. Look for a list or a text that keeps growing.`;
    case 'slow':
      return `It gave no sign of life for ${LIMITS.silentSeconds} seconds. Check it again when this machine is less busy.`;
    case 'died':
      return `${program.runtime} stopped without warning${ending.message ? `: ${ending.message}` : '.'}`;
    case 'stuck':
      return `No answer that was tried got past the question ${quote(recentLines(entries).at(-1)?.trim() ?? '')}.`;
    case 'crashed':
    case 'uncompiled':
      return excuseFor(ending, program);
    default:
      return undefined;
  }
}

const QUESTIONS_OF_AN_OPENING = 10;

const ENDLESS: Partial<Record<Ending['kind'], string>> = {
  flooded: 'The game went on and on, and had to be stopped',
  spun: `The program went round a loop for ${LIMITS.processorSeconds} seconds without a word, and had to be stopped`,
  restarts: 'It started another game whatever was answered, even no',
};

/** Where the game was never found, it may be our own answers that go round and round. */
function isLostInMenus({ entries }: GameRecord): boolean {
  const answers = entries.filter((entry) => isAnswer(entry) && entry.call === undefined).length;
  return answers > QUESTIONS_OF_AN_OPENING && entries.filter(isDraw).length < 2 * answers;
}

/** A program that never plays the game gets no credit for not crashing. */
export function judgeEndings(
  records: GameRecord[],
  program: Program,
  playsTheGame: boolean,
  findings: Findings<SharedRule>,
): void {
  const shortest = (some: GameRecord[]) => bestBy(some, ({ entries }) => -entries.length);
  const evidence = (record: GameRecord) => ({
    record,
    site: record.ending.site,
    lead: record.ending.kind === 'uncompiled' ? undefined : leadFromEnding(record),
  });
  const judged = records.filter((record) => !obstacleIn(record, program));

  const failures = judged.filter(({ ending }) => ending.kind === 'crashed' || ending.kind === 'uncompiled');
  const failure = shortest(failures);
  if (failure) {
    const what = failure.ending.kind === 'uncompiled' ? "It doesn't compile" : 'It crashed';
    findings.broken('runs', `${what}: ${explainError(failure.ending)}.`, evidence(failure));
  }

  const endless = judged.find((record) => ENDLESS[record.ending.kind] && (playsTheGame || !isLostInMenus(record)));
  if (endless)
    findings.broken('ends', `${ENDLESS[endless.ending.kind] ?? ''}. Every game has to end.`, evidence(endless));

  const blocked = records.find((record) => obstacleIn(record, program));
  if (blocked) {
    for (const rule of SHARED_RULES) findings.unsure(rule, obstacleIn(blocked, program) ?? '', evidence(blocked));
  }

  if (!playsTheGame) return;
  const ended = records.filter(isComplete).length;
  findings.followed('runs', `It never crashed in ${figure(records.length)} games.`);
  findings.followedIn(ended, 'ends', `All ${figure(ended)} games that were played out came to an end.`, 'The end');

  if (records.some(({ seededAt }) => seededAt)) {
    findings.note(
      'It seeds its own random numbers. With a fixed seed every game is the same, so the check used its own luck.',
    );
  }
}
