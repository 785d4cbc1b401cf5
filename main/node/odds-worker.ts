/** The entry point of a thread that solves, advises and simulates. */
import { createTasks } from '../engine/odds/tasks';
import { games } from '../games/registry';
import { serveTasks } from './serve-tasks';

serveTasks(createTasks(games));
