/** Both ends of the conversation with a worker, whether it is a Node thread or a browser's. */
import type { Tasks } from './tasks';

export type TaskList = Record<string, (argument: never) => unknown>;

export interface TaskMessage {
  name: string;
  argument: unknown;
}

export function performTask(tasks: TaskList, { name, argument }: TaskMessage): unknown {
  return tasks[name]?.(argument as never);
}

type Job = 'odds' | 'standings';

export type StartWorker = (order: {
  job: Job;
  onResult: (result: unknown) => void;
  onError: (error: Error) => void;
}) => {
  post(message: TaskMessage): void;
  terminate(): void;
};

/** The way that a task ends when its worker is stopped on purpose. */
export class Cancelled extends Error {}

/** A worker answers in the order that it was asked. It starts with the first task, and again after a stop. */
export class TaskRunner<Known extends TaskList = Tasks> {
  private worker?: ReturnType<StartWorker>;
  private waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];

  constructor(
    private readonly startWorker: StartWorker,
    private readonly job: Job = 'odds',
  ) {}

  get isIdle(): boolean {
    return this.waiting.length === 0;
  }

  run<Name extends keyof Known & string>(
    name: Name,
    argument: Parameters<Known[Name]>[0],
  ): Promise<ReturnType<Known[Name]>> {
    const worker = (this.worker ??= this.start());
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      worker.post({ name, argument });
    });
  }

  stop(reason: Error = new Cancelled()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const task of this.waiting.splice(0)) task.reject(reason);
  }

  private start(): ReturnType<StartWorker> {
    // A stopped worker can still have a message on its way, which must not answer its successor's task.
    const worker = this.startWorker({
      job: this.job,
      onResult: (result) => {
        if (this.worker === worker) this.waiting.shift()?.resolve(result);
      },
      onError: (error) => {
        if (this.worker === worker) this.stop(error);
      },
    });
    return worker;
  }
}
