/** The simulations under each set of rules: the latest, which may still be running, and a few before it to compare. */
import * as v from 'valibot';
import { estimate, simulate, type Estimate, type SimulationPlan } from '../../engine/odds/simulation';
import { TaskRunner } from '../../engine/odds/worker-link';
import type { Platform } from '../platform';
import type { Slot, WorkInProgress } from '../storage/work-in-progress';

/** Of each strategy. */
const MOST_KEPT = 4;
const MOST_THREADS = 8;
const MILLISECONDS_BETWEEN_REPORTS = 150;
/** The chart's axis is logarithmic, so a point is kept once the count has grown by this factor. */
const TRACE_STEP = 1.2;

const Run = v.object({
  status: v.picklist(['running', 'done', 'cancelled']),
  planned: v.number(),
  seed: v.string(),
  strategy: v.string(),
  /** The estimate as it closed in, ending with the latest. */
  trace: v.array(
    v.object({
      games: v.number(),
      value: v.number(),
      interval: v.optional(v.tuple([v.number(), v.number()])),
      decimals: v.number(),
    }),
  ),
  /** How many games ended on each score. */
  counts: v.array(v.number()),
});

export type SimulationView = v.InferOutput<typeof Run>;

export class Simulations {
  /** The latest last. */
  runs: SimulationView[] = [];
  private stored?: Slot<SimulationView[]>;
  private runners: TaskRunner[] = [];

  constructor(
    private readonly platform: Pick<Platform, 'startWorker' | 'processors'>,
    private readonly work: WorkInProgress,
    private readonly onProgress: () => void,
  ) {}

  /** `spread` is the exact standard deviation, for a game with a score. The promise is for the end of the run. */
  async start(plan: SimulationPlan, spread?: Promise<number | undefined>): Promise<void> {
    this.cancel();
    const { games: planned, seed, strategy } = plan;
    const run: SimulationView = { status: 'running', planned, seed, strategy, trace: [], counts: [] };
    const earlier = this.runs.filter(({ trace }) => trace.length > 0);
    const pushedOut = earlier.filter((one) => one.strategy === strategy).slice(0, 1 - MOST_KEPT);
    this.runs = [...earlier.filter((one) => !pushedOut.includes(one)), run];
    try {
      const sd = spread && (await spread);
      if (run.status === 'running') await this.play(plan, run, sd);
    } finally {
      if (run.status === 'running') run.status = 'cancelled';
      this.store();
    }
  }

  cancel(): void {
    for (const runner of this.runners) runner.stop();
    for (const run of this.runs) if (run.status === 'running') run.status = 'cancelled';
    this.store();
  }

  clear(strategy: string): void {
    this.cancel();
    this.runs = this.runs.filter((run) => run.strategy !== strategy);
    this.store();
  }

  /** Keeps the runs under the rules that are left, and brings back any under the new ones. */
  turnTo(rules: string): void {
    this.cancel();
    this.stored = this.work.slot(rules, v.array(Run));
    this.runs = this.stored.get() ?? [];
  }

  private store(): void {
    const ended = this.runs.filter(({ status }) => status !== 'running');
    this.stored?.set(ended.length > 0 ? ended : undefined);
  }

  private async play(plan: SimulationPlan, run: SimulationView, sd?: number): Promise<void> {
    // One processor is left for the window.
    const threads = Math.min(Math.max(this.platform.processors - 1, 1), MOST_THREADS);
    this.runners = Array.from({ length: threads }, () => new TaskRunner(this.platform.startWorker));
    const kept: Estimate[] = [];
    let reportedAt = 0;

    await simulate(plan, this.runners, (counts) => {
      const latest = estimate(counts, sd);
      Object.assign(run, { trace: [...kept, latest], counts: [...counts] });
      if (latest.games >= (kept.at(-1)?.games ?? 0) * TRACE_STEP) kept.push(latest);
      if (latest.games === plan.games) run.status = 'done';
      // The clock may be set back in mid-run.
      if (Math.abs(Date.now() - reportedAt) < MILLISECONDS_BETWEEN_REPORTS) return;
      reportedAt = Date.now();
      this.onProgress();
    });
  }
}
