/** The columns that a teacher picked in a pasted table. They hold for every download with the same header. */
import * as v from 'valibot';
import type { ColumnChoices } from '../engine/pasted-table';
import { Index } from './schemas';
import type { Slot, WorkInProgress } from './storage/work-in-progress';

const Picked = v.object({ name: v.exactOptional(v.array(Index)), value: v.exactOptional(Index) });

export const ColumnPick = v.object({ table: v.string(), ...Picked.entries });
export type ColumnPick = v.InferOutput<typeof ColumnPick>;

export class PickedColumns {
  private readonly stored: Slot<ColumnChoices>;

  constructor(work: WorkInProgress, name: string) {
    this.stored = work.slot(name, v.record(v.string(), Picked));
  }

  get all(): ColumnChoices {
    return this.stored.get() ?? {};
  }

  pick({ table, ...columns }: ColumnPick): void {
    const { all } = this;
    this.stored.set({ ...all, [table]: { ...all[table], ...columns } });
  }
}
