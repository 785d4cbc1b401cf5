/** Nobody can grade a drawn field by rule, but a missing one or a ball that stays put is worth a note. */
import type { Findings } from '../../../check/judging/findings';
import type { Drawing } from '../../../check/running/records';
import { distinct } from '../../../engine/lists';
import type { Drive } from './drives';

/** Text changes with the status, and a field that is drawn again over itself is no change. */
const outlineOf = ({ shapes }: Drawing) =>
  distinct(shapes.filter(({ kind }) => kind !== 'text').map((shape) => JSON.stringify(shape)))
    .sort()
    .join();

export function noteField({ record: { drawings }, snaps }: Drive, findings: Findings): void {
  const hasMoved = snaps.slice(0, -1).some(({ gain }) => gain?.yards);
  if (drawings.every(({ shapes }) => shapes.length <= 1)) findings.note('It draws no field with the turtle.');
  else if (hasMoved && distinct(drawings.slice(-snaps.length - 1, -1).map(outlineOf)).length === 1)
    findings.note('The ball never moves in its drawing.');
}
