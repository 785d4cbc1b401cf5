/** The season's slow job, in a form that can be posted to a worker. */
import { readStandings } from './standings';

export const seasonTasks = {
  standings: ({ seed, text }: { seed: string; text: string }) => readStandings(seed, text),
};
