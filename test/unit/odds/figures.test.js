/** What the coach, Review and the charts say must be what their figures show. */
import { expect, test } from 'vitest';
import { likelihood, percent, signed, tableFigure } from '../../../main/engine/figures';
import { sum } from '../../../main/engine/lists';
import { advise, courseOf, review } from '../../../main/engine/odds/coach';
import { exactOdds } from '../../../main/engine/odds/exact-odds';
import { explore } from '../../../main/engine/odds/graph';
import { estimate } from '../../../main/engine/odds/simulation';
import { convergenceChart, distributionChart } from '../../../renderer/odds/charts';
import { play } from '../../support/games';

const graphOf = ({ game, setup }) => explore(game, setup.rules);
const { distribution } = exactOdds(graphOf(play('bunco')));
const seriesOf = (chart, label) => chart.series.find((series) => series.label.startsWith(label));

test('two calls that both show 96.3% are not told apart, by the coach or by Review', () => {
  const drive = play('football', 'pp', { outcomes: '9,15,5' });
  const graph = graphOf(drive);
  expect(advise(drive.game, graph, courseOf(drive)).text).toBe(
    'Chance to win: run 96.3%, pass 96.3%. The call makes almost no difference here.',
  );
  expect(review(graph, courseOf(drive.play('r'))).text).toContain('Every call was the best one, or within 0.1% of it.');
});

test('figures are written as a class can read them', () => {
  expect([2.14695e-11, 0.63021927].map(tableFigure)).toEqual(['under 0.0001', '0.6302']);
  expect([0, 0.0001, 0.63021927, 0.9999, 1].map(likelihood)).toEqual([
    '0.0%',
    'under 0.1%',
    '63.0%',
    'over 99.9%',
    '100.0%',
  ]);
  expect([-0.032, -0.0001, 0.4].map((gain) => signed(gain, percent))).toEqual(['−3.2%', '0.0%', '+40.0%']);
});

test("a player's score is a marker, and the bar there is its true share", () => {
  const chart = distributionChart({ exact: distribution, yours: 30 });
  expect(seriesOf(chart, 'Your score').kind).toBe('marker');
  expect(seriesOf(chart, 'Exact').points[30].y).toBeCloseTo(0.32, 2);
});

test('no game falls off the end of the score chart', () => {
  const counts = Object.assign([], { 3: 98, 70: 1, 400: 1 });
  const chart = distributionChart({ exact: distribution, counts, classScores: [0, 99] });
  expect(chart.series.map(({ points }) => sum(points.map(({ y }) => y)))).toEqual(
    Array(3).fill(expect.closeTo(100, 6)),
  );
  expect(chart.x.label).toContain(`${chart.x.max} or more`);
});

test("the estimate's chart leaves out the first wild swings, but never an earlier run", () => {
  const runOf = (...sizes) => ({
    status: 'done',
    planned: sizes.at(-1),
    trace: sizes.map((games) => estimate([games * 0.4, games * 0.6])),
  });
  const million = runOf(5, 50, 5000, 1e6);
  const band = seriesOf(convergenceChart([million], 0.63, true), '95%').points;
  expect(Math.max(...band.map(({ low, y }) => y - low))).toBeLessThan(7);
  const compared = convergenceChart([runOf(100), million], undefined, true);
  expect([compared.x.min, seriesOf(compared, 'Earlier').points[0].x, seriesOf(compared, 'Exact')]).toEqual([
    100,
    100,
    undefined,
  ]);
});
