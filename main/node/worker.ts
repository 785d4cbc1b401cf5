/** The entry point of a worker thread. */
import { parentPort } from 'node:worker_threads';
import { performTask, type TaskMessage } from '../engine/odds/worker-link';
import { tasks } from '../games/tasks';

parentPort?.on('message', (message: TaskMessage) => parentPort?.postMessage(performTask(tasks, message)));
