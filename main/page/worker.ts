/** The entry point of a browser worker. */
import { createTasks } from '../engine/odds/tasks';
import { performTask, type TaskMessage } from '../engine/odds/worker-link';
import { games } from '../games/registry';

const tasks = createTasks(games);
addEventListener('message', ({ data }: MessageEvent<TaskMessage>) => postMessage(performTask(tasks, data)));
