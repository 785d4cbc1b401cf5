/** Turns what a player asks for, by flag, link or form, into a checked set-up for one game. */
import type { Game } from './game';
import { readCode } from './game-code';
import { describeChanges, readRules, type GivenRules, type RuleValues } from './house-rules';
import { randomSeed, shortSeed } from './luck';
import { Refusal } from './refusal';
import { either, quote, readWholeNumber, plainForm } from './words';

/** Far more than any real game draws. With no limit, a long enough run of Buncos would hang the app. */
export const MOST_OUTCOMES = 1000;

export interface Setup {
  game: Game;
  rules: RuleValues;
  seed: string;
  /** Outcomes that are used in order before the seed takes over. */
  script: readonly string[];
}

export interface GameRequest {
  /** A game's name, or a game code. */
  game: string;
  seed?: string;
  outcomes?: string;
  rules?: GivenRules;
}

export function findGame(games: readonly Game[], name: string): Game | undefined {
  const wanted = name.trim().toLowerCase();
  return games.find(({ id, title }) => id === wanted || title.toLowerCase() === wanted);
}

export function setUp(games: readonly Game[], request: GameRequest): Setup {
  const named = findGame(games, request.game);
  const coded = named ? undefined : readCode(games, request.game);
  const game = named ?? coded?.game;
  if (!game) {
    const names = games.map(({ id }) => id);
    throw new Refusal(`${quote(request.game)} is neither a game (${either(names)}) nor a game code.`);
  }

  const rules = readRules(game.houseRules, { ...coded?.rules, ...request.rules });
  const seed = request.seed === undefined ? (coded?.seed ?? randomSeed()) : shortSeed(request.seed);
  const script = game.scripting.split(plainForm(request.outcomes ?? ''));
  checkOutcomes(game, rules, script);
  return { game, rules, seed, script };
}

/** The same game and rules, with no script. */
export function withNewLuck({ game, rules }: Setup): Setup {
  return { game, rules, seed: randomSeed(), script: [] };
}

export function checkOutcomes({ scripting, title }: Game, rules: RuleValues, outcomes: readonly string[]): void {
  if (outcomes.length === 0) return;
  if (outcomes.length > MOST_OUTCOMES)
    throw new Refusal(`A script can hold at most ${MOST_OUTCOMES} outcomes.`, { fields: ['outcomes'] });
  const possible = new Set(scripting.possible(rules).map((outcome) => scripting.write(outcome)));
  const impossible = outcomes.find((outcome) => !possible.has(outcome));
  if (impossible !== undefined) {
    throw new Refusal(`No move in this game of ${title} can give ${quote(impossible)}; give ${scripting.format}.`, {
      fields: ['outcomes'],
    });
  }
}

/** Splits a typed script at commas, semicolons, spaces and brackets. */
export function splitScript(text: string): string[] {
  return text.split(/[\s,،、;[\](){}]+/).filter(Boolean);
}

/** Splits a script whose outcomes are plain numbers. Anything else is kept, to be refused by name. */
export function splitNumbers(text: string): string[] {
  return splitScript(text).map((item) => String(readWholeNumber(item) ?? item));
}

export function describeSetup({ game, rules }: Setup): string {
  return `${game.title}, with ${describeChanges(game.houseRules, rules) || "the handout's rules"}`;
}
