/** All the games that one program plays for the checker. It gives up on a program that can't be played. */
import { sum } from '../../engine/lists';
import { LIMITS } from '../running/limits';
import { isComplete, isText, type Ending, type GameOptions, type GameRecord, type Program } from '../running/records';
import type { Player, Steering } from './player';

const FREE_GAMES = 3;
/** How often each ending may come up before more games would only cost time. */
const PATIENCE: Partial<Record<Ending['kind'], number>> = {
  uncompiled: 1,
  refused: 1,
  unsupported: 1,
  slow: 1,
  memory: 1,
  died: 2,
  spun: 6,
  flooded: 60,
  stuck: 20,
};
/** Once a program is known to run away, a game that is far longer than the others is another runaway. */
const SHORT_LEASH = { entries: 300, timesLongest: 3, milliseconds: 100 };

const LONG_LINE = 200;

export class Sitting {
  readonly records: GameRecord[] = [];
  /** False once more games would show nothing new. */
  isWorthGoingOn = true;
  private longest = 0;
  private readonly endings = new Map<Ending['kind'], number>();

  constructor(private readonly player: Player) {}

  /** A sitting for an edited copy of the program, which may well run away. */
  on(edited: Program): Sitting {
    const sitting = new Sitting(this.player.on(edited));
    sitting.longest = this.longest;
    sitting.endings.set('flooded', 1);
    return sitting;
  }

  /** Games on luck that nobody sets, as a person would play them. They show whether it runs and ends. */
  async playFreely(): Promise<void> {
    for (let seed = 1; seed <= FREE_GAMES && this.isWorthGoingOn; seed++)
      await this.play(seed, undefined, { wantsDrawings: seed === 1 });
  }

  async play(seed: number, steer?: () => Steering, options?: GameOptions): Promise<GameRecord> {
    const mostEntries = Math.min(this.entriesOnLeash, LIMITS.entries);
    const hasRunAway = this.endings.has('flooded') || this.endings.has('spun');
    const leash = hasRunAway ? { mostEntries, mostMilliseconds: SHORT_LEASH.milliseconds } : {};
    const record = await this.player.play(seed, steer, { ...leash, ...options });

    const { kind } = record.ending;
    if (kind === 'flooded') this.trim(record);
    else if (isComplete(record) || kind === 'stopped') this.longest = Math.max(this.longest, record.entries.length);
    const times = (this.endings.get(kind) ?? 0) + 1;
    this.endings.set(kind, times);
    if (times === PATIENCE[kind]) this.isWorthGoingOn = false;
    this.records.push(record);
    return record;
  }

  private get entriesOnLeash(): number {
    return SHORT_LEASH.entries + SHORT_LEASH.timesLongest * this.longest;
  }

  /** Only the start of a flood is worth reading, and not even that if its lines are long. */
  private trim(record: GameRecord): void {
    record.entries = record.entries.slice(0, this.entriesOnLeash);
    const characters = sum(record.entries.filter(isText).map(({ text }) => text.length));
    if (characters > LONG_LINE * record.entries.length) this.isWorthGoingOn = false;
  }
}
