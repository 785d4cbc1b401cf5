import { performTask } from '../../main/engine/odds/worker-link';
import { tasks } from '../../main/games/tasks';

/** Does a worker's real tasks in this thread. Real threads are tested through the command and the window. */
export function startFakeWorker({ onResult }) {
  return {
    post: (message) => setImmediate(() => onResult(performTask(tasks, structuredClone(message)))),
    terminate() {},
  };
}
