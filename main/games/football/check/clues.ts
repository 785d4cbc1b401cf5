/** The numbers in a snap that might be its gain, and how to learn which of them are. */
import { isDraw, type Draw, type Entry } from '../../../check/running/records';
import { bestBy, groupBy } from '../../../engine/lists';
import type { Call, Rules } from '../rules';
import type { Snap } from './drives';

const LEAST_SHARE = 0.3;
const FEWEST_HITS = 8;

export interface Clue {
  key: string;
  value: number;
  entry: Entry;
}

/** A clue that gives the gain as `sign * value + offset`, in this share of the snaps that have it. */
export interface Label {
  key: string;
  sign: number;
  offset: number;
  share: number;
}

export interface Sample {
  clues: Clue[];
  yards: number;
}

export function rangeOf(call: Call, rules: Rules): [number, number] {
  return call === 'run' ? [rules.runMin, rules.runMax] : [rules.passMin, rules.passMax];
}

/** The ways that a program might make whole yards of a draw. */
function wholeValues({ source, value }: Draw, span: number): number[] {
  if (source.startsWith('whole') || source.includes(' of ')) return [value];
  if (source !== 'fraction') return [Math.trunc(value), Math.round(value), Math.floor(value)];
  return [...[span, span - 1, span + 1].map((scale) => Math.floor(value * scale)), Math.round(value * (span - 1))];
}

/** Draws are told apart by what was asked of the generator, which survives code being pasted. */
export function keyedDraws(entries: Entry[]): { key: string; draw: Draw }[] {
  const seen = new Map<string, number>();
  return entries.filter(isDraw).map((draw) => {
    const repeats = seen.get(draw.source) ?? 0;
    seen.set(draw.source, repeats + 1);
    return { key: `${draw.source}#${repeats}`, draw };
  });
}

/** The surest come first. Some programs draw before they ask, so the last snap's draws count too. */
export function cluesIn(snap: Snap, rules: Rules, looksBack: boolean): Clue[] {
  const [least, most] = rangeOf(snap.call, rules);
  const drawn = (entries: Entry[], when: string) =>
    keyedDraws(entries).flatMap(({ key, draw }) =>
      wholeValues(draw, most - least + 1).map((value, way) => ({ key: `${when}${key}/${way}`, value, entry: draw })),
    );
  return [
    ...drawn(snap.entries, ''),
    ...(looksBack ? drawn(snap.before.entries, 'earlier ') : []),
    ...snap.readings.map(({ merged, value, entry }) => ({ key: String(merged), value, entry })),
  ];
}

/** A draw may be shifted into range afterwards, but a printed gain is the gain itself, or a loss without its sign. */
export function learnLabels(samples: Sample[]): Map<string, Label> {
  const uses = samples.flatMap(({ clues, yards }) => clues.map((clue) => ({ clue, yards })));
  const labels = new Map<string, Label>();
  for (const [key, group] of groupBy(uses, ({ clue }) => clue.key)) {
    if (group.length < FEWEST_HITS) continue;
    const fits = [1, -1].flatMap((sign) =>
      [...groupBy(group, ({ clue, yards }) => yards - sign * clue.value)]
        .filter(([offset, [first]]) => offset === 0 || first?.clue.entry.kind === 'draw')
        .map(([offset, hits]) => ({ key, sign, offset, share: hits.length / group.length })),
    );
    const best = bestBy(fits, ({ share }) => share);
    if (best && best.share >= LEAST_SHARE && best.share * group.length >= FEWEST_HITS) labels.set(key, best);
  }
  return labels;
}

/** The gain by the most reliable of these clues. */
export function readBy(labels: Map<string, Label>, clues: Clue[]): { yards: number; from: Entry } | undefined {
  const clue = bestBy(clues, ({ key }) => labels.get(key)?.share ?? 0);
  const label = clue && labels.get(clue.key);
  return label && { yards: label.sign * clue.value + label.offset + 0, from: clue.entry };
}
