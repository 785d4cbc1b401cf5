/**
 * A game code, such as `F2-7K3M9Q-S50D3`: the game's letter and a check symbol, the seed, then a letter and a value
 * for each house rule. N is a minus sign, and a choice is given by its place in the list.
 */
import type { Game } from './game';
import { changedRules, listRules, type GivenRules, type RuleValues } from './house-rules';
import { sum } from './lists';
import { isShortSeed, SYMBOLS, tidySymbols } from './luck';
import { Refusal } from './refusal';
import { quote, plainWord } from './words';

/** 31 of them, a prime, so that one wrong symbol or two swapped ones change the check. */
const CHECK_SYMBOLS = `${SYMBOLS}A`;

function checkSymbol(body: string): string {
  const weighted = Array.from(body, (symbol, place) => CHECK_SYMBOLS.indexOf(symbol) * ((place % 30) + 1));
  return CHECK_SYMBOLS.charAt(sum(weighted) % CHECK_SYMBOLS.length);
}

export function writeCode({
  game,
  seed,
  rules,
}: {
  game: Pick<Game, 'codeLetter' | 'houseRules'>;
  seed: string;
  rules: RuleValues;
}): string {
  const changes = changedRules(game.houseRules, rules)
    .map((rule) => {
      const value = 'choices' in rule ? rule.choices.indexOf(String(rule.value)) : rule.value;
      return rule.codeLetter + String(value).replace('-', 'N');
    })
    .join('');
  const head = game.codeLetter + checkSymbol(game.codeLetter + seed + changes);
  return [head, seed, changes].filter(Boolean).join('-');
}

/** Gives undefined for text that isn't shaped like a code, and refuses a code with a slip in it. */
export function readCode(
  games: readonly Game[],
  text: string,
): { game: Game; seed: string; rules: GivenRules } | undefined {
  // It may be pasted from the log, with the words around it.
  const code = /code:\s*(\S+-\S+)/i.exec(text)?.[1] ?? text.replace(/^.*code:/is, '');
  const symbols = tidySymbols(plainWord(code).replace(/[\s\p{Dash}]/gu, ''));
  const [, letter, check, seed = '', changes = ''] = /^(.)(.)(.{6})((?:[A-Z]N?\d+)*)$/.exec(symbols) ?? [];
  const game = games.find(({ codeLetter }) => codeLetter === letter);
  if (!game || !isShortSeed(seed)) return undefined;
  if (check !== checkSymbol(game.codeLetter + seed + changes)) {
    throw new Refusal(`The game code ${quote(text)} has a typing mistake in it.`);
  }

  const rules: GivenRules = {};
  for (const [change] of changes.matchAll(/[A-Z]N?\d+/g)) {
    const rule = listRules(game.houseRules).find(({ codeLetter }) => change.startsWith(codeLetter));
    if (!rule) throw new Refusal(`The game code ${quote(text)} holds a rule that this version doesn't know.`);
    const value = Number(change.slice(1).replace('N', '-'));
    rules[rule.name] = 'choices' in rule ? (rule.choices[value] ?? value) : value;
  }
  return { game, seed, rules };
}
