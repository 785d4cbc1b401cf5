import { createTasks } from '../../main/engine/odds/tasks';
import { performTask } from '../../main/engine/odds/worker-link';
import { games } from '../../main/games/registry';

/** Does a worker's real tasks in this thread. Real threads are tested through the command and the window. */
export function startFakeWorker({ onResult }) {
  const tasks = createTasks(games);
  return {
    post: (message) => setImmediate(() => onResult(performTask(tasks, structuredClone(message)))),
    terminate() {},
  };
}
