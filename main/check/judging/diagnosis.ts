/** Plays a game's cases, and turns each slip into one finding, the simplest first. */
import { findLast, groupBy, itemAt } from '../../engine/lists';
import { hasWords } from '../reading/places';
import { isComplete, isText, type Program } from '../running/records';
import type { Lead } from './cause';
import { CLUE, compare, endsOnTime, firstSlip, replay } from './comparison';
import type { Case, Charge, Comparison, Exam, Game, Model, Position, Slip, Step, Variant } from './exam';
import type { Evidence, Findings } from './findings';
import { findVariant } from './variants';

const MOST_VARIANTS = 3;
const SHARE_THAT_A_VARIANT_HOLDS = 0.7;
const MOST_SIMPLER_CASES = 24;
/** How many other games an edit has to get right, of those that went wrong and of those that didn't. */
const GAMES_TO_MEND = { wrong: 2, right: 5 };

const UNCONFIRMED = "This game seems to part from the rules here, but that couldn't be confirmed. Look at it yourself.";

/** A game, and what it has to be like on an edited program. */
interface Test<Move> {
  game: Game<Move>;
  passes: (edited: Game<Move>) => boolean;
}

export class Diagnosis<Move, Facts extends Position> {
  comparison!: Comparison<Move, Facts>;
  private variants = 0;
  private games: Game<Move>[] = [];
  private seed = 0;
  /** The rules with a slip that no variant makes up for, and the kinds of move that those slips spoil. */
  private readonly unmended: string[] = [];
  private readonly spoiled = new Set<string>();

  constructor(
    private exam: Exam<Move, Facts>,
    private readonly findings: Findings,
  ) {}

  /** Whether every game agreed, with the rules or with a variant. */
  get isSound(): boolean {
    return this.comparison.slips.length === 0;
  }

  /** False if no game could be read. */
  async run(): Promise<boolean> {
    this.games = await this.playCases(this.exam.model);
    this.compareWith(this.exam.model);
    for (;;) {
      const slip = this.comparison.slips.find(({ steps }) => !steps.some((step) => this.isSpoiled(step)));
      if (!slip) break;
      await this.account(slip);
    }
    // What is left may follow from a slip that has its finding, or be one more behind it. Its rule can't be passed.
    const hidden = this.comparison.slips.filter(({ at }) => at.game.case.tests !== undefined);
    for (const [slip] of groupBy(
      hidden,
      ({ culprit, wrong }) => `${this.exam.kindOf(culprit.facts)} ${wrong?.quantity ?? ''}`,
    ).values()) {
      const charge = slip && (await this.exam.charge(slip, this.comparison, () => Promise.resolve(false)));
      if (charge) this.findings.waits(charge.rule, this.unmended[0] ?? charge.rule);
    }
    return this.games.length > 0;
  }

  /** For faults in steps that are otherwise right, such as a number that isn't shown: one finding for each rule. */
  async reportFirst(
    steps: Step<Move, Facts>[],
    faultIn: (step: Step<Move, Facts>) => Charge | undefined,
  ): Promise<void> {
    const { model, display } = this.comparison;
    const faults = steps.flatMap((at) => {
      const charge = faultIn(at);
      return charge ? { at, charge } : [];
    });
    for (const [rule, all] of groupBy(faults, ({ charge }) => charge.rule)) {
      const clean = all.filter(({ at, charge }) => {
        const mayBeThere =
          charge.isMissing && this.unmended.length > 0 && !at.numbers.every((number) => display.isExplained(number));
        return (
          !mayBeThere &&
          !replay(at.game, model)
            .slice(0, at.number + 1)
            .some((step) => this.isSpoiled(step))
        );
      });
      const { at, charge } = clean.find((fault) => !fault.charge.isDoubtful) ?? clean[0] ?? {};
      if (!at || !charge) {
        this.findings.waits(rule, this.unmended[0] ?? rule);
        continue;
      }
      const again = replay(await this.play(at.game.case), model)[at.number];
      const isConfirmed = again !== undefined && faultIn(again)?.rule === rule && (this.exam.isSure || this.isSound);
      const tests = [
        at,
        ...spread(clean, GAMES_TO_MEND.wrong + 1)
          .slice(1)
          .map((other) => other.at),
      ].map(({ game, number }) => ({
        game,
        passes: (edited: Game<Move>) =>
          [replay(edited, model)[number]].every((step) => step?.isWhole && !faultIn(step)),
      }));
      this.accuse(charge, isConfirmed, this.evidenceOf({ at, culprit: at, steps: [] }, charge, tests));
    }
  }

  /** What isn't confirmed may be our own misreading, so it isn't even said. */
  private accuse({ rule, why, isDoubtful }: Charge, isConfirmed: boolean, evidence: Evidence): void {
    if (isConfirmed) this.findings[isDoubtful ? 'unsure' : 'broken'](rule, why, evidence);
    else this.findings.unsure(rule, UNCONFIRMED, { ...evidence, slip: undefined });
  }

  private isSpoiled({ facts }: Step<Move, Facts>): boolean {
    return this.spoiled.has(this.exam.kindOf(facts));
  }

  private play = (wanted: Case<Move>) => this.exam.play(wanted, ++this.seed, this.exam.sitting);

  private async playCases(model: Model<Move, Facts>): Promise<Game<Move>[]> {
    const games = [];
    for (const wanted of this.exam.cases(model))
      if (this.exam.sitting.isWorthGoingOn) games.push(await this.play(wanted));
    return games.filter(({ isSteered, moves }) => isSteered && moves.length > 0);
  }

  private compareWith(model: Model<Move, Facts>): void {
    this.comparison = compare(this.games, model, this.exam);
  }

  private async slipIn(wanted: Case<Move>): Promise<Slip<Move, Facts> | undefined> {
    const { model, display } = this.comparison;
    const game = await this.play(wanted);
    return game.isSteered ? firstSlip(replay(game, model), display, this.exam) : undefined;
  }

  private async simplify(slip: Slip<Move, Facts>, tries = MOST_SIMPLER_CASES): Promise<Slip<Move, Facts>> {
    const cases = this.exam.simpler?.(slip, this.comparison.model).slice(0, tries) ?? [];
    for (const [index, wanted] of cases.entries()) {
      const simpler = await this.slipIn(wanted);
      if (simpler) return this.simplify(simpler, tries - index - 1);
    }
    return slip;
  }

  /** Gives the slip its finding, and sets aside whatever it explains. */
  private async account(first: Slip<Move, Facts>): Promise<void> {
    const { exam, findings, comparison } = this;
    const { model } = comparison;
    const slip = await this.simplify(first);
    const onTime = async (wanted: Case<Move>) => endsOnTime(await this.play(wanted), model);
    const charge = await exam.charge(slip, comparison, onTime);
    const { variant, games } = (charge.isOnlyShown ? undefined : await this.variantFor(slip)) ?? {};
    const rule = variant?.rule ?? charge.rule;
    const obstacle = exam.restsOn[rule]?.find((other) => this.unmended.includes(other));

    // A finding is a prediction, so a fresh game has to go the same way.
    const again = await this.slipIn(slip.at.game.case);
    const isConfirmed = exam.isSure && again?.at.number === slip.at.number;
    const alike = comparison.slips.filter(
      (other) => other !== first && exam.kindOf(other.culprit.facts) === exam.kindOf(slip.culprit.facts),
    );
    const tests = [slip, ...spread(alike, GAMES_TO_MEND.wrong)].map((one) => ({
      game: one.at.game,
      passes: this.testFor(one),
    }));
    const evidence = this.evidenceOf(slip, { ...charge, slip: variant?.slip ?? charge.slip }, tests);
    if (obstacle) findings.waits(rule, obstacle);
    else if (variant?.isDoubtful)
      findings.unsure(rule, `It ${variant.slip}, which the handout doesn't ask for. Play it yourself.`);
    else if (charge.why) this.accuse({ ...charge, rule }, isConfirmed, evidence);

    if (variant && games) {
      this.variants++;
      this.games = games;
      this.compareWith(variant);
    } else if (charge.isOnlyShown && slip.wrong) {
      this.exam = { ...exam, watched: exam.watched.filter((quantity) => quantity !== slip.wrong?.quantity) };
      this.compareWith(model);
    } else {
      this.unmended.push(rule);
      findings.obstacle ??= rule;
      for (const kind of charge.spoils ?? []) this.spoiled.add(kind);
      for (const { culprit } of [slip, first]) this.spoiled.add(exam.kindOf(culprit.facts));
    }
  }

  /** The slip's own game may end on time, so the next that doesn't is tried, if it has the same wrong number. */
  private async variantFor(
    slip: Slip<Move, Facts>,
  ): Promise<{ variant: Variant<Move, Facts>; games: Game<Move>[] } | undefined> {
    const { model, display, slips } = this.comparison;
    const alike = slips.filter(({ wrong }) => wrong && wrong.quantity === slip.wrong?.quantity);
    const wrong = [slip, ...alike].find(({ at }) => !endsOnTime(at.game, model))?.at.game;
    if (!wrong || this.variants >= MOST_VARIANTS) return undefined;
    const { game, number } = slip.at;
    const explains = (variant: Model<Move, Facts>) =>
      !firstSlip(replay(game, variant).slice(0, number + 1), display, this.exam);
    const variant = await findVariant(
      this.exam,
      model,
      this.exam.variants(model).filter(explains),
      [wrong, ...this.games],
      this.play,
    );
    if (!variant) return undefined;

    // Another slip may spoil some of the variant's own cases, but a true variant holds in most.
    const games = await this.playCases(variant);
    const simple = games.filter((one) => one.case.tests !== undefined);
    const held = simple.filter((one) => endsOnTime(one, variant));
    return held.length >= SHARE_THAT_A_VARIANT_HOLDS * simple.length ? { variant, games } : undefined;
  }

  /** Whether a game is rid of the slip. Taking a wrong number off the screen mends nothing. */
  private testFor({ at, wrong }: Slip<Move, Facts>): (game: Game<Move>) => boolean {
    const { model, display } = this.comparison;
    const wasOnTime = endsOnTime(at.game, model);
    return (game) => {
      const steps = replay(game, model).slice(0, at.number + 1);
      const step = steps[at.number];
      if (!wrong || wrong.quantity === CLUE) return endsOnTime(game, model) && isComplete(game.record);
      const isShown = step?.isWhole === true && step.numbers.some(({ value }) => value === wrong.expected);
      const [isRight, isOnTime] = [!firstSlip(steps, display, { watched: [wrong.quantity] }), endsOnTime(game, model)];
      return isShown && (wasOnTime ? isRight && isOnTime : isRight || (isOnTime && isComplete(game.record)));
    };
  }

  private evidenceOf(slip: Slip<Move, Facts>, charge: Charge, tests: Test<Move>[]): Evidence {
    const { at, culprit, wrong } = slip;
    const { record, passages } = at.game;
    const startOf = (step: number) => passages.slice(0, step).flatMap(({ entries }) => entries).length;
    const lastWords = findLast(at.entries.filter(isText), (line) => !line.isOpen && hasWords(line));
    const entry =
      charge.entry ??
      wrong?.number.entry ??
      lastWords ??
      findLast(record.entries.slice(0, startOf(at.number + 1)), isText);
    const isOfEnding = slip.steps.length > 0 && !charge.spoils && (!wrong || wrong.quantity === CLUE);
    const during = { from: culprit.number > 1 ? startOf(culprit.number) : 0, to: startOf(culprit.number + 1) };
    return {
      record,
      entry,
      slip: charge.slip,
      lead: {
        during,
        shownBy: startOf(at.number + 1),
        isOfEnding,
        suspects: charge.suspects,
        numbers: this.exam.numbers,
        ...this.leadFor(tests),
      },
    };
  }

  private leadFor(wrong: Test<Move>[]): Pick<Lead, 'right' | 'isMendedIn'> {
    const { exam } = this;
    const { model, display, slips } = this.comparison;
    const isRight = (game: Game<Move>) => game !== wrong[0]?.game && !slips.some((slip) => slip.at.game === game);
    const right = spread(this.games.filter(isRight), GAMES_TO_MEND.right);
    const stillRight = (game: Game<Move>) => (edited: Game<Move>) =>
      edited.record.ending.kind === game.record.ending.kind && !firstSlip(replay(edited, model), display, exam);
    const tests = [...wrong, ...right.map((game) => ({ game, passes: stillRight(game) }))];
    const isMendedIn = async (edited: Program) => {
      const sitting = exam.sitting.on(edited);
      for (const { game, passes } of tests)
        if (!passes(await exam.play(game.case, game.record.seed, sitting))) return false;
      return true;
    };
    return { right: right.map(({ record }) => record), isMendedIn };
  }
}

/** Up to `most` of the items, from all through the list. */
function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => itemAt(items, Math.floor((index * items.length) / most)));
}
