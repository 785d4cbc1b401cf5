/** The Odds screen: one game's exact answer, and simulations beside it. All the work is done in workers. */
import * as v from 'valibot';
import type { Game, Odds } from '../../engine/game';
import { describeChanges } from '../../engine/house-rules';
import { randomSeed, shortSeed } from '../../engine/luck';
import type { ExactOdds } from '../../engine/odds/exact-odds';
import { oddsOf } from '../../engine/odds/graph';
import type { Scores } from '../../engine/odds/pasted-scores';
import { readGameCount } from '../../engine/odds/simulation';
import { describeStrategy, readStrategy, strategiesOf } from '../../engine/odds/win-chances';
import { Cancelled, TaskRunner } from '../../engine/odds/worker-link';
import { setUp, type Setup } from '../../engine/setup';
import type { Arcade } from '../arcade';
import type { Platform } from '../platform';
import type { Problem } from '../problem';
import { RulesForm, type RulesEdit, type RulesFormView } from '../rules-form';
import { Index, Text } from '../schemas';
import type { Storage } from '../storage/storage';
import type { Slot } from '../storage/work-in-progress';
import { ClassScores } from './class-scores';
import { Simulations, type SimulationView } from './simulations';

/** The screen's fields as they were typed, so that they are there on coming back. */
export const OddsFields = v.object({
  games: v.exactOptional(Text),
  seed: v.exactOptional(Text),
  mapPage: v.exactOptional(Index),
});

/** With the strategy, and whether the class is still to predict the answer. */
const Choices = v.object({
  ...OddsFields.entries,
  strategy: v.exactOptional(Text),
  isHidden: v.exactOptional(v.boolean()),
});
type Choices = v.InferOutput<typeof Choices>;

export interface OddsView {
  game: string;
  title: string;
  goal: Odds['goal'];
  houseRules: string;
  form: { games: string; seed: string; scores: string; mapPage?: number };
  /** While it has a problem, no result is given: it would belong to other rules. */
  rulesForm: RulesFormView;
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
  scoresReading: Pick<Scores, 'tables' | 'notes'>;
  scoresProblem?: Problem;
  scoresRevision: number;
}

function ignoreCancelled(error: unknown): undefined {
  if (error instanceof Cancelled) return undefined;
  throw error;
}

const keyOf = ({ game, rules }: Setup) => JSON.stringify([game.id, rules]);
const areAlike = (one: Setup, other: Setup) => keyOf(one) === keyOf(other);

export class OddsExplorer {
  setup: Setup;
  readonly scores: ClassScores;
  readonly simulations: Simulations;
  private readonly form: RulesForm;
  private readonly choices: Slot<Choices>;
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
    this.form = new RulesForm(
      games.filter(({ odds }) => odds),
      storage.work,
      'odds rules',
    );
    this.choices = storage.work.slot('odds choices', Choices);
    this.setup = this.form.setup;
    this.scores = new ClassScores(storage);
    this.solver = new TaskRunner(platform.startWorker);
    this.simulations = new Simulations(
      platform,
      storage.simulations,
      () => arcade.screen === 'odds' && arcade.publish(),
    );
    // It opens on the game that the player has come from, until they have done something here themselves.
    arcade.onMove((from, to) => from === 'game' && to === 'odds' && !this.isInUse && this.followGameInPlay());
  }

  get view(): OddsView {
    const { setup, scores, strategy, revision } = this;
    const { games = '1,000,000', seed = '', mapPage, isHidden = false } = this.choices.get() ?? {};
    const { scores: classScores, ...scoresReading } = scores.reading;
    const rulesForm = this.form.view;
    const { problem } = rulesForm;
    const [{ game, rules }, inPlay] = [setup, this.inPlay()];
    const odds = oddsOf(game);
    return {
      game: game.id,
      title: game.title,
      goal: odds.goal,
      houseRules: describeChanges(game.houseRules, rules),
      form: { games, seed, mapPage, scores: scores.text },
      rulesForm,
      strategies: strategiesOf(odds).map((id) => ({ id, label: describeStrategy(id) })),
      strategy,
      isHidden,
      gameInPlay: inPlay?.game.odds && (problem || !areAlike(inPlay, setup)) ? inPlay.game.title : undefined,
      revision,
      simulations: problem ? [] : this.simulations.runs.filter((run) => run.strategy === strategy),
      classScores,
      scoresReading,
      scoresProblem: scores.problem,
      scoresRevision: scores.textRevision,
    };
  }

  /** Takes up the form and the simulations that storage has brought back. */
  restore(): void {
    this.setup = this.form.setup;
    this.simulations.turnTo(keyOf(this.setup));
  }

  /** For when what was stored has been deleted. */
  forget(): void {
    this.simulations.runs = [];
    this.followForm();
  }

  followGameInPlay(): void {
    const setup = this.inPlay();
    if (!setup?.game.odds) return;
    this.form.follow(setup);
    this.followForm();
  }

  choose(edit: RulesEdit): void {
    // Refuses a game that has none.
    oddsOf(setUp(this.games, { game: edit.game }).game);
    this.isInUse = true;
    this.form.edit(edit);
    this.followForm();
  }

  chooseStrategy(strategy: string): void {
    this.set({ strategy: readStrategy(oddsOf(this.setup.game), strategy) });
    this.simulations.cancel();
  }

  set(changes: Choices): void {
    this.choices.set({ ...this.choices.get(), ...changes });
  }

  pasteScores(text: string): Promise<void> {
    this.isInUse = true;
    return this.scores.type(text);
  }

  /** What the views may see: nothing while it is hidden, or while the rules as typed are wrong. */
  async exact(): Promise<ExactOdds | undefined> {
    return this.choices.get()?.isHidden || this.form.view.problem ? undefined : this.solve();
  }

  /** Refuses a bad count at once. The promise is for the end of the run. */
  simulate(gamesText: string, seedText: string): Promise<unknown> {
    this.form.refuseIfWrong();
    this.set({ games: gamesText, seed: seedText });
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

  clearSimulations(): void {
    this.simulations.clear(this.strategy);
  }

  private get strategy(): string {
    const chosen = this.choices.get()?.strategy;
    return strategiesOf(oddsOf(this.setup.game)).find((id) => id === chosen) ?? 'best';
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

  /** Typing passes through wrong rules, and those leave the work on the last good ones alone. */
  private followForm(): void {
    const { setup, view } = this.form;
    if (areAlike(setup, this.setup) || (view.problem && setup.game === this.setup.game)) return;
    this.simulations.turnTo(keyOf(setup));
    this.setup = setup;
    this.revision++;
    this.solver.stop();
    this.solution = undefined;
  }
}
