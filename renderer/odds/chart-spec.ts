/** A chart as plain data. The picture, the table view and the CSV are all made from one of these. */

export interface Series {
  label: string;
  kind: 'line' | 'dashes' | 'band' | 'bars' | 'wideBars' | 'squares' | 'circles' | 'dashMarks';
  colour: 'series-1' | 'series-2' | 'text' | 'text-dim';
  /** A band or a floating bar runs from `low` up to `y`. */
  points: { x: number; y: number; low?: number }[];
}

export interface Axis {
  label: string;
  min?: number;
  max?: number;
  isLogarithmic?: boolean;
  isReversed?: boolean;
  isWhole?: boolean;
  /** Words for the ticks, by value. */
  names?: string[];
}

export interface ChartSpec {
  /** The name of the exported file. */
  name: string;
  title: string;
  x: Axis;
  y: Axis;
  series: Series[];
  columns: string[];
  rows: (string | number)[][];
}
