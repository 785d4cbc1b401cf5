/** The only file that knows Chart.js. It is loaded with the first chart, so launch doesn't pay for it. */
import {
  BarController,
  BarElement,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
  type ChartDataset,
} from 'chart.js';
import { tableFigure } from '../../main/engine/figures';
import type { Axis, ChartSpec, Series } from './chart-spec';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(LinearScale, LogarithmicScale, Filler, Legend, Tooltip);

type Point = { x: number; y: number | [number, number] };
type Dataset = ChartDataset<'line' | 'bar', Point[]>;
type Palette = (token: string) => string;

function datasetsOf({ label, kind, colour, points }: Series, palette: Palette): Dataset[] {
  const ink = palette(colour);
  const data = points.map(({ x, y }) => ({ x, y }));
  const line = { type: 'line' as const, label, data, borderColor: ink, backgroundColor: ink, borderWidth: 2 };
  const floating = points.map(({ x, y, low }): Point => ({ x, y: low === undefined ? y : [low, y] }));
  const bars = { type: 'bar' as const, label, borderColor: ink, data: floating, grouped: false, pointStyle: 'rect' };
  switch (kind) {
    case 'line':
      return [{ ...line, pointRadius: points.length > 20 ? 0 : 3 }];
    case 'dashes':
      return [{ ...line, pointRadius: 0, borderDash: [6, 5], pointStyle: 'line' }];
    case 'band': {
      const edge = {
        ...line,
        borderWidth: 0,
        pointRadius: 0,
        backgroundColor: `${ink}40`,
        pointStyle: 'rect' as const,
      };
      const floor = points.map(({ x, y, low = y }) => ({ x, y: low }));
      return [
        { ...edge, fill: '+1' },
        { ...edge, label: '', data: floor },
      ];
    }
    case 'bars':
      return [{ ...bars, backgroundColor: ink, barPercentage: 0.5 }];
    case 'wideBars':
      return [{ ...bars, backgroundColor: `${ink}55`, borderWidth: 1, barPercentage: 1.15 }];
    case 'dots':
      return [{ ...line, showLine: false, pointRadius: 2 }];
    case 'marker':
      return points.map(({ x, y }) => ({
        ...line,
        data: [
          { x, y: 0 },
          { x, y },
        ],
        borderDash: [6, 5],
        pointRadius: 0,
        pointHitRadius: 0,
        pointStyle: 'line',
      }));
    case 'whiskers':
      return [
        {
          ...line,
          data: points.map(({ x, y, middle = y }) => ({ x, y: middle })),
          showLine: false,
          pointRadius: 5,
          clip: false,
        },
        ...points.map(({ x, y, low = y }): Dataset => ({
          ...line,
          label: '',
          data: [
            { x, y: low },
            { x, y },
          ],
          borderWidth: 3,
          pointStyle: 'line',
          pointRadius: 6,
          clip: false,
        })),
      ];
  }
}

function scaleOf(axis: Axis, palette: Palette) {
  const { label, min, max, names, isLogarithmic } = axis;
  const compact = new Intl.NumberFormat('en', { notation: 'compact' });
  const tickName = (value: number | string) => {
    if (names) return names[Number(value)];
    return Number.isInteger(Math.log10(Number(value))) ? compact.format(Number(value)) : undefined;
  };
  return {
    type: isLogarithmic ? ('logarithmic' as const) : ('linear' as const),
    min,
    max,

    title: { display: true, text: label },
    grid: { color: palette('rule'), offset: false },
    ticks: {
      ...(axis.isWhole && { precision: 0 }),
      ...(names && { stepSize: 1 }),
      ...((names ?? isLogarithmic) && { callback: tickName }),
    },
  };
}

export type DrawnChart = Chart<'line' | 'bar', Point[]>;

export function drawChart(canvas: HTMLCanvasElement, spec: ChartSpec, drawn?: DrawnChart): DrawnChart {
  const style = getComputedStyle(canvas);
  const palette: Palette = (token) => style.getPropertyValue(`--${token}`).trim();
  Chart.defaults.color = palette('text-dim');
  Chart.defaults.font.family = style.fontFamily;
  Chart.defaults.font.size = parseFloat(style.fontSize) * 0.8;

  const data = { datasets: spec.series.flatMap((series) => datasetsOf(series, palette)) };
  const options: DrawnChart['options'] = {
    animation: false,
    maintainAspectRatio: false,
    scales: { x: { ...scaleOf(spec.x, palette), offset: !spec.x.isLogarithmic }, y: scaleOf(spec.y, palette) },
    plugins: {
      tooltip: {
        callbacks: {
          label: ({ dataset, raw }) =>
            `${dataset.label ?? ''} ${[(raw as Point).y].flat().map(tableFigure).join(' to ')}`,
        },
      },
      legend: { onClick: () => undefined, labels: { usePointStyle: true, filter: ({ text }) => text !== '' } },
    },
  };
  if (!drawn) return new Chart<'line' | 'bar', Point[]>(canvas, { type: 'line', data, options });
  Object.assign(drawn, { data, options }).update();
  return drawn;
}
