/** Tries edits, within a budget that is counted and not timed, so that every machine names the same line. */
import type { EditedCopy, Entry, GameOptions, GameRecord, Program } from '../../running/records';
import { playAgain, replayOf } from '../../running/replay';
import type { Edit } from './edits';
import { javaCopy, suitsJava } from './java-copy';
import type { Lead } from './lead';
import type { Statement } from './outline';
import { pythonCopy } from './python-copy';

const MOST_EDITS = 120;
const MOST_PUT_OFF = 15;
/** In lines, draws and questions. Starting a game costs about as much as `COST_OF_A_GAME` of them. */
const BUDGET = 8000;
const COST_OF_A_GAME = 30;
/** Far more than any fair game takes, and far less than a student's own game is allowed. */
const MOST_ENTRIES = 1000;
const PYTHON_MILLISECONDS = 10;
const MOST_COMPILATIONS = 3;

export function withCopy(program: Program, copy: EditedCopy, onPlayed?: (record: GameRecord) => void): Program {
  // Java's milliseconds are by the clock, so its copies count their lines instead.
  const limits: GameOptions = program.language === 'python' ? { mostMilliseconds: PYTHON_MILLISECONDS } : {};
  return {
    ...program,
    async play(seed, respond, options) {
      const mostEntries = Math.min(options?.mostEntries ?? MOST_ENTRIES, MOST_ENTRIES);
      const record = await program.play(seed, respond, { ...options, ...limits, mostEntries, copy });
      onPlayed?.(record);
      return record;
    },
  };
}

/** Plays a game again, and stops at the first draw or question after the entry at `to`. */
export function playUpTo(program: Program, record: GameRecord, to: number, options?: GameOptions): Promise<GameRecord> {
  return playAgain(program, replayOf({ ...record, entries: record.entries.slice(0, to + 1) }), options);
}

type Trial = [Edit, EditedCopy | undefined];

/** If the copy doesn't compile, the edits on the line at fault are left out, and in the end all that move code. */
async function javaTrials(program: Program, statements: Statement[], wanted: Edit[]): Promise<Trial[]> {
  let edits = wanted.filter(suitsJava).slice(0, MOST_EDITS);
  for (let left = MOST_COMPILATIONS; left > 0; left--) {
    const copy = javaCopy(statements, edits);
    const { ending } = await program.play(0, () => undefined, { copy, luck: () => 'stop' });
    if (ending.kind !== 'uncompiled') return edits.map((edit, switchedOn) => [edit, { ...copy, switchedOn }]);
    const isAtFault = ({ file, line }: Statement) => ending.site === `${file.name}:${line}`;
    const kept = edits.filter(
      ({ changes }) =>
        !changes.some((change) => ('words' in change ? [change.statement] : change.where).some(isAtFault)),
    );
    edits =
      kept.length < edits.length && left > 2
        ? kept
        : kept.filter(({ changes }) => changes.every((change) => 'words' in change));
  }
  return [];
}

function* pythonTrials(edits: Edit[]): Generator<Trial> {
  for (const edit of edits.slice(0, MOST_EDITS)) yield [edit, pythonCopy(edit)];
}

const shown = (entry?: Entry) => (entry?.kind === 'draw' ? `${entry.size} from ${entry.least}` : entry?.text);

/** The first of `edits` that mends the slip. */
export async function findMend(
  program: Program,
  lead: Lead,
  statements: Statement[],
  edits: Edit[],
): Promise<Edit | undefined> {
  if (!lead.isMendedIn) return undefined;
  const { record, during, shownBy = during.to } = lead;
  const before = await playUpTo(withCopy(program, { files: [] }), record, shownBy);
  const slipAt = lead.entry && shownBy === during.to ? record.entries.indexOf(lead.entry) : during.from;
  const putOff: { edit: Edit; edited: Program; differsAt: number }[] = [];
  let spent = 0;
  const count = ({ entries }: GameRecord) => (spent += COST_OF_A_GAME + entries.length);
  for (const [edit, copy] of program.language === 'java'
    ? await javaTrials(program, statements, edits)
    : pythonTrials(edits)) {
    if (spent > BUDGET) break;
    if (!copy) continue;
    const edited = withCopy(program, copy, count);
    const { entries, ending } = await playUpTo(edited, record, shownBy);
    const differsAt = before.entries.findIndex((entry, at) => shown(entry) !== shown(entries[at]));
    const isSame = differsAt < 0 && entries.length === before.entries.length;
    if (/^(?:uncompiled|crashed|spun|flooded)$/.test(ending.kind) || (isSame && ending.kind === before.ending.kind))
      continue;
    // One that also changes what came before the slip may only be a second slip that hides the first.
    if (differsAt >= 0 && differsAt < slipAt) putOff.push({ edit, edited, differsAt });
    else if (await lead.isMendedIn(edited)) return edit;
  }
  putOff.sort((one, other) => other.differsAt - one.differsAt);
  for (const { edit, edited } of putOff.slice(0, MOST_PUT_OFF)) if (await lead.isMendedIn(edited)) return edit;
  return undefined;
}
