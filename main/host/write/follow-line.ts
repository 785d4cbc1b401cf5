import { bestBy } from '../../engine/lists';

function sharedStart(one: string[], other: string[]): number {
  const first = one.findIndex((line, index) => line !== other[index]);
  return first === -1 ? one.length : first;
}

/** Where a line went when its file was edited, so that a mark stays on it. Undefined if it has gone. */
export function followLine(before: string, after: string, line: number): number | undefined {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const [index, growth] = [Math.min(line, old.length) - 1, now.length - old.length];
  const top = sharedStart(old, now);
  if (index < top) return index + 1;
  const bottom = sharedStart(old.slice(top).reverse(), now.slice(top).reverse());
  if (index >= old.length - bottom) return index + 1 + growth;

  // It lies between the first edit and the last. Of the lines there that read the same, the nearest is taken.
  const alike = [...now.keys()].slice(top, now.length - bottom).filter((at) => now[at] === old[index]);
  const nearest = bestBy(alike, (at) => -Math.abs(at - index));
  if (nearest !== undefined) return nearest + 1;
  return growth === 0 ? index + 1 : undefined;
}
