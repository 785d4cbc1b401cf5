/** All that a worker can be asked to do, for where one kind of worker does every job. */
import { createTasks } from '../engine/odds/tasks';
import { games } from './registry';
import { seasonTasks } from './season/tasks';

export const tasks = { ...createTasks(games), ...seasonTasks };
