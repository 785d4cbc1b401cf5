/** The rule of three fair dice, rolled anew. Each die has been through all of its values, so this is exact. */
import type { Findings } from '../../../check/judging/findings';
import { isDraw, type Entry, type GameRecord } from '../../../check/running/records';
import { bestBy, distinct, groupBy, range } from '../../../engine/lists';
import { count, either } from '../../../engine/words';
import { DICE, type Cup } from './cup';
import { SIDES, type Die } from './die';

const FACES = range(1, SIDES);

function judgeFaces({ faces, draw, shown, isSure }: Die, findings: Findings): void {
  const groups = [...groupBy(faces, ({ face }) => face).values()];
  const stray = faces.find(({ face }) => !FACES.includes(face));
  const missing = FACES.filter((wanted) => !faces.some(({ face }) => face === wanted));
  const [commonest] = bestBy(groups, ({ length }) => length) ?? [];
  if (!commonest || (!stray && missing.length === 0 && distinct(groups.map(({ length }) => length)).length === 1))
    return;

  const { record, face } = stray ?? (missing.length > 0 ? (faces.at(-1) ?? commonest) : commonest);
  const afterDraw = record.entries.slice(record.entries.findIndex(({ site }) => site === draw.site));
  const what = stray
    ? `A die came up ${face}.`
    : missing.length > 0
      ? `One of its dice was given every value that its draw has, and never came up ${either(missing.map(String))}.`
      : `One of its dice comes up ${face} more often than some other faces.`;
  const slip =
    !stray && missing.join() === String(SIDES) ? 'plays as if the top of the range were left out' : undefined;
  const evidence = { record, entry: afterDraw.find(({ site }) => site === shown?.line.site), site: draw.site, slip };
  findings[isSure ? 'broken' : 'unsure']('dice', `${what} A die has the faces 1 to 6, all equally likely.`, evidence);
}

/** Each line that prints dice, with the dice that were drawn since the one before. */
function throwsIn({ entries }: GameRecord, cup: Cup): { line: Entry; draws: Entry[] }[] {
  const throws = [];
  let draws: Entry[] = [];
  for (const entry of entries) {
    if (isDraw(entry) && cup.dieFor(entry)) draws.push(entry);
    if (!cup.isDiceLine(entry) || draws.length === 0) continue;
    throws.push({ line: entry, draws });
    draws = [];
  }
  return throws;
}

/** False if its rolls aren't three draws each, so that they can't be set. */
export function judgeDice(cup: Cup, records: GameRecord[], findings: Findings): boolean {
  if (cup.dice.some(({ faces }) => faces.length === 0)) return true;
  for (const record of records) {
    const throws = throwsIn(record, cup);
    // Where each die has a line of its own, one draw to a line is right.
    const sharesALine =
      throws.some(({ draws }) => draws.length > 1) || cup.dice.some(({ shown }) => (shown?.times ?? 0) >= DICE);
    const isAlwaysOver = throws.every(({ draws }) => draws.length > DICE && draws.length < 2 * DICE);
    const odd = throws.find(({ draws }) => isAlwaysOver || (sharesALine && draws.length < DICE));
    if (!odd) continue;
    const why = `This roll was made with ${count(odd.draws.length, 'new random number')}. Three dice are rolled anew each time, and each needs its own.`;
    const during = { from: record.entries.indexOf(odd.draws[0] ?? odd.line), to: record.entries.indexOf(odd.line) };
    findings.broken('dice', why, {
      record,
      entry: odd.line,
      lead: { during, right: [], suspects: odd.draws.map(({ site }) => site) },
    });
    return false;
  }
  for (const die of cup.dice) judgeFaces(die, findings);
  return true;
}
