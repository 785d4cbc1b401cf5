/** What a typed line means, and the replies that the window and the terminal share. */
import type { Game } from './game';
import { itemAt } from './lists';
import type { Playthrough } from './playthrough';
import { Refusal } from './refusal';
import type { Setup } from './setup';
import { line, quote, type Line, plainWord, trimTyped } from './words';

const COMMANDS = {
  help: 'shows this help',
  undo: 'takes back your last answer',
  redo: 'puts it back',
  hint: 'asks the coach',
  code: 'shows the seed and the game code',
  quit: 'leaves the game',
};

const AIDS = ['undo', 'redo', 'hint'];

type Command = keyof typeof COMMANDS;

export type Intent = { kind: Command } | { kind: 'answer'; text: string } | { kind: 'auto' };

const isCommand = (word: string): word is Command => Object.hasOwn(COMMANDS, word);

export function interpret(game: Game, typed: string): Intent {
  const text = trimTyped(typed);
  const word = plainWord(text);
  if (text.startsWith('//')) return { kind: 'answer', text: text.slice(1) };
  if (text.startsWith('/')) {
    const name = word === '/q' ? 'quit' : word.slice(1);
    if (game.isUnaided && name === 'hint')
      throw new Refusal(`There is no coach in ${game.title}: the calls are your own.`);
    if (isCommand(name)) return { kind: name };
    throw new Refusal(`There is no command ${quote(text)}; /help lists them, and // starts a line with a real slash.`);
  }
  if (!game.takesFreeText && word === 'help') return { kind: 'help' };
  if (!game.takesFreeText && (word === 'quit' || word === 'q')) return { kind: 'quit' };
  if (game.autoAnswer !== undefined && word === 'all') return { kind: 'auto' };
  return { kind: 'answer', text };
}

export function helpLines({ game, rules }: Setup): Line[] {
  const commands = Object.entries(COMMANDS)
    .filter(([name]) => !game.isUnaided || !AIDS.includes(name))
    .map(([name, purpose]) => `/${name} ${purpose}.`);
  return [...game.narration.help(rules), ...commands].map((text) => line('note', text));
}

/** Says what was taken back and where that leaves the game. */
export function undoLines({ game, setup, state, undone }: Playthrough): Line[] {
  const answer = String(itemAt(undone, 0).answer);
  return [line('note', `Took back ${quote(answer)}.`), ...game.narration.recap(state, setup.rules)];
}
