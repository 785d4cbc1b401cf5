/** Plays one play again and again, changing one of its draws at a time. */
import type { Passage } from '../../../check/reading/places';
import type { Sitting } from '../../../check/reading/sitting';
import { isText, type Draw, type GameRecord } from '../../../check/running/records';
import { bestBy, distinct, range } from '../../../engine/lists';
import { drawsAround, isEarly, playSnaps, valueFor, valueOf, valuesOf, withoutMark, type Snap } from './snaps';

const MOST_DRAWS = 10;
const FIRST_LOOKS = 5;
/** A draw with about as many values as a call has gains is gone through even if nothing shows them. */
const LIKE_GAINS = { least: 9, most: 16 };
/** A wider draw is tried at this many of its values. */
const MOST_VALUES = 40;

/** The play, on one setting of its draws. */
export interface Trial {
  record: GameRecord;
  before: Passage;
  after: Passage;
  draws: Map<string, Draw>;
  goesOn: boolean;
}

export interface Sweep {
  id: string;
  draw: Draw;
  /** By the draw's value. */
  trials: Map<number, Trial>;
  /** True for a wide draw that is meant for `%`, whose first values stand for them all. */
  isCyclic: boolean;
  tryValue(value: number): Promise<Trial>;
}

const spaced = (size: number, most: number) =>
  size <= most ? range(0, size - 1) : range(0, most - 1).map((step) => Math.round((step * (size - 1)) / (most - 1)));

const outputOf = ({ after, draws, goesOn }: Trial) =>
  JSON.stringify([
    after.entries.filter(isText).map(({ site }) => site),
    after.numbers.map(({ value }) => value),
    draws.size,
    goesOn,
  ]);

export class Sweeper {
  private readonly trials: Trial[] = [];

  /** `start` leads to the play. `deciding` are draws that are known to decide the play that they follow. */
  constructor(
    private readonly sitting: Sitting,
    private readonly start: Snap[],
    private readonly call: Snap['call'],
    private readonly deciding = new Set<string>(),
  ) {}

  /**
   * It goes up from every draw's lowest value, and down from their highest, and leaves each draw at its far end. That
   * meets every sum of several draws. A draw that decides whether others are made is left where they are.
   */
  async sweepAll(): Promise<{ sweeps: Sweep[]; trials: Trial[] }> {
    const sweeps: Sweep[] = [];
    for (const rest of ['lowest', 'highest'] as const) {
      const snap: Snap = { call: this.call, values: new Map(), rest };
      while (snap.values.size < MOST_DRAWS && this.sitting.isWorthGoingOn) {
        const [id, draw] = [...(await this.play(snap)).draws].find(([other]) => !snap.values.has(other)) ?? [];
        if (!id || !draw) break;
        const sweep = await this.sweep({ ...snap, values: new Map(snap.values) }, id, draw);
        sweeps.push(sweep);
        const tried = [...sweep.trials].sort(([one], [other]) => one - other);
        const depthOf = ([, trial]: [number, Trial]) => trial.draws.size + (trial.goesOn ? MOST_DRAWS : 0);
        const decides = distinct(tried.map(depthOf)).length > 1;
        const [value] = bestBy(decides || rest === 'highest' ? tried : tried.reverse(), depthOf) ?? [0];
        snap.values.set(id, value);
      }
    }
    return { sweeps, trials: this.trials };
  }

  private async sweep(snap: Snap, id: string, draw: Draw): Promise<Sweep> {
    const trials = new Map<number, Trial>();
    const tryValue = async (value: number) => {
      const trial = await this.play({ ...snap, values: new Map([...snap.values, [id, value]]) });
      trials.set(value, trial);
      return trial;
    };
    const countOutputs = async (values: number[]) => {
      const outputs = [];
      for (const value of values) outputs.push(outputOf(await tryValue(value)));
      return distinct(outputs).length;
    };

    const size = valuesOf(draw);
    const isCyclic = draw.size > MOST_VALUES && (await countOutputs([0, 1])) > 1 && (await countOutputs([1, 2])) > 1;
    const outputs = await countOutputs(isCyclic ? range(0, MOST_VALUES - 1) : spaced(size, FIRST_LOOKS));
    const isWorthAll = outputs > 2 || (size <= LIKE_GAINS.most && (outputs > 1 || size >= LIKE_GAINS.least));
    if (isWorthAll && !isCyclic) await countOutputs(spaced(size, MOST_VALUES));
    return { id, draw, trials, isCyclic, tryValue };
  }

  private async play(snap: Snap): Promise<Trial> {
    const known = this.trials.find(({ draws }) =>
      [...draws].every(([id, draw]) => valueOf(draw) === valueFor(snap, id, draw)),
    );
    if (known) return known;

    const { record, passages } = await playSnaps(this.sitting, 1, [...this.start, snap]);
    const nothing = { entries: [], numbers: [] };
    const [before = nothing, after = nothing] = passages.slice(this.start.length);
    const isPrevious = (id: string) => isEarly(id) && this.deciding.has(withoutMark(id));
    const draws = new Map([...drawsAround(before, after)].filter(([id]) => !isPrevious(id)));
    const trial = { record, before, after, draws, goesOn: record.ending.kind === 'stopped' };
    this.trials.push(trial);
    return trial;
  }
}
