/** A runner in a process of its own, which is started again if it has gone. */
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { LIMITS } from '../../check/running/limits';
import type { Runner, RunnerMessage } from '../../check/running/protocol';
import type { Ending } from '../../check/running/records';
import type { Launch } from '../../check/running/student-worker';
import { endProcessTree, STARTS_OWN_GROUP } from './process-tree';

/** How Python's own watchdog begins its last words. */
const TIMED_OUT = 'Timeout (';
const LONGEST_COMPLAINT = 10_000;

export class RunnerProcess implements Runner {
  private child?: ChildProcessWithoutNullStreams;
  private onMessage?: (message: RunnerMessage) => void;
  private readonly silence = setTimeout(() => this.abandon({ kind: 'slow' }), LIMITS.silentSeconds * 1000).unref();

  /** `watch` is told of each process while it lives, so that it can be ended from outside this thread. */
  constructor(
    private readonly launch: Launch,
    private readonly watch: (pid: number | undefined) => void,
  ) {}

  play(request: string, reply: (message: RunnerMessage) => string): Promise<RunnerMessage> {
    const { stdin } = (this.child ??= this.start());
    this.silence.refresh();
    return new Promise((resolve) => {
      this.onMessage = (message) => {
        if (!message.ending) return void stdin.write(`${reply(message)}\n`);
        this.onMessage = undefined;
        if (message.isLeaving) this.close();
        resolve(message);
      };
      stdin.write(`${request}\n`);
    });
  }

  private close(): void {
    if (this.child?.pid !== undefined) endProcessTree(this.child.pid);
    this.child = undefined;
    this.watch(undefined);
  }

  private abandon(ending: Ending): void {
    this.onMessage?.({ entries: [], ending, isLeaving: true });
  }

  private start(): ChildProcessWithoutNullStreams {
    const { command, args, cwd, env } = this.launch;
    const child = spawn(command, args, { cwd, env, detached: STARTS_OWN_GROUP, windowsHide: true });
    this.watch(child.pid);
    let complaint = '';
    const died = () => {
      if (child !== this.child) return;
      const message = complaint.trim().split('\n').at(-1);
      this.abandon(complaint.includes(TIMED_OUT) ? { kind: 'spun' } : { kind: 'died', message });
      this.close();
    };
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (complaint = (complaint + text).slice(-LONGEST_COMPLAINT)));
    child.on('error', died).on('close', died);
    // A runner that has gone is reported by its closing.
    child.stdin.on('error', () => undefined);
    createInterface({ input: child.stdout }).on('line', (line) => {
      // The Java runtime prints its own warnings here.
      if (child === this.child && line.startsWith('{')) this.onMessage?.(JSON.parse(line) as RunnerMessage);
    });
    return child;
  }
}
