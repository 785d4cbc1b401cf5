/** One move of a turtle's, stopped part of the way through. */
import type { Paint, Shape } from '../../../check/running/records';

const between = (from: number[], to: number[], share: number) =>
  from.map((value, at) => value + ((to[at] ?? value) - value) * share);

/** A line of several legs is a circle, whose legs are all one length. */
function beginningOf(points: number[], share: number): number[] {
  const legs = (points.length / 2 - 1) * share;
  const corner = 2 * Math.floor(legs);
  const tip = between(points.slice(corner, corner + 2), points.slice(corner + 2, corner + 4), legs % 1);
  return [...points.slice(0, corner + 2), ...tip];
}

/** How far the pen is from the straight way between its line's two ends. */
function detourOf(points: number[], share: number): number[] {
  const straight = between(points.slice(0, 2), points.slice(-2), share);
  return beginningOf(points, share)
    .slice(-2)
    .map((value, axis) => value - (straight[axis] ?? 0));
}

/** `turtles` has their parts as they were before the move. Fills and words wait for its end. */
export function partWay({ shapes = {} }: Paint, turtles: ReadonlyMap<string, Shape>, share: number): Paint {
  const line = Object.values(shapes).find((shape) => shape?.kind === 'line');
  const detour = line ? detourOf(line.points, share) : [];
  const parts = Object.entries(shapes).flatMap(([id, shape]): [string, Shape][] => {
    const before = turtles.get(id)?.points;
    if (shape && shape === line) return [[id, { ...shape, points: beginningOf(shape.points, share) }]];
    if (!shape || before?.length !== shape.points.length) return [];
    const points = between(before, shape.points, share).map((value, at) => value + (detour[at % 2] ?? 0));
    return [[id, { ...shape, points }]];
  });
  return { shapes: Object.fromEntries(parts) };
}
