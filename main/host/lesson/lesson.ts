/** What a teacher puts before the class: the rule sheet in hand, and their choice for the projector. */
import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { writeRules } from '../../engine/house-rules';
import type { Review } from '../../engine/odds/coach';
import { attempt, Refusal } from '../../engine/refusal';
import { setUp, type Setup } from '../../engine/setup';
import type { ClassTable } from '../check/class-table';
import { RulesForm, rulesFormViewOf, type RulesEdit, type RulesFormView } from '../rules-form';
import { Rules, Text } from '../schemas';
import type { Slot, WorkInProgress } from '../storage/work-in-progress';
import { ruleSheetOf, type RuleSheet } from './rule-sheet';

/** A sheet, a review or a list of slips stays as it was when it was chosen, so the next one can't go up by itself. */
export type Choice =
  | { kind: 'stage' | 'console' | 'odds' }
  | { kind: 'rules'; sheet: RuleSheet }
  | { kind: 'review'; title: string; review: Review }
  | { kind: 'standings'; code: string }
  | { kind: 'slips'; assignment: string; students: number; slips: (ClassTable['slips'][number] & { what?: string })[] };

const Borrowed = v.object({ game: Text, rules: Rules });

export interface RulesView {
  rulesForm: RulesFormView;
  sheet: RuleSheet;
}

export class Lesson {
  isProjecting = false;
  choice: Choice = { kind: 'stage' };
  /** The teacher's own sheet, which outlasts a look at a game's or a check's. */
  readonly form: RulesForm;
  private readonly storedBorrowed: Slot<v.InferOutput<typeof Borrowed>>;
  private made?: RuleSheet;

  constructor(
    private readonly games: readonly Game[],
    work: WorkInProgress,
  ) {
    this.form = new RulesForm(games, work, 'rule sheet');
    this.storedBorrowed = work.slot('borrowed rule sheet', Borrowed);
  }

  get sheet(): RuleSheet {
    return (this.made ??= ruleSheetOf(this.borrowed ?? this.form.setup));
  }

  get view(): RulesView {
    const { borrowed, form, sheet } = this;
    return { sheet, rulesForm: borrowed ? rulesFormViewOf(borrowed.game, writeRules(borrowed.rules)) : form.view };
  }

  /** With no set-up, or a season's, it is the teacher's own. */
  turnTo(setup?: Setup): void {
    this.storedBorrowed.set(setup?.game.assignment && { game: setup.game.id, rules: writeRules(setup.rules) });
    this.made = undefined;
  }

  /** A borrowed sheet that is changed becomes the teacher's own. */
  edit(edit: RulesEdit): void {
    const { borrowed } = this;
    if (borrowed?.game.id === edit.game) this.form.follow(borrowed);
    this.form.edit(edit);
    this.turnTo();
  }

  /** The next time that it opens, it starts from the stage, and not from something private that was left on it. */
  stopProjecting(): void {
    this.isProjecting = false;
    this.choice = { kind: 'stage' };
  }

  /** The rules of the game or the check that the sheet was opened from. */
  private get borrowed(): Setup | undefined {
    const stored = this.storedBorrowed.get();
    const setup = stored && attempt(() => setUp(this.games, stored));
    return setup instanceof Refusal ? undefined : setup;
  }
}
