import { parentPort } from 'node:worker_threads';
import { performTask, type TaskList, type TaskMessage } from '../engine/odds/worker-link';

export function serveTasks(tasks: TaskList): void {
  parentPort?.on('message', (message: TaskMessage) => parentPort?.postMessage(performTask(tasks, message)));
}
