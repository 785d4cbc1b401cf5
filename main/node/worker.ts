/** The entry point of a worker thread. */
import { parentPort } from 'node:worker_threads';
import { createTasks } from '../engine/odds/tasks';
import { performTask, type TaskMessage } from '../engine/odds/worker-link';
import { games } from '../games/registry';

const tasks = createTasks(games);
parentPort?.on('message', (message: TaskMessage) => parentPort?.postMessage(performTask(tasks, message)));
