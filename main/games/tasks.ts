/** All that a worker can be asked to do. */
import { createTasks } from '../engine/odds/tasks';
import { games } from './registry';
import { readStandings } from './season/standings';

export const tasks = {
  ...createTasks(games),
  standings: ({ seed, text }: { seed: string; text: string }) => readStandings(seed, text),
};
