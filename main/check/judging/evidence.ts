/** A slip as evidence: the game and the line to show, and what an edit has to do to mend it. */
import { findLast, itemAt } from '../../engine/lists';
import { hasWords } from '../reading/places';
import { isComplete, isText, type Program } from '../running/records';
import { CLUE, endsOnTime, firstSlip, replay } from './comparison';
import type { Charge, Comparison, Exam, Game, Position, Slip, Step } from './exam';
import type { Evidence } from './findings';

/** How many other games an edit has to get right, of those that went wrong and of those that didn't. */
const GAMES_TO_MEND = { wrong: 2, right: 5 };

/** A game, and what it has to be like on an edited program. */
interface Test<Move> {
  game: Game<Move>;
  passes: (edited: Game<Move>) => boolean;
}

/** Up to `most` of the items, from all through the list. */
function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => itemAt(items, Math.floor(((index + 0.5) * items.length) / most)));
}

export class Casebook<Move, Facts extends Position> {
  constructor(
    private readonly exam: Exam<Move, Facts>,
    private readonly comparison: Comparison<Move, Facts>,
  ) {}

  ofSlip(slip: Slip<Move, Facts>, charge: Charge): Evidence {
    const kindOf = ({ culprit }: Slip<Move, Facts>) => this.exam.kindOf(culprit.facts);
    const alike = this.comparison.slips.filter((other) => other !== slip && kindOf(other) === kindOf(slip));
    const tests = [slip, ...spread(alike, GAMES_TO_MEND.wrong)].map((one) => this.testFor(one));
    const isOfEnding = !charge.spoils && (!slip.wrong || slip.wrong.quantity === CLUE);
    return this.evidenceOf(slip, charge, tests, isOfEnding);
  }

  /** For a fault in a step that is otherwise right. `others` have it too. */
  ofFault(
    at: Step<Move, Facts>,
    others: Step<Move, Facts>[],
    charge: Charge,
    isFaulty: (step: Step<Move, Facts>) => boolean,
  ): Evidence {
    const tests = [at, ...spread(others, GAMES_TO_MEND.wrong)].map(({ game, number }) => ({
      game,
      passes: (edited: Game<Move>) => {
        const step = replay(edited, this.comparison.model)[number];
        return step !== undefined && step.isWhole && !isFaulty(step);
      },
    }));
    return this.evidenceOf({ at, culprit: at }, charge, tests, false);
  }

  /** Taking a wrong number off the screen mends nothing. */
  private testFor({ at, wrong }: Slip<Move, Facts>): Test<Move> {
    const { model, display } = this.comparison;
    const wasOnTime = endsOnTime(at.game, model);
    const passes = (edited: Game<Move>) => {
      const isOnTime = endsOnTime(edited, model);
      if (!wrong || wrong.quantity === CLUE) return isOnTime && isComplete(edited.record);
      const steps = replay(edited, model).slice(0, at.number + 1);
      const step = steps[at.number];
      const isShown = step?.isWhole === true && step.numbers.some(({ value }) => value === wrong.expected);
      const isRight = !firstSlip(steps, display, { watched: [wrong.quantity] });
      return isShown && (wasOnTime ? isRight && isOnTime : isRight || (isOnTime && isComplete(edited.record)));
    };
    return { game: at.game, passes };
  }

  private rightGames(but: Game<Move>): Test<Move>[] {
    const { model, display, slips, agreed } = this.comparison;
    const games = agreed.flatMap(([opening]) => opening?.game ?? []);
    const right = games.filter((game) => game !== but && !slips.some(({ at }) => at.game === game));
    return spread(right, GAMES_TO_MEND.right).map((game) => ({
      game,
      passes: (edited) =>
        edited.record.ending.kind === game.record.ending.kind && !firstSlip(replay(edited, model), display, this.exam),
    }));
  }

  private evidenceOf(
    { at, culprit, wrong }: Omit<Slip<Move, Facts>, 'steps'>,
    charge: Charge,
    wrongGames: Test<Move>[],
    isOfEnding: boolean,
  ): Evidence {
    const { exam } = this;
    const { record, passages } = at.game;
    const startOf = (step: number) => passages.slice(0, step).flatMap(({ entries }) => entries).length;
    const shownBy = startOf(at.number + 1);
    const lastWords = findLast(at.entries.filter(isText), (line) => !line.isOpen && hasWords(line));
    const entry =
      charge.entry ?? wrong?.number.entry ?? lastWords ?? findLast(record.entries.slice(0, shownBy), isText);

    const rightGames = this.rightGames(at.game);
    const isMendedIn = async (edited: Program) => {
      const sitting = exam.sitting.on(edited);
      for (const { game, passes } of [...wrongGames, ...rightGames])
        if (!passes(await exam.play(game.case, game.record.seed, sitting))) return false;
      return true;
    };
    const during = { from: culprit.number > 1 ? startOf(culprit.number) : 0, to: startOf(culprit.number + 1) };
    const right = rightGames.map(({ game }) => game.record);
    const lead = { during, shownBy, isOfEnding, right, isMendedIn, suspects: charge.suspects, numbers: exam.numbers };
    return { record, entry, slip: charge.slip, lead };
  }
}
