/** Plays a game's cases, and turns each slip into one finding, the simplest first. */
import { groupBy } from '../../engine/lists';
import { compare, endsOnTime, firstSlip, replay } from './comparison';
import { Casebook } from './evidence';
import type { Case, Charge, Comparison, Exam, Game, Model, Position, Slip, Step, Variant } from './exam';
import type { Evidence, Findings } from './findings';
import { findVariant } from './variants';

const MOST_VARIANTS = 3;
const SHARE_THAT_A_VARIANT_HOLDS = 0.7;
const MOST_SIMPLER_CASES = 24;

const UNCONFIRMED = "This game seems to part from the rules here, but that couldn't be confirmed. Look at it yourself.";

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
    await this.holdBackHidden();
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
      const others = clean.map((fault) => fault.at).filter((step) => step !== at);
      const evidence = new Casebook(this.exam, this.comparison).ofFault(
        at,
        others,
        charge,
        (step) => faultIn(step) !== undefined,
      );
      this.accuse(charge, isConfirmed, evidence);
    }
  }

  /** A slip that is left may follow from one that has its finding, or be one more behind it. Its rule can't be passed. */
  private async holdBackHidden(): Promise<void> {
    const { exam, comparison } = this;
    const hidden = comparison.slips.filter(({ at }) => at.game.case.tests !== undefined);
    const kinds = groupBy(hidden, ({ culprit, wrong }) => exam.kindOf(culprit.facts) + (wrong?.quantity ?? ''));
    for (const [slip] of kinds.values()) {
      const charge = slip && (await exam.charge(slip, comparison, () => Promise.resolve(false)));
      if (charge) this.findings.waits(charge.rule, this.unmended[0] ?? charge.rule);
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
    const evidence = new Casebook(exam, comparison).ofSlip(slip, { ...charge, slip: variant?.slip ?? charge.slip });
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
}
