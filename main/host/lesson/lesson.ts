/** What a teacher puts before the class: the rule sheet in hand, and their choice for the projector. */
import type { Review } from '../../engine/odds/coach';
import type { Setup } from '../../engine/setup';
import type { ClassTable } from '../check/view';
import { ruleSheetOf, type RuleSheet } from './rule-sheet';

/** A sheet, a review or a list of slips stays as it was when it was chosen, so the next one can't go up by itself. */
export type Choice =
  | { kind: 'stage' | 'console' | 'odds' }
  | { kind: 'rules'; sheet: RuleSheet }
  | { kind: 'review'; title: string; review: Review }
  | { kind: 'standings'; code: string }
  | { kind: 'slips'; assignment: string; students: number; slips: (ClassTable['slips'][number] & { what?: string })[] };

export class Lesson {
  isProjecting = false;
  choice: Choice = { kind: 'stage' };
  /** The sheet that the teacher last set out themselves. It outlasts a look at a game's or a check's. */
  own?: Setup;
  private readonly ownByGame = new Map<string, Setup>();
  private made?: RuleSheet;

  constructor(private setup: Setup) {}

  get sheet(): RuleSheet {
    return (this.made ??= ruleSheetOf(this.setup));
  }

  turnTo(setup: Setup | undefined): void {
    if (setup?.game.assignment) [this.setup, this.made] = [setup, undefined];
  }

  ownFor(game: string): Setup | undefined {
    return this.ownByGame.get(game);
  }

  setOut(setup: Setup): void {
    this.own = setup;
    this.ownByGame.set(setup.game.id, setup);
    this.turnTo(setup);
  }

  /** The next time that it opens, it starts from the stage, and not from something private that was left on it. */
  stopProjecting(): void {
    this.isProjecting = false;
    this.choice = { kind: 'stage' };
  }
}
