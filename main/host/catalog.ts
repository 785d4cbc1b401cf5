/** What the views need to know about each game that never changes. */
import type { Game } from '../engine/game';
import { listRules, readRules, type NamedRule } from '../engine/house-rules';

export interface GameInfo {
  id: string;
  title: string;
  tagline: string;
  /** Under the handout's rules. */
  help: string[];
  rules: NamedRule[];
  scriptFormat: string;
  cases: string[];
  hasOdds: boolean;
  /** False for the season, which has no house rules, rule sheet or checker. */
  isAssignment: boolean;
  isUnaided: boolean;
}

export function describeGame({
  id,
  title,
  tagline,
  houseRules,
  narration,
  scripting,
  odds,
  assignment,
  isUnaided = false,
}: Game): GameInfo {
  return {
    id,
    title,
    tagline,
    help: narration.help(readRules(houseRules, {})),
    rules: listRules(houseRules),
    scriptFormat: scripting.format,
    cases: scripting.cases.map(({ name }) => name),
    isAssignment: assignment !== undefined,
    isUnaided,
    hasOdds: odds !== undefined,
  };
}
