/** Finds the line to edit: by trying small edits, or failing that by what ran in the wrong step. */

import type { CodeLine } from '../../report';
import { isAnswer, type Program } from '../../running/records';
import { coverageOf } from './coverage';
import { editsAt, type Edit } from './edits';
import type { Lead } from './lead';
import { likelyCauses } from './likely';
import { statementsIn, type Statement } from './outline';
import { ranked, suspicionOf } from './suspicion';
import { findMend } from './trials';
import { typesIn } from './variables';

export { leadFromEnding, type Lead } from './lead';

const MOST_LINES = 3;
/** A game that never ends has begun to repeat itself by this many entries. */
const LONGEST_GAME = 300;

/** The first line is the cause. With `isSure` false there are up to three, the likeliest first. */
export interface Cause {
  lines: CodeLine[];
  isSure: boolean;
}

const lineOf = ({ file, line }: Statement): CodeLine => ({ file: file.name, line });

/** A game's first step also holds all its setting up, which would look suspicious only because it runs once. */
function narrowed({ record: { entries, ending }, entry, during }: Lead): Lead['during'] {
  if (ending.kind === 'flooded' && during.to > LONGEST_GAME) return { from: LONGEST_GAME / 2, to: LONGEST_GAME };
  if (during.from > 0 || !entry) return during;
  return { ...during, from: entries.slice(0, entries.indexOf(entry)).findIndex(isAnswer) + 1 };
}

export async function findCause(program: Program, given: Lead): Promise<Cause | undefined> {
  // Only a missing value has its cause elsewhere. Any other crash is on the line that crashed.
  const { kind, error = '', message = '' } = given.record.ending;
  if (!given.entry && kind === 'crashed' && !/Name|Unbound|Index|Recursion|Overflow|None/.test(error + message))
    return undefined;
  const lead = { ...given, during: narrowed(given) };
  const statements = program.sources.flatMap(statementsIn);
  const coverage = await coverageOf(program, statements, lead);
  const suspicion = suspicionOf(statements, lead, coverage);

  const typeOf = typesIn(program.language === 'java' ? statements : []);
  const hopeOf = ({ promise, changes }: Edit) =>
    promise *
    Math.max(...changes.flatMap((change) => ('words' in change ? change.statement : change.where)).map(suspicion));
  const edits = ranked(
    statements.flatMap((statement) => editsAt(statement, typeOf, lead.numbers)),
    hopeOf,
  );
  const mend = await findMend(program, lead, statements, edits);
  if (mend) return { lines: [lineOf(mend.at)], isSure: true };

  const plainlyWrong = edits
    .filter(({ promise, at }) => promise > 1 && coverage.wrongStep.includes(at))
    .map(({ at }) => at);
  const likely = [...plainlyWrong, ...likelyCauses(statements, lead, coverage, suspicion)].filter(
    (one, at, all) => all.findIndex(({ file, line }) => file === one.file && line === one.line) === at,
  );
  return likely.length > 0 ? { lines: likely.slice(0, MOST_LINES).map(lineOf), isSure: false } : undefined;
}
