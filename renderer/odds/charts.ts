/** The odds's charts. */
import type { ExactWin } from '../../main/engine/odds/exact-odds';
import type { Estimate } from '../../main/engine/odds/simulation';
import { capitalize } from '../common/words';
import type { ChartSpec, Series } from './chart-spec';

/** The picture stops where this little of the distribution is left. The table goes on to the end. */
const TAIL_NOT_DRAWN = 0.001;

export function convergenceChart(trace: Estimate[], planned: number, exact: number, isWin: boolean): ChartSpec {
  const label = isWin ? 'Win rate (%)' : 'Mean score';
  const scale = (value: number) => (isWin ? value * 100 : value);
  const last = Math.max(planned, 10);
  const band = trace.flatMap(({ games, interval }) =>
    interval ? [{ x: games, low: scale(interval[0]), y: scale(interval[1]) }] : [],
  );
  return {
    name: 'estimate',
    title: 'The estimate closing in',
    x: { label: 'Games played', isLogarithmic: true, min: 1, max: last },
    y: { label },
    series: [
      {
        label: 'Estimate',
        kind: 'line',
        colour: 'series-2',
        points: trace.map(({ games, value }) => ({ x: games, y: scale(value) })),
      },
      { label: 'Exact', kind: 'dashes', colour: 'text', points: [1, last].map((x) => ({ x, y: scale(exact) })) },
      { label: '95% interval', kind: 'band', colour: 'series-1', points: band },
    ],
    columns: ['Games played', label, '95% interval from', '95% interval to', 'Exact'],
    rows: trace.map(({ games, value, interval }) => [
      games,
      scale(value),
      ...(interval?.map(scale) ?? ['', '']),
      scale(exact),
    ]),
  };
}

function lastScoreDrawn(distribution: number[]): number {
  let left = 1;
  return distribution.findIndex((chance) => (left -= chance) < TAIL_NOT_DRAWN);
}

/** The exact distribution, with a simulation's counts or one game's score laid over it. */
export function distributionChart(
  distribution: number[],
  over: { counts?: readonly number[]; score?: number },
): ChartSpec {
  const { counts = [], score } = over;
  const games = counts.reduce((total, count) => total + count, 0);
  const scores = Array.from({ length: Math.max(distribution.length, counts.length, (score ?? 0) + 1) }, (_, x) => x);
  const exact = (x: number) => 100 * (distribution[x] ?? 0);
  const simulated = (x: number) => (100 * (counts[x] ?? 0)) / games;
  const max = Math.max(lastScoreDrawn(distribution), score ?? 0);
  const drawn = scores.slice(0, max + 1);

  const series: Series[] = [
    { label: 'Exact', kind: 'wideBars', colour: 'series-1', points: drawn.map((x) => ({ x, y: exact(x) })) },
  ];
  const overlay = (label: string, height: (x: number) => number) =>
    series.unshift({ label, kind: 'bars', colour: 'series-2', points: drawn.map((x) => ({ x, y: height(x) })) });
  if (games > 0) overlay('Simulated', simulated);
  if (score !== undefined) overlay(`Your score: ${score}`, (x) => (x === score ? 100 * Math.max(...distribution) : 0));

  return {
    name: 'score-distribution',
    title: 'Final scores',
    x: { label: 'Final score', min: 0, max, isWhole: true },
    y: { label: 'Share of games (%)', min: 0 },
    series,
    columns: ['Final score', 'Exact (%)', ...(games > 0 ? ['Simulated (%)'] : [])],
    rows: scores.map((x) => [x, exact(x), ...(games > 0 ? [simulated(x)] : [])]),
  };
}

/** One page of the map. The calls differ by shape as well as by colour. */
export function callMap({ map, axes, calls }: ExactWin, page: number): ChartSpec {
  const cells = map
    .filter(({ at }) => at[0] === page)
    .sort((one, other) => other.at[1] - one.at[1] || other.at[2] - one.at[2]);
  const where = (best?: string) => cells.filter((cell) => cell.best === best).map(({ at: [, x, y] }) => ({ x, y }));
  const edge = (axis: 1 | 2) => map.reduce((most, { at }) => Math.max(most, at[axis]), 0) + 1;
  const series = calls.map((call, index): Series => {
    const look =
      index === 0
        ? ({ kind: 'squares', colour: 'series-2' } as const)
        : ({ kind: 'circles', colour: 'series-1' } as const);
    return { label: capitalize(call), ...look, points: where(call) };
  });
  return {
    name: 'best-calls',
    title: `The best call on ${axes[0].toLowerCase()} ${page}`,
    x: { label: axes[1], min: 0, max: edge(1), isReversed: true, isWhole: true },
    y: { label: axes[2], min: 0, max: edge(2), isWhole: true },
    series: [...series, { label: 'No difference', kind: 'dashMarks', colour: 'text-dim', points: where(undefined) }],
    columns: [...axes, ...calls.map((call) => `Win with a ${call} (%)`), 'Best call'],
    rows: cells.map(({ at, chances, best }) => [...at, ...chances.map((chance) => chance * 100), best ?? 'either']),
  };
}
