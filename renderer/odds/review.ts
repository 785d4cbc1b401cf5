import { html, type TemplateResult } from 'lit';
import { inSteps, percent, signed } from '../../main/engine/figures';
import type { Review, ReviewedCall } from '../../main/engine/odds/coach';
import { figures } from '../common/forms';
import type { ChartSpec } from './chart-spec';
import { distributionChart } from './charts';
import './data-chart';

/** The chances are rounded to tenths of a percent before they are subtracted, so the parts shown add up exactly. */
function inTenths({ call, before, called, after }: ReviewedCall) {
  const [start, middle, end] = [inSteps(before), inSteps(called), inSteps(after)];
  return { call, start, middle, end, cost: middle - start, luck: end - middle };
}

type Step = ReturnType<typeof inTenths>;

function driveChart(steps: Step[]): ChartSpec {
  const span = (from: 'start' | 'middle', to: 'middle' | 'end', direction: number) =>
    steps.flatMap((step, index) =>
      Math.sign(step[to] - step[from]) === direction ? { x: index + 1, low: step[from] / 10, y: step[to] / 10 } : [],
    );
  const levels = [steps[0]?.start ?? 0, ...steps.map(({ end }) => end)];
  return {
    name: 'drive-review',
    title: 'The chance to win, play by play',
    x: {
      label: 'Play',
      min: 0,
      max: steps.length,
      names: ['Start', ...steps.map(({ call }, index) => `${index + 1}. ${call}`)],
    },
    y: { label: 'Chance to win (%)', min: 0, max: 100 },
    series: [
      {
        label: 'Chance to win',
        kind: 'line',
        colour: 'text',
        points: levels.map((level, x) => ({ x, y: level / 10 })),
      },
      { label: 'What the call cost', kind: 'bars', colour: 'series-1', points: span('start', 'middle', -1) },
      { label: 'Good luck', kind: 'wideBars', colour: 'good', points: span('middle', 'end', 1) },
      { label: 'Bad luck', kind: 'wideBars', colour: 'bad', points: span('middle', 'end', -1) },
    ],
    columns: ['Play', 'Call', 'Before (%)', 'The call', 'Luck', 'After (%)'],
    rows: steps.map(({ call, start, cost, luck, end }, index) => [
      index + 1,
      call,
      start / 10,
      cost / 10,
      luck / 10,
      end / 10,
    ]),
  };
}

export function reviewOf(review: Review, about: Record<string, string> = {}): TemplateResult {
  if (review.goal === 'score') {
    return html`<p>${review.text}</p>
      <data-chart
        .spec=${distributionChart({ exact: review.distribution, yours: review.score })}
        .about=${about}
      ></data-chart>`;
  }
  const steps = review.steps.map(inTenths);
  const level = (tenths = 0) => percent(tenths / 1000);
  const total = (part: 'cost' | 'luck') => {
    const tenths = steps.reduce((sum, step) => sum + step[part], 0);
    return signed(tenths, level);
  };
  return html`<p>${review.text}</p>
    ${figures([
      { label: 'At the start', value: level(steps[0]?.start) },
      { label: 'Your calls', value: total('cost') },
      { label: 'Luck', value: total('luck') },
      { label: 'Result', value: `= ${level(steps.at(-1)?.end)}` },
    ])}
    <data-chart .spec=${driveChart(steps)} .about=${about}></data-chart>`;
}
