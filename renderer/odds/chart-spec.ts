/** A chart as plain data. The picture, the table view and the CSV are all made from one of these. */

export interface Series {
  label: string;
  /** A marker is an upright line that points at one place on the axis, and has no height to read. */
  kind: 'line' | 'dashes' | 'band' | 'bars' | 'wideBars' | 'dots' | 'whiskers' | 'marker';
  colour: 'series-1' | 'series-2' | 'text' | 'good' | 'bad';
  /** A band, a whisker or a floating bar runs from `low` up to `y`. */
  points: { x: number; y: number; low?: number; middle?: number }[];
}

export interface Axis {
  label: string;
  min?: number;
  max?: number;
  isLogarithmic?: boolean;

  isWhole?: boolean;
  /** Words for the ticks, by value. */
  names?: string[];
}

export interface Figures {
  /** Starts the name of the exported file. */
  name: string;
  title: string;
  columns: string[];
  rows: (string | number)[][];
  /** What each row belongs to, for the exported file, where the rows differ in that. */
  aboutRows?: Record<string, string>[];
}

export interface ChartSpec extends Figures {
  x: Axis;
  y: Axis;
  series: Series[];
}
