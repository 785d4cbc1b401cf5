/** Plays a random program game after game, and gives up early on one that can't be played. */
import { LIMITS } from '../running/limits';
import type { Player } from './player';
import { isComplete, isText, type Ending, type GameRecord } from '../running/records';

export const GAMES = 1000;
/** The longest of these is the one whose drawings are shown. */
const DRAWN_GAMES = 3;

/** How often each ending may come up before more games would only cost time. */
const PATIENCE: Partial<Record<Ending['kind'], number>> = {
  uncompiled: 1,
  refused: 1,
  unsupported: 1,
  slow: 1,
  memory: 1,
  died: 2,
  spun: 2,
  flooded: 60,
  crashed: 300,
  stuck: 20,
};
const FLOODS_AT_FULL_LIMIT = 3;
/** Even the start of a flood of long lines is costly to read. */
const FLOODS_OF_LONG_LINES = 2;
const LONG_LINE = 200;
const ENTRIES_KEPT_OF_A_FLOOD = 300;
/** A program this slow gets no more than the fewest games that a verdict may rest on. */
const ENTRIES_WORTH_READING = 1_500_000;
const FEWEST_GAMES = 500;

const hasLongLines = ({ entries }: GameRecord) =>
  entries.filter(isText).reduce((sum, { text }) => sum + text.length, 0) > LONG_LINE * entries.length;

/** Adds `count` games to `records`. */
export async function playGames(player: Player, records: GameRecord[], count: number): Promise<void> {
  const endings = new Map<Ending['kind'], number>();
  let [longest, entriesRead, longFloods] = [0, 0, 0];
  for (let played = 0; played < count; played++) {
    // Once a program is known to run away, a game far longer than any that ended is another of those.
    const hasFlooded = (endings.get('flooded') ?? 0) >= FLOODS_AT_FULL_LIMIT;
    const mostEntries = hasFlooded ? Math.min(ENTRIES_KEPT_OF_A_FLOOD + 3 * longest, LIMITS.entries) : undefined;
    const record = await player.play(records.length + 1, { mostEntries, wantsDrawings: records.length < DRAWN_GAMES });
    records.push(record);

    const { kind } = record.ending;
    if (isComplete(record)) longest = Math.max(longest, record.entries.length);
    else if (kind === 'flooded') record.entries = record.entries.slice(0, ENTRIES_KEPT_OF_A_FLOOD);
    entriesRead += record.entries.length;
    endings.set(kind, (endings.get(kind) ?? 0) + 1);
    if (endings.get(kind) === PATIENCE[kind]) return;
    if (kind === 'flooded' && hasLongLines(record) && ++longFloods === FLOODS_OF_LONG_LINES) return;
    if (entriesRead > ENTRIES_WORTH_READING && played + 1 >= FEWEST_GAMES) return;
  }
}
