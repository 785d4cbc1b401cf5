/** A form that chooses a game and its house rules, as they were typed. Each game keeps its own. */
import * as v from 'valibot';
import type { Game } from '../engine/game';
import { listRules, writeRules, type GivenRules } from '../engine/house-rules';
import { attempt, Refusal } from '../engine/refusal';
import { findGame, setUp, type Setup } from '../engine/setup';
import { problemOf, type Problem } from './problem';
import { Rules, Text } from './schemas';
import type { Slot, WorkInProgress } from './storage/work-in-progress';

/** `rules` replaces them all, as a preset does, and `typed` only those that it names. With neither, they are as they were left. */
export const RulesEdit = v.object({ game: Text, rules: v.optional(Rules), typed: v.optional(Rules) });
export type RulesEdit = v.InferOutput<typeof RulesEdit>;

const Stored = v.object({ game: Text, byGame: v.record(Text, v.object({ rules: Rules })) });

export interface RulesFormView {
  game: string;
  rules: GivenRules;
  presets: { name: string; rules: GivenRules; isInForce: boolean }[];
  problem?: Problem;
}

function areAlike({ houseRules }: Game, one: GivenRules, other: GivenRules): boolean {
  return listRules(houseRules).every(
    (rule) => String(one[rule.name] ?? rule.default) === String(other[rule.name] ?? rule.default),
  );
}

export function rulesFormViewOf(game: Game, rules: GivenRules): RulesFormView {
  const presets = [{ name: "Handout's rules", rules: {} }, ...game.houseRules.presets];
  const setup = attempt(() => setUp([game], { game: game.id, rules }));
  return {
    game: game.id,
    rules,
    presets: presets.map((preset) => ({ ...preset, isInForce: areAlike(game, preset.rules, rules) })),
    problem: setup instanceof Refusal ? problemOf(setup) : undefined,
  };
}

export class RulesForm {
  private readonly stored: Slot<v.InferOutput<typeof Stored>>;

  /** Until it is touched, it shows `start`, or else the first game under the handout's rules. */
  constructor(
    private readonly games: readonly Game[],
    work: WorkInProgress,
    name: string,
    private readonly start?: Setup,
  ) {
    this.stored = work.slot(name, Stored);
  }

  get isTouched(): boolean {
    return this.stored.get() !== undefined;
  }

  get view(): RulesFormView {
    const { game } = this;
    return rulesFormViewOf(game, this.typedFor(game));
  }

  /** While the rules as typed are wrong, it has the handout's. */
  get setup(): Setup {
    const { game, rules, problem } = this.view;
    return setUp(this.games, { game, rules: problem ? {} : rules });
  }

  edit({ game: id, rules, typed }: RulesEdit): void {
    const { game } = setUp(this.games, { game: id });
    this.store(game, { ...(rules ?? this.typedFor(game)), ...typed });
  }

  /** Takes rules from elsewhere, such as the game in play. */
  follow({ game, rules }: Setup): void {
    this.store(game, writeRules(rules));
  }

  /** For work that mustn't start under other rules than those on screen. */
  refuseIfWrong(): void {
    if (this.view.problem) throw new Refusal('Put the house rules right first.');
  }

  private get game(): Game {
    const named = [this.stored.get()?.game, this.start?.game.id].map((id = '') => findGame(this.games, id));
    const game = [...named, ...this.games].find((one) => one !== undefined);
    if (!game) throw new Error('A rules form needs a game.');
    return game;
  }

  private store({ id }: Game, rules: GivenRules): void {
    this.stored.set({ game: id, byGame: { ...this.stored.get()?.byGame, [id]: { rules } } });
  }

  private typedFor(game: Game): GivenRules {
    return this.stored.get()?.byGame[game.id]?.rules ?? (game === this.start?.game ? writeRules(this.start.rules) : {});
  }
}
