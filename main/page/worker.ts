/** The entry point of a browser worker. */
import { performTask, type TaskMessage } from '../engine/odds/worker-link';
import { tasks } from '../games/tasks';

addEventListener('message', ({ data }: MessageEvent<TaskMessage>) => postMessage(performTask(tasks, data)));
