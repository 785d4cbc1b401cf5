import type { Game, Parts, Step, Weighted } from './game';
import { sum } from './lists';
import { draw } from './luck';
import { Refusal } from './refusal';
import type { Setup } from './setup';

/** One accepted answer and all that followed from it. */
export interface Move extends Step {
  answer: Parts['answer'];
  /** What chance drew, spelled as in a script. */
  outcomes: string[];
}

/** A good answer that can't lead to the next scripted outcome. */
export class ScriptMismatch extends Refusal {}

interface Progress {
  moves: readonly Move[];
  /** Moves that can be redone, the next one first. */
  undone: readonly Move[];
  tookBackDraw: boolean;
}

/** One game from its start to now. It never changes: playing or undoing gives a new one. */
export class Playthrough {
  readonly opening: Step;
  readonly moves: readonly Move[];
  readonly undone: readonly Move[];
  /** True once an undo has shown the player their luck ahead of time. */
  readonly tookBackDraw: boolean;

  constructor(
    readonly setup: Setup,
    /** When the game began, in ISO 8601. */
    readonly date = new Date().toISOString(),
    { moves = [], undone = [], tookBackDraw = false }: Partial<Progress> = {},
  ) {
    this.opening = setup.game.rulebook.start(setup.rules);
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

  /** Takes one typed answer and resolves any chance after it, or throws a Refusal. */
  play(text: string): Playthrough {
    if (this.isOver) throw new Refusal('The game is over.');
    const { rulebook, narration, scripting } = this.game;
    const { rules } = this.setup;

    const answer = narration.read(text, this.state);
    const move: Move = { ...rulebook.answer(this.state, answer, rules), answer, outcomes: [] };
    let drawn = sum(this.moves.map(({ outcomes }) => outcomes.length));
    for (let turn = rulebook.turn(move.state, rules); turn.kind === 'chance'; turn = rulebook.turn(move.state, rules)) {
      const outcome = this.pick(drawn++, turn.outcomes, answer);
      const step = rulebook.resolve(move.state, outcome, rules);
      move.state = step.state;
      move.events = [...move.events, ...step.events];
      move.outcomes.push(scripting.write(outcome));
    }
    return this.with({ moves: [...this.moves, move], undone: [] });
  }

  playAll(texts: readonly string[]): Playthrough {
    return texts.reduce<Playthrough>((playthrough, text) => playthrough.play(text), this);
  }

  undo(): Playthrough {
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

  /** The first `count` moves, with nothing to redo. For changing answers that drew no luck. */
  upTo(count: number): Playthrough {
    return this.with({ moves: this.moves.slice(0, count), undone: [] });
  }

  private pick(index: number, outcomes: Weighted<unknown>[], answer: Parts['answer']): unknown {
    const scripted = this.setup.script[index];
    if (scripted === undefined) return draw(this.setup.seed, index, outcomes);
    const match = outcomes.find(({ outcome }) => this.game.scripting.write(outcome) === scripted);
    if (!match) throw new ScriptMismatch(`The next scripted outcome is ${scripted}, which a ${answer} can't give.`);
    return match.outcome;
  }

  private with(progress: Partial<Progress>): Playthrough {
    return new Playthrough(this.setup, this.date, { tookBackDraw: this.tookBackDraw, ...progress });
  }
}
