/** A student's program under its runner, in a process of its own. */
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { LIMITS } from '../../check/running/limits';
import type { Ending, GameOptions, GameRecord, Responder } from '../../check/running/records';
import { endProcessTree, STARTS_OWN_GROUP } from './process-tree';
import { addToRecord, playRequest, replyRequest, type RunnerMessage } from '../../check/running/protocol';

export interface Launch {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

/** Told of each process while it lives, so that it can be ended from outside this thread. */
export type ProcessWatcher = (pid: number | undefined) => void;

export class RunningProgram {
  private child?: ChildProcessWithoutNullStreams;
  private onMessage?: (message: RunnerMessage) => void;
  private readonly silence = setTimeout(() => this.abandon({ kind: 'slow' }), LIMITS.silentSeconds * 1000).unref();

  constructor(
    private readonly launch: Launch,
    private readonly watch: ProcessWatcher,
  ) {}

  play(seed: number, respond: Responder, options: GameOptions = {}): Promise<GameRecord> {
    const { stdin } = (this.child ??= this.start());
    const record: GameRecord = { seed, entries: [], ending: { kind: 'stopped' }, drawings: [] };
    this.silence.refresh();
    return new Promise((resolve) => {
      this.onMessage = (message) => {
        addToRecord(record, message);
        if (message.ask) {
          const reply = respond(message.ask, record.entries);
          if (reply) record.entries.push({ ...message.ask, ...reply, kind: 'answer' });
          stdin.write(replyRequest(reply));
          return;
        }
        this.onMessage = undefined;
        if (message.isLeaving) void this.close();
        resolve({ ...record, ending: message.ending ?? record.ending });
      };
      stdin.write(playRequest(seed, options));
    });
  }

  /** Resolves once the process has gone, and so let go of its folder. */
  async close(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.pid === undefined) return;
    const hasExited = child.exitCode !== null || child.signalCode !== null;
    endProcessTree(child.pid);
    this.watch(undefined);
    if (!hasExited) await once(child, 'exit');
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
      this.abandon({ kind: 'died', message: complaint.trim().split('\n').at(-1) });
      void this.close();
    };
    child.stderr.setEncoding('utf8').on('data', (text: string) => (complaint = (complaint + text).slice(-500)));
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
