/** Requests about the rule sheet and the projector. */
import * as v from 'valibot';
import { describeChanges } from '../../engine/house-rules';
import { Refusal } from '../../engine/refusal';
import { describeSetup, setUp, type Setup } from '../../engine/setup';
import { classTableOf } from '../check/class-table';
import type { Features } from '../features';
import { change, task } from '../request';
import { RulesEdit } from '../rules-form';
import { Nothing } from '../schemas';
import { fileNameOf, saveAs } from '../storage/files';
import type { Choice } from './lesson';
import { ruleSheetOf } from './rule-sheet';

const MOST_SLIPS = 5;
const KINDS = ['stage', 'console', 'rules', 'odds', 'review', 'standings', 'slips'] as const;

/** The game and rules of the screen that is up. One that has none leads to the teacher's own sheet. */
function setupInForce({ arcade, play, odds, checks, lesson }: Features): Setup | undefined {
  if (arcade.screen === 'odds') return odds.setup;
  if (arcade.screen === 'game') return play.current?.playthrough.setup;
  if (arcade.screen !== 'check') return lesson.form.isTouched ? undefined : play.current?.playthrough.setup;
  return checks.isShown && checks.open ? checks.open.setup : checks.form.setup;
}

function turnSheet(features: Features): void {
  if (features.arcade.screen !== 'rules') features.lesson.turnTo(setupInForce(features));
}

function slipsOf({ checks }: Features): Choice {
  if (!checks.open) throw new Refusal('Check a class first, and its shared slips can go up.');
  const { setup } = checks.open;
  const { slips, programs } = classTableOf(checks.open);
  const { checks: rules } = ruleSheetOf(setup);
  return {
    kind: 'slips',
    assignment: describeSetup(setup),
    students: programs,
    slips: slips
      .slice(0, MOST_SLIPS)
      .map((slip) => ({ ...slip, what: rules.find(({ rule }) => rule === slip.rule)?.what })),
  };
}

async function choose(features: Features, kind: Choice['kind']): Promise<Choice> {
  const { lesson, play, contest } = features;
  switch (kind) {
    case 'rules':
      turnSheet(features);
      if (lesson.view.rulesForm.problem) throw new Refusal("Put the rule sheet's house rules right, and it can go up.");
      return { kind, sheet: lesson.sheet };
    case 'review': {
      const open = play.current;
      const review = open?.playback.isCaughtUp ? play.coach.findingsOn(open.playthrough)?.review : undefined;
      if (!open || !review) throw new Refusal('Go to a finished game of Football or Bunco, and its review can go up.');
      return { kind, title: open.playthrough.game.title, review };
    }
    case 'standings':
      await contest.restore();
      if (!contest.code) throw new Refusal('Make a season code in Contest first, and its standings can go up.');
      return { kind, code: contest.code };
    case 'slips':
      return slipsOf(features);
    default:
      return { kind };
  }
}

export const lessonRequests = {
  /** Opens the projector if it isn't open. */
  project: change(v.picklist(KINDS), async (features, kind) => {
    const { arcade, lesson, platform } = features;
    if (!platform.openProjector) return;
    lesson.choice = await choose(features, kind);
    arcade.notice = undefined;
    if (lesson.isProjecting) return;
    lesson.isProjecting = true;
    platform.openProjector(() => {
      lesson.stopProjecting();
      arcade.publish();
    });
  }),

  closeProjector: task(Nothing, ({ platform }) => platform.closeProjector?.()),

  showRuleSheet: change(Nothing, (features) => {
    turnSheet(features);
    features.arcade.go('rules');
  }),

  chooseSheetGame: task(RulesEdit, ({ lesson }, edit) => lesson.edit(edit)),

  /** The view that drew the sheet gives its page, so that the screen, the paper and the file can't differ. */
  saveRuleSheet: task(v.pipe(v.string(), v.maxLength(1_000_000)), (features, page) => {
    const { game, rules } = setUp(features.assignments, {
      game: features.lesson.sheet.game,
      rules: features.lesson.sheet.given,
    });
    return saveAs(features, `${fileNameOf([game.id, 'rules', describeChanges(game.houseRules, rules)])}.html`, page);
  }),
};
