/** The Odds screen's charts. `exact` is undefined while the class is predicting it. */
import type { Estimate } from '../../main/engine/odds/simulation';
import type { SimulationView } from '../../main/host/odds/simulations';
import type { ChartSpec, Series } from './chart-spec';

/** The last bar gathers the scores from where this little of the distribution is left. The table goes on to the end. */
const TAIL = 0.002;
/** The first few games swing so widely that, on one axis with them, the narrowing afterwards is a flat line. */
const WIDEST_SPAN = 1000;

export const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);

export const aboutRun = ({ seed, trace }: SimulationView) => ({ Seed: seed, Games: String(trace.at(-1)?.games ?? 0) });

/** The latest run as it closed in, with where each earlier run ended. */
export function convergenceChart(runs: SimulationView[], exact: number | undefined, isWin: boolean): ChartSpec {
  const label = isWin ? 'Win rate (%)' : 'Mean score';
  const scale = (value: number) => (isWin ? value * 100 : value);
  const { trace = [], status, planned = 1 } = runs.at(-1) ?? {};
  const earlier = runs.slice(0, -1).flatMap((run) => run.trace.slice(-1));
  const ends = [...earlier.map(({ games }) => games), status === 'running' ? planned : (trace.at(-1)?.games ?? 1)];
  const last = Math.max(...ends, 10);
  const first = Math.min(...ends, Math.max(last / WIDEST_SPAN, last > 30 ? 10 : 1));
  const drawn = trace.filter(({ games }) => games >= first);
  const spread = ({ games, value, interval = [value, value] }: Estimate) => ({
    x: games,
    low: scale(interval[0]),
    middle: scale(value),
    y: scale(interval[1]),
  });

  const series: Series[] = [
    { label: 'Earlier runs', kind: 'whiskers', colour: 'good', points: earlier.map(spread) },
    {
      label: 'Estimate',
      kind: 'line',
      colour: 'series-2',
      points: drawn.map(({ games, value }) => ({ x: games, y: scale(value) })),
    },
    {
      label: 'Exact',
      kind: 'dashes',
      colour: 'text',
      points: exact === undefined ? [] : [first, last].map((x) => ({ x, y: scale(exact) })),
    },
    {
      label: '95% interval',
      kind: 'band',
      colour: 'series-1',
      points: drawn.filter(({ interval }) => interval).map(spread),
    },
  ];
  const listed = runs.flatMap((run, place) =>
    run.trace.slice(place === runs.length - 1 ? 0 : -1).map((estimate) => ({ ...estimate, run, number: place + 1 })),
  );
  return {
    name: 'estimate',
    title: 'The estimate closing in',
    x: { label: 'Games played', isLogarithmic: true, min: first, max: last },
    y: { label },
    series: series.filter(({ points }) => points.length > 0),
    columns: [
      'Games played',
      label,
      '95% interval from',
      '95% interval to',
      ...(exact === undefined ? [] : ['Exact']),
      'Run',
    ],
    aboutRows: listed.map(({ run }) => aboutRun(run)),
    rows: listed.map(({ games, value, interval, number }) => [
      games,
      scale(value),
      ...(interval?.map(scale) ?? ['', '']),
      ...(exact === undefined ? [] : [scale(exact)]),
      number,
    ]),
  };
}

function startOfTail(shares: number[]): number {
  let left = 100;
  return shares.findIndex((share) => (left -= share) < 100 * TAIL) + 1;
}

interface Scores {
  exact?: number[];
  /** How many simulated games ended on each score. */
  counts?: readonly number[];
  classScores?: number[];
  yours?: number;
}

export function distributionChart({ exact = [], counts = [], classScores = [], yours }: Scores): ChartSpec {
  const classCounts: number[] = [];
  for (const score of classScores) classCounts[score] = (classCounts[score] ?? 0) + 1;
  const inPercent = (amounts: readonly number[], whole = total(amounts)) =>
    Array.from(amounts, (amount?: number) => (100 * (amount ?? 0)) / whole);
  const sources: (Omit<Series, 'points'> & { shares: number[] })[] = [
    {
      label: 'Simulated',
      kind: classScores.length > 0 ? 'dots' : 'bars',
      colour: classScores.length > 0 ? 'text' : 'series-2',
      shares: inPercent(counts),
    },
    { label: 'The class', kind: 'bars', colour: 'series-2', shares: inPercent(classCounts) },
    { label: 'Exact', kind: 'wideBars', colour: 'series-1', shares: inPercent(exact, 1) },
  ];
  const shown = sources.filter(({ shares }) => shares.length > 0);
  const max = Math.max(startOfTail(shown.at(-1)?.shares ?? []), (yours ?? 0) + 1);
  const scoresUpTo = (end: number) => Array.from({ length: end + 1 }, (_, score) => score);

  const series = shown.map(({ shares, ...look }): Series => ({
    ...look,
    points: scoresUpTo(max).map((x) => ({ x, y: x < max ? (shares[x] ?? 0) : total(shares.slice(max)) })),
  }));
  const top = Math.max(...series.flatMap(({ points }) => points.map(({ y }) => y)));
  if (yours !== undefined)
    series.unshift({
      label: `Your score: ${yours}`,
      kind: 'marker',
      colour: 'series-2',
      points: [{ x: yours, y: top }],
    });
  const columns = [...shown].reverse();
  return {
    name: 'score-distribution',
    title: 'Final scores',
    x: { label: `Final score (the last bar is ${max} or more)`, min: 0, max, isWhole: true },
    y: { label: 'Share of games (%)', min: 0 },
    series,
    columns: ['Final score', ...columns.map(({ label }) => `${label} (%)`)],
    rows: scoresUpTo(Math.max(...shown.map(({ shares }) => shares.length - 1), yours ?? 0)).map((x) => [
      x,
      ...columns.map(({ shares }) => shares[x] ?? 0),
    ]),
  };
}
