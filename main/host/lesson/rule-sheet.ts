/** A game's rule sheet under the house rules in force: its rules, a sample run, and what Check looks at. */
import { SHARED_CHECKS } from '../../check/shared-rules';
import { changedRules, writeRules, type GivenRules } from '../../engine/house-rules';
import { Playthrough } from '../../engine/playthrough';
import { Refusal } from '../../engine/refusal';
import type { Setup } from '../../engine/setup';
import { beatsOf, plainText } from '../../engine/transcript';

export interface RuleSheet {
  game: string;
  title: string;
  given: GivenRules;
  /** The rules that differ from the handout's, in the form's words. */
  changes: string[];
  rules: string[];
  sample: { text: string; typed?: string }[];
  checks: { rule: string; what: string }[];
}

function sampleRun(playthrough: Playthrough, typedAt: (move: number) => string): RuleSheet['sample'] {
  const asksNothing = playthrough.game.autoAnswer !== undefined;
  return beatsOf(playthrough).flatMap(({ lines, move }) =>
    lines.flatMap((line) => {
      if (line.tone === 'question') return asksNothing ? [] : { text: plainText(line), typed: typedAt(move) };
      return ['note', 'echo', 'drawing'].includes(line.tone) ? [] : { text: plainText(line) };
    }),
  );
}

/** What the checker looks for, in the order of its report. */
export function checksOf({ game, rules }: Setup): RuleSheet['checks'] {
  return Object.entries({ ...SHARED_CHECKS, ...game.assignment?.checks(rules) }).map(([rule, what]) => ({
    rule,
    what,
  }));
}

export function ruleSheetOf(setup: Setup): RuleSheet {
  const { game, rules } = setup;
  const { assignment } = game;
  if (!assignment) throw new Refusal(`${game.title} has no rule sheet.`);
  const answerAt = (move: number) => assignment.sample.answerAt(move);
  let playthrough = new Playthrough({ game, rules, seed: assignment.sample.seed, script: [] });
  while (!playthrough.isOver) playthrough = playthrough.play(answerAt(playthrough.moves.length));

  return {
    game: game.id,
    title: game.title,
    given: writeRules(rules),
    changes: changedRules(game.houseRules, rules).map(({ label, value }) => `${label}: ${value}`),
    rules: assignment.rules(rules),
    sample: sampleRun(playthrough, answerAt),
    checks: checksOf(setup),
  };
}
