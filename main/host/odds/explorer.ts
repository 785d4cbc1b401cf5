/** The Odds screen: one game's exact answer, and a simulation beside it. All the work is done in workers. */
import type { Game } from '../../engine/game';
import { describeChanges, writeRules, type GivenRules } from '../../engine/house-rules';
import { randomSeed, shortSeed } from '../../engine/luck';
import type { ExactOdds } from '../../engine/odds/exact-odds';
import { oddsOf } from '../../engine/odds/graph';
import { estimate, readGameCount, simulate, type Estimate } from '../../engine/odds/simulation';
import { Cancelled, TaskRunner } from '../../engine/odds/worker-link';
import { readStrategy } from '../../engine/odds/win-chances';
import { setUp, type Setup } from '../../engine/setup';
import type { Arcade } from '../arcade';
import type { Platform } from '../platform';

const MOST_THREADS = 8;
const MILLISECONDS_BETWEEN_REPORTS = 150;
/** The chart's axis is logarithmic, so a point is kept once the count has grown by this factor. */
const TRACE_STEP = 1.2;

export interface SimulationView {
  status: 'running' | 'done' | 'cancelled';
  planned: number;
  seed: string;
  /** The estimate as it closed in, ending with the latest. */
  trace: Estimate[];
  /** How many games ended on each score. */
  counts: readonly number[];
}

export interface OddsView {
  game: string;
  rules: GivenRules;
  houseRules: string;
  strategy: string;
  /** Changes when there is a new exact answer to fetch. The map is too big to ride along in every snapshot. */
  revision: number;
  simulation?: SimulationView;
}

function ignoreCancelled(error: unknown): undefined {
  if (error instanceof Cancelled) return undefined;
  throw error;
}

export class OddsExplorer {
  private setup: Setup;
  private strategy = 'best';
  private revision = 0;
  private isInUse = false;
  private solution?: Promise<ExactOdds | undefined>;
  private simulation?: SimulationView;
  private simulators: TaskRunner[] = [];
  private readonly solver: TaskRunner;

  constructor(
    games: readonly Game[],
    private readonly platform: Pick<Platform, 'startWorker' | 'processors'>,
    private readonly arcade: Arcade,
  ) {
    this.setup = setUp(games, { game: games.find(({ odds }) => odds)?.id ?? '' });
    this.solver = new TaskRunner(platform.startWorker);
  }

  get view(): OddsView {
    const { game, rules } = this.setup;
    const { strategy, revision, simulation } = this;
    const houseRules = describeChanges(game.houseRules, rules);
    return { game: game.id, rules: writeRules(rules), houseRules, strategy, revision, simulation };
  }

  /** Opens on the game that the player has come from, until they have done something here themselves. */
  suggest(setup: Setup): void {
    if (!this.isInUse && setup.game.odds) this.turnTo(setup);
  }

  choose(setup: Setup): void {
    this.turnTo(setup);
    this.isInUse = true;
  }

  chooseStrategy(strategy: string): void {
    this.strategy = readStrategy(oddsOf(this.setup.game), strategy);
    this.clearSimulation();
  }

  /** Gives undefined if the rules change before it is done. A failure isn't kept, so asking again tries again. */
  solve(): Promise<ExactOdds | undefined> {
    const solution: Promise<ExactOdds | undefined> = (this.solution ??= this.solver.run('solve', this.subject).then(
      (exact) => {
        this.solver.stop();
        return exact;
      },
      (error: unknown) => {
        if (this.solution === solution) this.solution = undefined;
        return ignoreCancelled(error);
      },
    ));
    return solution;
  }

  /** Refuses a bad count at once. The promise is for the end of the run. */
  simulate(gamesText: string, seedText: string): Promise<unknown> {
    const planned = readGameCount(gamesText);
    const seed = seedText.trim() === '' ? randomSeed() : shortSeed(seedText);
    const { goal } = oddsOf(this.setup.game);
    this.cancel();
    this.isInUse = true;
    const run: SimulationView = (this.simulation = { status: 'running', planned, seed, trace: [], counts: [] });

    // One processor is left for the window.
    const threads = Math.min(Math.max(this.platform.processors - 1, 1), MOST_THREADS);
    this.simulators = Array.from({ length: threads }, () => new TaskRunner(this.platform.startWorker));
    const kept: Estimate[] = [];
    let reportedAt = 0;
    const plan = { ...this.subject, strategy: this.strategy, seed, games: planned };

    return simulate(plan, this.simulators, (counts) => {
      const latest = estimate(goal, counts);
      Object.assign(run, { trace: [...kept, latest], counts: [...counts] });
      if (latest.games >= (kept.at(-1)?.games ?? 0) * TRACE_STEP) kept.push(latest);
      if (latest.games === planned) run.status = 'done';
      // The clock may be set back in mid-run.
      if (Math.abs(Date.now() - reportedAt) < MILLISECONDS_BETWEEN_REPORTS) return;
      reportedAt = Date.now();
      if (this.arcade.screen === 'odds') this.arcade.publish();
    }).catch((error: unknown) => {
      run.status = 'cancelled';
      ignoreCancelled(error);
    });
  }

  cancel(): void {
    for (const runner of this.simulators) runner.stop();
    if (this.simulation?.status === 'running') this.simulation.status = 'cancelled';
  }

  private get subject() {
    return { game: this.setup.game.id, rules: this.setup.rules };
  }

  private turnTo(setup: Setup): void {
    oddsOf(setup.game);
    if (setup.game !== this.setup.game) this.strategy = 'best';
    this.setup = setup;
    this.revision++;
    this.solver.stop();
    this.solution = undefined;
    this.clearSimulation();
  }

  private clearSimulation(): void {
    this.cancel();
    this.simulation = undefined;
  }
}
