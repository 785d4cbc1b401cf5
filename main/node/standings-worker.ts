/** The entry point of a thread that ranks a class. It stands apart so that a solve doesn't wait for its code. */
import { seasonTasks } from '../games/season/tasks';
import { serveTasks } from './serve-tasks';

serveTasks(seasonTasks);
