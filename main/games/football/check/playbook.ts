/** How to make a program gain what a script asks for, in each piece of its code that plays a call. */
import { follow } from '../../../check/judging/comparison';
import type { Case, Game } from '../../../check/judging/exam';
import type { Passage } from '../../../check/reading/places';
import type { Sitting } from '../../../check/reading/sitting';
import { isComplete, isDraw, type GameOptions } from '../../../check/running/records';
import { bestBy, distinct, itemAt } from '../../../engine/lists';
import { CALLS, type Call, type Rules } from '../rules';
import { areEnough, findWitnesses, gainIn, rangeOf, type Witness } from './gains';
import { modelOf, type Facts, type Move } from './model';
import { drawsAround, isEarly, playSnaps, valueOf, type Snap } from './snaps';
import { Sweeper, type Sweep, type Trial } from './sweeps';

const MOST_PLAYS_LEARNED = 14;
const MOST_EXTRA_PLAYS = 8;

/** What one call gains on each setting of its draws, in one piece of code. */
export class Gains {
  /** The sweeps in which the gain changed, the most varied first. */
  readonly sweeps: Sweep[];
  private readonly byYards = new Map<number, Trial>();

  constructor(
    readonly call: Call,
    readonly trials: Trial[],
    sweeps: Sweep[],
    readonly witnesses: Witness[],
  ) {
    const variety = (sweep: Sweep) =>
      distinct([...sweep.trials.values()].map((trial) => `${this.yardsIn(trial)} ${trial.goesOn}`)).length;
    this.sweeps = sweeps.filter((sweep) => variety(sweep) > 1).sort((one, other) => variety(other) - variety(one));
    const ranked = [...this.sweeps.flatMap((sweep) => [...sweep.trials.values()]), ...trials];
    for (const trial of [...ranked.filter(({ goesOn }) => goesOn), ...ranked.filter((one) => !this.isLost(one))])
      if (!this.byYards.has(this.yardsIn(trial))) this.byYards.set(this.yardsIn(trial), trial);
  }

  get all(): number[] {
    return [...this.byYards.keys()].sort((one, other) => one - other);
  }

  get isSure(): boolean {
    return areEnough(this.witnesses);
  }

  get makesNoDraw(): boolean {
    return this.sweeps.length === 0 && this.trials.every(({ after }) => !after.entries.some(isDraw));
  }

  /** Whether it crashed, or was stopped, before it showed a gain. */
  isLost(trial: Trial): boolean {
    return !trial.goesOn && !isComplete(trial.record) && !this.read(trial);
  }

  yardsIn(trial: Trial): number {
    return this.read(trial)?.yards ?? 0;
  }

  read(trial: Trial): ReturnType<typeof gainIn> {
    return gainIn(trial, this.witnesses, this.call === 'pass');
  }

  trialFor(yards: number): Trial {
    return this.byYards.get(bestBy(this.all, (other) => -Math.abs(other - yards)) ?? 0) ?? itemAt(this.trials, 0);
  }

  /** The draws that decide this gain. All others are left to chance. */
  valuesFor(yards: number): [string, number][] {
    const deciding = [...this.trialFor(yards).draws].filter(([id]) => this.sweeps.some((sweep) => sweep.id === id));
    return deciding.map(([id, draw]) => [id, valueOf(draw)]);
  }
}

export class Playbook {
  readonly learned: Gains[] = [];
  /** Which answer is which call. */
  private calls: readonly Call[] = CALLS;
  private readonly tried = new Set<string>();

  constructor(
    private readonly sitting: Sitting,
    private readonly rules: Rules,
  ) {}

  get areCallsSwapped(): boolean {
    return this.calls !== CALLS;
  }

  /** Learns the first play of a drive. Where the calls have no names that we know, their gains tell them apart. */
  async learnOpening(areNamed: () => boolean): Promise<Gains[]> {
    const { opening } = modelOf(this.rules);
    const swept = [];
    for (const call of [0, 1] as const) {
      const { trials, sweeps } = await new Sweeper(this.sitting, [], call).sweepAll();
      swept.push({ trials, sweeps, witnesses: findWitnesses(trials, sweeps, opening) });
    }
    // A call whose gain never changes has no witnesses of its own, but may print it where the other does.
    const printed = swept.flatMap(({ witnesses }) => witnesses);
    const all = swept.filter(({ trials }) => trials.length > 0);
    const gainsBy = (calls: readonly Call[]) =>
      all.map(
        ({ trials, sweeps, witnesses }, index) =>
          new Gains(itemAt(calls, index), trials, sweeps, witnesses.length > 0 ? witnesses : printed),
      );
    const misfit = (calls: readonly Call[]) =>
      gainsBy(calls).reduce(
        (total, gains) => total + Math.abs((gains.all.at(-1) ?? 0) - rangeOf(gains.call, this.rules)[1]),
        0,
      );
    const swapped = [...CALLS].reverse();
    // Calls that do have names are taken to be mixed up only if that explains both.
    if (misfit(swapped) < (areNamed() ? Math.min(misfit(CALLS), CALLS.length + 1) : misfit(CALLS)))
      this.calls = swapped;
    this.learned.push(...gainsBy(this.calls));
    return [...this.learned];
  }

  async play(wanted: Case<Move>, seed: number, sitting: Sitting, options?: GameOptions): Promise<Game<Move>> {
    // A program that plays on gets its last play again, which brings any drive nearer to an end.
    const script = [
      ...wanted.moves,
      ...Array<Move>(sitting === this.sitting ? MOST_EXTRA_PLAYS : 1).fill(itemAt(wanted.moves, -1)),
    ];
    const snaps = script.map((move) => this.snapFor(move));
    const { record, passages } = await playSnaps(sitting, seed, snaps, options);

    const moves: Move[] = [];
    for (const [index, move] of script.slice(0, passages.length - 1).entries()) {
      const [before, after] = [itemAt(passages, index), itemAt(passages, index + 1)];
      const gains = this.gainsBehind(move, before, after);
      const wasCutShort = index === passages.length - 2 && record.ending.kind === 'crashed';
      if (!gains && index < wanted.moves.length && !wasCutShort) {
        const facts = itemAt(follow(modelOf(this.rules), moves), -1);
        const isNew = sitting === this.sitting && (await this.learn(snaps.slice(0, index), move.call, after, facts));
        return isNew
          ? this.play(wanted, seed, sitting, options)
          : { case: wanted, record, passages, moves, isSteered: false };
      }
      moves.push(gains ? { ...move, yards: gains.yardsIn(gains.trialFor(move.yards)) } : move);
    }
    return { case: wanted, record, passages, moves, isSteered: true };
  }

  private snapFor({ call, yards }: Move): Snap {
    const known = this.learned.filter((gains) => gains.call === call).reverse();
    return { call: this.calls[0] === call ? 0 : 1, values: new Map(known.flatMap((gains) => gains.valuesFor(yards))) };
  }

  /** The code that played this move, by the draws that it made. */
  private gainsBehind({ call, yards }: Move, before: Passage, after: Passage): Gains | undefined {
    const draws = drawsAround(before, after);
    const isBehind = (gains: Gains, index: number) =>
      gains.call === call &&
      (index < CALLS.length || gains.all.length > 2) &&
      gains.valuesFor(yards).every(([id, value]) => [draws.get(id)].some((draw) => draw && valueOf(draw) === value));
    return this.learned.find(isBehind);
  }

  /** Pasted code has draws of its own. False if there is nothing more to learn here. */
  private async learn(start: Snap[], call: Call, after: Passage, facts: Facts): Promise<boolean> {
    const key = `${call} ${[...drawsAround(after, after).keys()].filter((id) => !isEarly(id)).join()}`;
    if (this.tried.has(key) || this.tried.size >= MOST_PLAYS_LEARNED) return false;
    this.tried.add(key);
    const deciding = new Set(this.learned.flatMap(({ sweeps }) => sweeps.map(({ id }) => id)));
    const { trials, sweeps } = await new Sweeper(
      this.sitting,
      start,
      this.snapFor({ call, yards: 0 }).call,
      deciding,
    ).sweepAll();
    if (trials.length === 0) return false;
    // With none of its own, those that give the gain itself serve in any situation.
    const own = findWitnesses(trials, sweeps, facts);
    const known = this.learned.find((gains) => gains.call === call)?.witnesses ?? [];
    this.learned.push(
      new Gains(
        call,
        trials,
        sweeps,
        own.length > 0 ? own : known.filter(({ source, scale }) => source.isDrawn || scale[1] === 0),
      ),
    );
    return true;
  }
}
