/** The rules that a check reports on. Nothing here loads a judge. */
import type { Game } from '../engine/game';
import { readRules } from '../engine/house-rules';
import { Refusal } from '../engine/refusal';
import { either, plainWord, quote } from '../engine/words';
import { SHARED_RULES } from './shared-rules';

export function checkedRules({ assignment, houseRules }: Game, skipped: string[] = []): string[] {
  const all = [...SHARED_RULES, ...Object.keys(assignment?.checks(readRules(houseRules, {})) ?? {})];
  return all.filter((rule) => !skipped.includes(rule));
}

/** The rule that was meant, as by "First down". */
export function findRule(game: Game, typed: string): string | undefined {
  const name = plainWord(typed).replace(/[\s_\p{Pd}]+/gu, '-');
  return checkedRules(game).find((rule) => rule === name);
}

export function readSkipped(game: Game, typed: string[]): string[] {
  const skipped = typed.map((name) => {
    const rule = findRule(game, name);
    if (rule) return rule;
    throw new Refusal(`${game.title} has no rule called ${quote(name)} to skip, only ${either(checkedRules(game))}.`);
  });
  if (checkedRules(game, skipped).length === 0) throw new Refusal('At least one rule has to be checked.');
  return skipped;
}
