/** The Odds screen: one game's exact answer, and simulations beside it. All the work is done in workers. */
import type { Game, Odds } from '../../engine/game';
import { describeChanges, writeRules, type GivenRules } from '../../engine/house-rules';
import { randomSeed, shortSeed } from '../../engine/luck';
import type { ExactOdds } from '../../engine/odds/exact-odds';
import { oddsOf } from '../../engine/odds/graph';
import { readGameCount } from '../../engine/odds/simulation';
import { describeStrategy, readStrategy, strategiesOf } from '../../engine/odds/win-chances';
import { Cancelled, TaskRunner } from '../../engine/odds/worker-link';
import { attempt, Refusal } from '../../engine/refusal';
import { setUp, type Setup } from '../../engine/setup';
import type { Arcade } from '../arcade';
import type { Platform } from '../platform';
import { problemOf, type Problem } from '../problem';
import type { Storage } from '../storage/storage';
import { ClassScores } from './class-scores';
import { Simulations, type SimulationView } from './simulations';

/** The screen's fields as they were typed, so that they are there on coming back. */
export interface OddsForm {
  rules: GivenRules;
  games: string;
  seed: string;
  scores: string;
  mapPage?: number;
}

export interface OddsView {
  game: string;
  title: string;
  goal: Odds['goal'];
  houseRules: string;
  form: OddsForm;
  /** While the rules as typed can't be used, no result is given: it would belong to other rules. */
  problem?: Problem;
  strategies: { id: string; label: string }[];
  strategy: string;
  /** True while the class is to predict the exact answer. */
  isHidden: boolean;
  /** The game in play, where its rules are others than these. */
  gameInPlay?: string;
  /** Changes when there is a new exact answer to fetch. The map is too big to ride along in every snapshot. */
  revision: number;
  simulations: SimulationView[];
  classScores: number[];
  scoresProblem?: Problem;
  scoresRevision: number;
  erasedScoreLines: number;
}

function ignoreCancelled(error: unknown): undefined {
  if (error instanceof Cancelled) return undefined;
  throw error;
}

const keyOf = ({ game, rules }: Setup) => JSON.stringify([game.id, rules]);
const areAlike = (one: Setup, other: Setup) => keyOf(one) === keyOf(other);

export class OddsExplorer {
  setup: Setup;
  readonly form: Omit<OddsForm, 'scores'> = { rules: {}, games: '1,000,000', seed: '' };
  readonly scores: ClassScores;
  readonly simulations: Simulations;
  private problem?: Problem;
  private strategy = 'best';
  private isHidden = false;
  private revision = 0;
  private isInUse = false;
  private solution?: Promise<ExactOdds | undefined>;
  private readonly solver: TaskRunner;

  constructor(
    private readonly games: readonly Game[],
    platform: Pick<Platform, 'startWorker' | 'processors'>,
    arcade: Arcade,
    storage: Storage,
    private readonly inPlay: () => Setup | undefined,
  ) {
    this.setup = setUp(games, { game: games.find(({ odds }) => odds)?.id ?? '' });
    this.scores = new ClassScores(storage);
    this.solver = new TaskRunner(platform.startWorker);
    this.simulations = new Simulations(platform, () => arcade.screen === 'odds' && arcade.publish());
    // It opens on the game that the player has come from, until they have done something here themselves.
    arcade.onMove((from, to) => from === 'game' && to === 'odds' && !this.isInUse && this.followGameInPlay());
  }

  get view(): OddsView {
    const { setup, form, scores, problem, strategy, isHidden, revision } = this;
    const [{ game, rules }, inPlay] = [setup, this.inPlay()];
    const odds = oddsOf(game);
    return {
      game: game.id,
      title: game.title,
      goal: odds.goal,
      houseRules: describeChanges(game.houseRules, rules),
      form: { ...form, scores: scores.text },
      problem,
      strategies: strategiesOf(odds).map((id) => ({ id, label: describeStrategy(id) })),
      strategy,
      isHidden,
      gameInPlay: inPlay?.game.odds && (problem || !areAlike(inPlay, setup)) ? inPlay.game.title : undefined,
      revision,
      simulations: problem ? [] : this.simulations.runs.filter((run) => run.strategy === strategy),
      classScores: scores.numbers,
      scoresProblem: scores.problem,
      scoresRevision: scores.textRevision,
      erasedScoreLines: scores.erased.missing.length,
    };
  }

  followGameInPlay(): void {
    const setup = this.inPlay();
    if (!setup?.game.odds) return;
    [this.form.rules, this.problem] = [writeRules(setup.rules), undefined];
    this.turnTo(setup);
  }

  choose(game: string, rules: GivenRules): void {
    this.isInUse = true;
    this.form.rules = rules;
    const setup = attempt(() => setUp(this.games, { game, rules }));
    this.problem = setup instanceof Refusal ? problemOf(setup) : undefined;
    if (!(setup instanceof Refusal)) this.turnTo(setup);
  }

  chooseStrategy(strategy: string): void {
    this.strategy = readStrategy(oddsOf(this.setup.game), strategy);
    this.simulations.cancel();
  }

  hide(isHidden: boolean): void {
    this.isHidden = isHidden;
  }

  pasteScores(text: string): Promise<void> {
    this.isInUse = true;
    return this.scores.type(text);
  }

  /** What the views may see: nothing while it is hidden, or while the rules as typed are wrong. */
  async exact(): Promise<ExactOdds | undefined> {
    return this.isHidden || this.problem ? undefined : this.solve();
  }

  /** Refuses a bad count at once. The promise is for the end of the run. */
  simulate(gamesText: string, seedText: string): Promise<unknown> {
    if (this.problem) throw new Refusal('Put the house rules right first.');
    Object.assign(this.form, { games: gamesText, seed: seedText });
    const games = readGameCount(gamesText);
    const seed = seedText.trim() === '' ? randomSeed() : shortSeed(seedText);
    this.isInUse = true;
    const hasScore = oddsOf(this.setup.game).goal === 'score';
    const spread = hasScore
      ? this.solve().then((exact) => (exact?.goal === 'score' ? exact.sd : undefined))
      : undefined;
    return this.simulations
      .start({ ...this.subject, strategy: this.strategy, seed, games }, spread)
      .catch(ignoreCancelled);
  }

  private get subject() {
    return { game: this.setup.game.id, rules: this.setup.rules };
  }

  /** Gives undefined if the rules change before it is done. A failure isn't kept, so asking again tries again. */
  private solve(): Promise<ExactOdds | undefined> {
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

  private turnTo(setup: Setup): void {
    oddsOf(setup.game);
    if (areAlike(setup, this.setup)) return;
    if (setup.game !== this.setup.game) this.strategy = 'best';
    this.simulations.changeRules(keyOf(this.setup), keyOf(setup));
    this.setup = setup;
    this.revision++;
    this.solver.stop();
    this.solution = undefined;
  }
}
