/** What the views need to know about each game that never changes. */
import type { Game } from '../engine/game';
import { listRules, readRules, type GivenRules, type NamedRule } from '../engine/house-rules';
import { describeStrategy, strategiesOf } from '../engine/odds/win-chances';

export interface GameInfo {
  id: string;
  title: string;
  tagline: string;
  /** Under the handout's rules. */
  help: string[];
  rules: NamedRule[];
  presets: { name: string; rules: GivenRules }[];
  scriptFormat: string;
  cases: string[];
  hasOdds: boolean;
  strategies: { id: string; label: string }[];
}

export function describeGame({ id, title, tagline, houseRules, narration, scripting, odds }: Game): GameInfo {
  return {
    id,
    title,
    tagline,
    help: narration.help(readRules(houseRules, {})),
    rules: listRules(houseRules),
    presets: houseRules.presets,
    scriptFormat: scripting.format,
    cases: scripting.cases.map(({ name }) => name),
    hasOdds: odds !== undefined,
    strategies: (odds ? strategiesOf(odds) : []).map((strategy) => ({
      id: strategy,
      label: describeStrategy(strategy),
    })),
  };
}
