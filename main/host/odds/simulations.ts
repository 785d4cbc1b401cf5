/** The simulations under each set of rules: the latest, which may still be running, and a few before it to compare. */
import { estimate, simulate, type Estimate, type SimulationPlan } from '../../engine/odds/simulation';
import { TaskRunner } from '../../engine/odds/worker-link';
import type { Platform } from '../platform';

const MOST_KEPT = 4;
const MOST_RULE_SETS = 50;
const MOST_THREADS = 8;
const MILLISECONDS_BETWEEN_REPORTS = 150;
/** The chart's axis is logarithmic, so a point is kept once the count has grown by this factor. */
const TRACE_STEP = 1.2;

export interface SimulationView {
  status: 'running' | 'done' | 'cancelled';
  planned: number;
  seed: string;
  strategy: string;
  /** The estimate as it closed in, ending with the latest. */
  trace: Estimate[];
  /** How many games ended on each score. */
  counts: readonly number[];
}

export class Simulations {
  /** The latest last. */
  runs: SimulationView[] = [];
  /** The runs under the rules that were left, the latest last. */
  private readonly setAside = new Map<string, SimulationView[]>();
  private runners: TaskRunner[] = [];

  constructor(
    private readonly platform: Pick<Platform, 'startWorker' | 'processors'>,
    private readonly onProgress: () => void,
  ) {}

  /** `spread` is the exact standard deviation, for a game with a score. The promise is for the end of the run. */
  async start(plan: SimulationPlan, spread?: Promise<number | undefined>): Promise<void> {
    this.cancel();
    const { games: planned, seed, strategy } = plan;
    const run: SimulationView = { status: 'running', planned, seed, strategy, trace: [], counts: [] };
    this.runs = [...this.runs.filter(({ trace }) => trace.length > 0).slice(1 - MOST_KEPT), run];
    try {
      const sd = spread && (await spread);
      if (run.status === 'running') await this.play(plan, run, sd);
    } finally {
      if (run.status === 'running') run.status = 'cancelled';
    }
  }

  cancel(): void {
    for (const runner of this.runners) runner.stop();
    for (const run of this.runs) if (run.status === 'running') run.status = 'cancelled';
  }

  clear(): void {
    this.cancel();
    this.runs = [];
  }

  /** Keeps the runs under the rules that are left, and brings back any under the new ones. */
  changeRules(from: string, to: string): void {
    this.cancel();
    if (this.runs.length > 0) this.setAside.set(from, this.runs);
    this.runs = this.setAside.get(to) ?? [];
    for (const rules of [to, ...[...this.setAside.keys()].slice(0, -MOST_RULE_SETS)]) this.setAside.delete(rules);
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
