/** The season's slow job, in a form that can be posted to a worker. */
import type { ColumnChoices } from '../../engine/pasted-table';
import { readStandings } from './standings';

export const seasonTasks = {
  standings: ({ seed, text, columns }: { seed: string; text: string; columns: ColumnChoices }) =>
    readStandings(seed, text, columns),
};
