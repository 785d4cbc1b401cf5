/** The drives that matter, found by searching the rulebook: each down and call, one short of, on and past each line. */
import type { Case, Model } from '../../../check/judging/exam';
import { bestBy } from '../../../engine/lists';
import { GOAL_LINE, yardsToGo } from '../rules';
import { isLastDown, reachOf, REACHES, type Facts, type Move, type Reach } from './model';

const PLAIN: Reach[] = ['none', 'gain', 'loss', 'pastLine'];
/** It is tried first, since it and the distance that it leaves are no number of a down, or of each other. */
const TELLING_GAIN = 6.9;
const LONGEST_DRIVE = 40;

type Rulebook = Model<Move, Facts>;

interface Route {
  moves: Move[];
  facts: Facts;
  /** The place in `REACHES` of its most particular play. */
  rank: number;
}

export class Cases {
  private readonly moves: Move[];
  private readonly found = new Map<Rulebook, Case<Move>[]>();

  /** `moves` are those that the program can be made to play. */
  constructor(moves: Move[]) {
    const appeal = ({ call, yards }: Move) =>
      yards === 0 ? Number(call === 'run') : 2 + Math.abs(yards - TELLING_GAIN);
    this.moves = [...moves].sort((one, other) => appeal(one) - appeal(other));
  }

  all(model: Rulebook): Case<Move>[] {
    const cases = this.found.get(model) ?? this.search(model);
    this.found.set(model, cases);
    return cases;
  }

  /** The shortest drive that begins with `start` and goes on to a play that is wanted. */
  leadingTo(model: Rulebook, start: Move[], facts: Facts, isWanted: (facts: Facts) => boolean): Case<Move> | undefined {
    for (const route of this.routes(model, { moves: start, facts, rank: 0 }))
      if (isWanted(route.facts)) return this.lose(model, route);
    return undefined;
  }

  private search(model: Rulebook): Case<Move>[] {
    const met = new Set<string>();
    const routes = [];
    for (const route of this.routes(model, { moves: [], facts: model.opening, rank: 0 })) {
      const { play, series, rules, marker } = route.facts;
      if (!play) continue;
      const { before } = play;
      const setting =
        marker < GOAL_LINE && play.result !== 'firstDown'
          ? 'goal'
          : series > 0
            ? 'later'
            : Math.sign(yardsToGo(before) - rules.distance);
      const names = [`${before.down} ${play.call}`, `${setting} ${isLastDown(route.facts)}`].map(
        (name) => `${reachOf(play)} ${name}`,
      );
      if (names.some((name) => !met.has(name))) routes.push(route);
      for (const name of names) met.add(name);
    }
    const cases = routes.sort((one, other) => one.rank - other.rank).map((route) => this.lose(model, route));
    const scripts = cases.map(({ moves }) => JSON.stringify(moves));
    return cases.filter((_, index) => scripts.indexOf(scripts[index] ?? '') === index);
  }

  /** Every play from every situation, the nearest first. The way there is by plain plays, where there is a choice. */
  private *routes(model: Rulebook, start: Route): Generator<Route> {
    const queue = [start];
    const visited = new Set<string>();
    for (const { moves, facts: before, rank } of queue) {
      for (const move of this.moves) {
        const facts = model.next(before, move);
        const reach = facts.play ? reachOf(facts.play) : 'none';
        const route = { moves: [...moves, move], facts, rank: Math.max(rank, REACHES.indexOf(reach)) };
        yield route;
        if (facts.isOver || (!PLAIN.includes(reach) && this.moves.length > REACHES.length)) continue;
        const { down, ballOn } = facts.situation;
        const key = `${down} ${ballOn} ${facts.marker}`;
        if (!visited.has(key)) queue.push(route);
        visited.add(key);
      }
    }
  }

  /** Plays that go nowhere, until the drive is lost. How long that takes shows which down the program is on. */
  private lose(model: Rulebook, { moves, facts }: Route): Case<Move> {
    const idle = bestBy(this.moves, ({ yards }) => -Math.abs(yards));
    const all = [...moves];
    for (let now = facts; idle && !now.isOver && all.length < LONGEST_DRIVE; now = model.next(now, idle))
      all.push(idle);
    return { moves: all, tests: all.every((move) => move === idle) ? undefined : moves.length };
  }
}
