/**
 * Reads what each trial of a play gained. A printed gain, a spot, a distance and a draw all move yard for yard with
 * it, so those that move together are its witnesses, and they vote.
 */
import type { PrintedNumber } from '../../../check/reading/places';
import { bestBy, distinct, groupBy, sum } from '../../../engine/lists';
import { CALLS, yardsToGo, type Call, type Rules } from '../rules';
import { FIELD_LENGTH, type Facts } from './model';
import { valuesOf } from './snaps';
import type { Sweep, Trial } from './sweeps';

/** Two numbers that move together through this many values don't do so by chance. */
const FEWEST_VALUES = 3;
/** What each sign of a true reading counts for, beside 1 for each gain that is within the rules. */
const WORTH = { agreeing: 12, rising: 4 };
const WIDEST_EXACT_DRAW = 64;

interface Source {
  /** Sources that are the same draw or printed number, read in different ways, have one vote between them. */
  family: string;
  isDrawn: boolean;
  valueIn(trial: Trial): number | undefined;
  /** Each way to make a gain of it, as `sign * value + offset`. */
  meanings: Scale[];
}

type Scale = [sign: number, offset: number];

export interface Witness {
  source: Source;
  scale: Scale;
  /** The gains that it has agreed with, and in what share of its trials. */
  agreed: number[];
  share: number;
}

export const rangeOf = (call: Call, rules: Rules) =>
  call === 'run' ? ([rules.runMin, rules.runMax] as const) : ([rules.passMin, rules.passMax] as const);

function printedSources(trials: Trial[], { situation }: Facts): Source[] {
  const numbers = trials.flatMap(({ after }) => after.numbers);
  return (['place', 'column'] as const).flatMap((kind) =>
    [...groupBy(numbers, (number) => number.at[kind])].flatMap(([key, [first]]) => {
      const isSame = ({ at: { wording, column } }: PrintedNumber) =>
        wording === first?.at.wording || column === first?.at.column;
      const was = trials[0]?.before.numbers.filter(isSame).map(({ value }) => value) ?? [];
      const meanings: Scale[] = [
        ...[0, ...was, yardsToGo(situation), situation.ballOn].map((from): Scale => [-1, from]),
        ...[0, ...was, FIELD_LENGTH - situation.ballOn].map((from): Scale => [1, -from]),
      ];
      const valueIn = ({ after }: Trial) => after.numbers.find((number) => number.at[kind] === key)?.value;
      return { family: first?.at.column ?? '', isDrawn: false, valueIn, meanings };
    }),
  );
}

/** A fraction or a wide draw is cut into about as many parts as a call has gains. */
function drawnSources({ id, draw, trials, isCyclic }: Sweep, rules: Rules): Source[] {
  const size = valuesOf(draw);
  const spans = CALLS.map((call) => rangeOf(call, rules)).flatMap(([least, most]) =>
    [0, 1, 2].map((more) => most - least + more),
  );
  const isExact = size <= WIDEST_EXACT_DRAW;
  const ways = isExact
    ? [(value: number) => value]
    : distinct(spans).map(
        (span) => (value: number) => (isCyclic ? value % span : Math.floor(((value + 0.5) * span) / size)),
      );
  const meanings: Scale[] = isExact && typeof draw.least === 'number' ? [[1, draw.least]] : [];
  return ways.map((way) => {
    const values = new Map([...trials].map(([value, trial]) => [trial, way(value)]));
    return { family: id, isDrawn: true, valueIn: (trial) => values.get(trial), meanings };
  });
}

/** The source as a witness, if it moves with these gains while only one draw changes. */
function fit(source: Source, gains: Map<Trial, number>, sweeps: Trial[][]): Witness | undefined {
  const pairs = [...gains].flatMap(([trial, gain]) => {
    const value = source.valueIn(trial);
    return value === undefined ? [] : { trial, gain, value };
  });
  const fits = [1, -1].flatMap((sign) =>
    [...groupBy(pairs, ({ gain, value }) => gain - sign * value)].map(([offset, hits]) => ({ sign, offset, hits })),
  );
  const gainsOf = (hits: typeof pairs) => distinct(hits.map(({ gain }) => gain));
  const best = bestBy(fits, ({ hits }) => gainsOf(hits).length + hits.length / pairs.length);
  if (!best) return undefined;
  const { sign, offset, hits } = best;
  const share = hits.length / pairs.length;
  const isVaried = sweeps.some(
    (sweep) => gainsOf(hits.filter(({ trial }) => sweep.includes(trial))).length >= FEWEST_VALUES,
  );
  return isVaried && (!source.isDrawn || share >= 0.5)
    ? { source, scale: [sign, offset], agreed: gainsOf(hits), share }
    : undefined;
}

/** Undefined if no witness saw it. */
export function gainIn(
  trial: Trial,
  witnesses: Witness[],
  mayBeDropped: boolean,
): { yards: number; votes: number } | undefined {
  const said = witnesses.flatMap((witness) => {
    const [value, [sign, offset]] = [witness.source.valueIn(trial), witness.scale];
    return value === undefined ? [] : { ...witness, yards: sign * value + offset + 0 };
  });
  const votes = [...groupBy(said, ({ source }) => source.family).values()].flatMap(
    (some) => bestBy(some, ({ share }) => share) ?? [],
  );
  // A first down puts the distance back, so past the gains that it has ever shown, its standing still says nothing.
  const longest = Math.max(...votes.map((vote) => vote.yards));
  const counted = votes.filter((vote) => vote.yards !== 0 || longest <= Math.max(0, ...vote.agreed));
  const weight = ({ share, source }: Witness) => 10 + share + (source.isDrawn ? 1 : 0);
  const [yards, backers] =
    bestBy(
      groupBy(counted, (vote) => vote.yards),
      ([, some]) => sum(some.map(weight)),
    ) ?? [];
  if (yards === undefined || !backers) return undefined;
  // A pass's yards may be drawn, and even printed, though it is dropped. Then a number that would have moved stays put.
  const isDropped = mayBeDropped && votes.some((vote) => vote.yards === 0 && vote.agreed.includes(yards));
  return { yards: isDropped ? 0 : yards, votes: backers.length };
}

const familiesIn = (witnesses: Witness[]) => distinct(witnesses.map(({ source }) => source.family)).length;

/** The witnesses of one call's gains. Moving together gives the gains but for a sign and a shift, which meanings settle. */
export function findWitnesses(trials: Trial[], sweeps: Sweep[], facts: Facts): Witness[] {
  const valuesBy = (read: (trial: Trial) => number | undefined) =>
    new Map(
      trials.flatMap((trial) =>
        [read(trial)].flatMap((value) => (value === undefined ? [] : [[trial, value] as const])),
      ),
    );
  const sources = [
    ...printedSources(trials, facts),
    ...sweeps.flatMap((sweep) => drawnSources(sweep, facts.rules)),
  ].filter((source) => distinct(valuesBy((trial) => source.valueIn(trial)).values()).length >= FEWEST_VALUES);
  const swept = sweeps.map((sweep) => [...sweep.trials.values()]);
  const witnessesOf = (gains: Map<Trial, number>) => sources.flatMap((source) => fit(source, gains, swept) ?? []);
  const ranges = CALLS.map((call) => rangeOf(call, facts.rules));

  const readings = sources.flatMap((leader) => {
    const gains = valuesBy((trial) => leader.valueIn(trial));
    const witnesses = witnessesOf(gains);
    const proposals = witnesses.flatMap(({ source, scale: [sign, offset] }) =>
      source.meanings.map(([way, from]) => ({
        family: source.family,
        sign: way * sign,
        shift: from - way * sign * offset,
      })),
    );
    return [...groupBy(proposals, ({ sign, shift }) => `${sign} ${shift}`).values()].map((backers) => {
      const { sign = 1, shift = 0 } = backers[0] ?? {};
      const yards = distinct(gains.values()).map((value) => sign * value + shift);
      const inRange = Math.max(
        ...ranges.map(([least, most]) => yards.filter((one) => one >= least && one <= most).length),
      );
      const meanings = distinct(backers.map(({ family }) => family)).length;
      // Two witnesses that mean the same outweigh any likeness to the rules, which the program may not keep.
      // A gain and the distance that it leaves mirror each other, but only the gain rises with its draw.
      const rises = witnesses.some(({ source, scale: [way] }) => source.isDrawn && way * sign > 0);
      const likeness =
        inRange + Math.sign(sum(yards)) + (meanings > 1 ? WORTH.agreeing : 0) + (rises ? WORTH.rising : 0);
      return { gains, sign, shift, score: (meanings + familiesIn(witnesses)) * likeness };
    });
  });
  const best = bestBy(readings, ({ score }) => score);
  if (!best || best.score <= 0) return [];

  // The first witnesses vouch for others, which saw trials that the leader didn't.
  const first = witnessesOf(new Map([...best.gains].map(([trial, value]) => [trial, best.sign * value + best.shift])));
  return witnessesOf(valuesBy((trial) => gainIn(trial, first, false)?.yards));
}

/** One witness alone may be some other number altogether. */
export const areEnough = (witnesses: Witness[]) => familiesIn(witnesses) > 1;
