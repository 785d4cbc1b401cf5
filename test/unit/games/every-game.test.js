/** What the engine relies on, checked for every registered game. A new game joins this suite by being registered. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeCode } from '../../../main/engine/game-code';
import { listRules } from '../../../main/engine/house-rules';
import { Playthrough } from '../../../main/engine/playthrough';
import { attempt, Refusal } from '../../../main/engine/refusal';
import { readSavedGame, writeSavedGame } from '../../../main/engine/saved-game';
import { setUp } from '../../../main/engine/setup';
import { beatsOf, transcriptOf } from '../../../main/engine/transcript';
import { games as registered } from '../../../main/games/registry';
import { anyFinishedGame } from '../../support/arbitraries';
import { guessTheNumber, pig } from '../../support/fixture-games';
import { play } from '../../support/games';

const games = [...registered, guessTheNumber, pig];

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test('no two games, and no two rules of a game, share a code letter', () => {
  for (const named of [games, ...games.map(({ houseRules }) => listRules(houseRules))]) {
    const letters = named.map(({ codeLetter }) => codeLetter);
    expect(new Set(letters).size).toBe(letters.length);
    // Codes read O as 0, and I and L as 1. N is their minus sign.
    expect(letters.join('')).toMatch(/^[^OILN]+$/);
  }
});

describe.each(games)('$title', (game) => {
  const forAnyGame = (check, ...more) => fc.assert(fc.property(anyFinishedGame(game), ...more, check));
  const firstMoves = ({ setup, date, answers }, count) =>
    new Playthrough(setup, date).playAll(answers.slice(0, count % (answers.length + 1)));

  test('its code and answers give the same game again', () => {
    forAnyGame((finished) => {
      const again = new Playthrough(setUp(games, { game: writeCode(finished.setup).toLowerCase() }));
      expect(transcriptOf(again.playAll(finished.answers))).toBe(transcriptOf(finished));
    });
  });

  test('its outcomes, scripted, give the same game under another seed', () => {
    forAnyGame(({ setup, answers, moves, outcomes }) => {
      const script = game.scripting.split(outcomes.join(','));
      expect(new Playthrough({ ...setup, seed: '000000', script }).playAll(answers).moves).toEqual(moves);
    });
  });

  test('chance is a list of different, scriptable outcomes with whole weights, and the rules change no state', () => {
    forAnyGame(({ setup: { rules }, opening, moves }) => {
      const scriptable = new Set(game.scripting.possible(rules).map(game.scripting.write));
      moves.forEach(({ answer }, index) => {
        const called = game.rulebook.answer(deepFreeze((moves[index - 1] ?? opening).state), answer, deepFreeze(rules));
        const { outcomes = [] } = game.rulebook.turn(deepFreeze(called.state), rules);
        const written = outcomes.map(({ outcome }) => game.scripting.write(outcome));
        expect(new Set(written).size).toBe(outcomes.length);
        expect(written.filter((outcome) => !scriptable.has(outcome))).toEqual([]);
        expect(outcomes.filter(({ weight }) => !Number.isInteger(weight) || weight < 1)).toEqual([]);
        for (const { outcome } of outcomes.slice(0, 3)) game.rulebook.resolve(called.state, outcome, rules);
      });
    });
  });

  test('after an undo, redo and the same answer both give the same result', () => {
    forAnyGame((finished) => {
      const undone = finished.undo();
      expect(undone.isOver).toBe(false);
      expect(undone.redo().moves).toEqual(finished.moves);
      expect(undone.play(finished.answers.at(-1)).moves).toEqual(finished.moves);
    });
  });

  test('it can be saved and opened at any point', () => {
    forAnyGame((finished, count) => {
      const playthrough = firstMoves(finished, count);
      expect(readSavedGame(games, writeSavedGame({ playthrough })).playthrough).toEqual(playthrough);
    }, fc.nat());
  });

  test('any text is taken, or refused in one sentence', () => {
    const check = (finished, count, text) => {
      const result = attempt(() => firstMoves(finished, count).play(text));
      if (result instanceof Refusal) expect(result.message).toMatch(/^[A-Z][^.]*\.$/);
      else expect(transcriptOf(result)).not.toMatch(/[^\P{Cc}\n]/u);
    };
    forAnyGame(check, fc.nat(), fc.string({ unit: 'binary' }));
  });

  test('every beat can be told, drawn and described', () => {
    forAnyGame((finished) => {
      const events = beatsOf(finished).flatMap(({ event }) => event ?? []);
      const words = [transcriptOf(finished), game.result(finished.state, finished.setup.rules).text];
      for (let told = finished.opening.events.length; told <= events.length; told++) {
        words.push(
          game.describe(structuredClone(game.scene(events.slice(0, told), finished.setup.rules, finished.setup.seed))),
        );
      }
      expect(words.join()).not.toMatch(/undefined|NaN|\[object/);
      expect(game.toJson(events.at(-1)).type).toBe('end');
    });
  });

  test('a finished game takes no more answers', () => {
    forAnyGame((finished) => void expect(() => finished.play(finished.answers[0])).toThrow('The game is over.'));
  });

  test('its presets and teaching cases start', () => {
    for (const { rules } of game.houseRules.presets) expect(play(game.id, [], { rules }).isOver).toBe(false);
    for (const { outcomes, answers } of game.scripting.cases) {
      expect(play(game.id, answers, { outcomes }).setup.script).not.toEqual([]);
    }
  });
});
