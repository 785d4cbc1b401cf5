/** The places in a replay that can be stepped to: before each line of Python, at the slip, and at the end. */
import type { CodeLine } from '../../../check/report';
import type { Moment } from '../../../check/running/tape';
import { distinct, findLast } from '../../../engine/lists';
import { lineAt } from './endings';

/** A number counts from the first step, at 0. */
export type Step = number | 'back' | 'forward' | 'slip';

export interface StepsView {
  at: number;
  /** It is 1 in Java, which tells of no lines. */
  count: number;
  isAtSlip: boolean;
  place?: CodeLine;
  variables: { name: string; value: string; isChanged: boolean }[];
}

export class Steps {
  /** The cursor just after the slip. A game that has no wrong line to mark went wrong at its end. */
  readonly slip: number;
  private readonly lines: { cursor: number; site: string; variables: Record<string, string> }[];
  private readonly cursors: number[];

  constructor(moments: Moment[]) {
    this.slip = moments.findIndex(({ kind }) => kind === 'slip') + 1 || moments.length;
    this.lines = moments.flatMap((moment, index) => (moment.kind === 'line' ? { ...moment, cursor: index + 1 } : []));
    const end = this.lines.length > 0 ? [moments.length] : [];
    const cursors = [...this.lines.map(({ cursor }) => cursor), this.slip, ...end];
    this.cursors = distinct(cursors).sort((one, other) => one - other);
  }

  cursorFor(step: Step, cursor: number): number {
    const { cursors } = this;
    if (step === 'slip') return this.slip;
    if (step === 'back') return findLast(cursors, (one) => one < cursor) ?? cursor;
    return (step === 'forward' ? cursors.find((one) => one > cursor) : cursors[step]) ?? cursor;
  }

  viewAt(cursor: number): StepsView {
    const earlier = this.lines.filter((line) => line.cursor <= cursor);
    const now = earlier.pop();
    // The step before may have been in another function, which has other variables.
    const lastSeen = (name: string) => findLast(earlier, ({ variables }) => Object.hasOwn(variables, name));
    return {
      at: Math.max(this.cursors.filter((one) => one <= cursor).length - 1, 0),
      count: this.cursors.length,
      isAtSlip: cursor === this.slip,
      place: lineAt(now?.site),
      variables: Object.entries(now?.variables ?? {}).map(([name, value]) => ({
        name,
        value,
        isChanged: lastSeen(name)?.variables[name] !== value,
      })),
    };
  }
}
