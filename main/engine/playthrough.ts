import { settle } from './chance';
import type { Chance, Game, Parts, Step } from './game';
import { draw } from './luck';
import { attempt, Refusal } from './refusal';
import type { Setup } from './setup';

interface Settled extends Step {
  /** What chance drew, spelled as in a script. */
  outcomes: string[];
}

/** One accepted answer and all that followed from it. */
export interface Move extends Settled {
  answer: Parts['answer'];
}

/** A good answer that can't lead to the next scripted outcome. */
export class ScriptMismatch extends Refusal {}

interface Progress {
  opening: Settled;
  moves: readonly Move[];
  /** Moves that can be redone, the next one first. */
  undone: readonly Move[];
  tookBackDraw: boolean;
}

/** One game from its start to now. It never changes: playing or undoing gives a new one. */
export class Playthrough {
  readonly opening: Settled;
  readonly moves: readonly Move[];
  readonly undone: readonly Move[];
  /** True once an undo has shown the player their luck ahead of time. */
  readonly tookBackDraw: boolean;

  constructor(
    readonly setup: Setup,
    /** When the game began, in ISO 8601. */
    readonly date = new Date().toISOString(),
    { opening, moves = [], undone = [], tookBackDraw = false }: Partial<Progress> = {},
  ) {
    this.opening = opening ?? this.settle(setup.game.rulebook.start(setup.rules), 0, 'new game');
    this.moves = moves;
    this.undone = undone;
    this.tookBackDraw = tookBackDraw;
  }

  get game(): Game {
    return this.setup.game;
  }

  get state(): unknown {
    return (this.moves.at(-1) ?? this.opening).state;
  }

  get isOver(): boolean {
    return this.game.rulebook.turn(this.state, this.setup.rules).kind === 'over';
  }

  get answers(): string[] {
    return this.moves.map(({ answer }) => String(answer));
  }

  get outcomes(): string[] {
    return [this.opening, ...this.moves].flatMap(({ outcomes }) => outcomes);
  }

  /** Takes one typed answer and resolves any chance after it, or throws a Refusal. */
  play(text: string): Playthrough {
    if (this.isOver) throw new Refusal('The game is over.');
    const { rulebook, narration } = this.game;
    const answer = narration.read(text, this.state);
    const step = rulebook.answer(this.state, answer, this.setup.rules);
    const move = { ...this.settle(step, this.outcomes.length, answer), answer };
    return this.with({ moves: [...this.moves, move], undone: [] });
  }

  playAll(texts: readonly string[]): Playthrough {
    return texts.reduce<Playthrough>((playthrough, text) => playthrough.play(text), this);
  }

  undo(): Playthrough {
    if (this.game.isUnaided) throw new Refusal(`There is no undo in ${this.game.title}: every call counts.`);
    const last = this.moves.at(-1);
    if (!last) throw new Refusal('There is nothing to undo.');
    return this.with({
      moves: this.moves.slice(0, -1),
      undone: [last, ...this.undone],
      tookBackDraw: this.tookBackDraw || last.outcomes.length > 0,
    });
  }

  redo(): Playthrough {
    const [next, ...undone] = this.undone;
    if (!next) throw new Refusal('There is nothing to redo.');
    return this.with({ moves: [...this.moves, next], undone });
  }

  /** As if these had been played and undone. If they can't be played, there is nothing more to redo. */
  withRedo(texts: readonly string[]): Playthrough {
    const undone = attempt(() => texts.reduce((later) => later.undo(), this.playAll(texts)));
    return undone instanceof Refusal ? this : undone;
  }

  /** The first `count` moves, with nothing to redo. For changing answers that drew no luck. */
  upTo(count: number): Playthrough {
    return this.with({ moves: this.moves.slice(0, count), undone: [] });
  }

  /** A new game, begun now, that has this one's first `count` moves. Its player has seen what came after them. */
  branchAt(count: number): Playthrough {
    const moves = this.moves.slice(0, count);
    return new Playthrough(this.setup, undefined, { opening: this.opening, moves, tookBackDraw: true });
  }

  private settle(step: Step, drawn: number, cause: Parts['answer']): Settled {
    const outcomes: string[] = [];
    const settled = settle(this.game, this.setup.rules, step, (chance) => {
      const outcome = this.pick(drawn + outcomes.length, chance, cause);
      outcomes.push(this.game.scripting.write(outcome));
      return outcome;
    });
    return { ...settled, outcomes };
  }

  private pick(index: number, { outcomes, luckIndex = index }: Chance, answer: Parts['answer']): unknown {
    const scripted = this.setup.script[index];
    if (scripted === undefined) return draw(this.setup.seed, luckIndex, outcomes);
    const match = outcomes.find(({ outcome }) => this.game.scripting.write(outcome) === scripted);
    if (!match) throw new ScriptMismatch(`The next scripted outcome is ${scripted}, which a ${answer} can't give.`);
    return match.outcome;
  }

  private with(progress: Partial<Progress>): Playthrough {
    return new Playthrough(this.setup, this.date, {
      opening: this.opening,
      tookBackDraw: this.tookBackDraw,
      ...progress,
    });
  }
}
