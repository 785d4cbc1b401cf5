import fc from 'fast-check';
import { listRules } from '../../main/engine/house-rules';
import { Playthrough } from '../../main/engine/playthrough';
import { attempt, Refusal } from '../../main/engine/refusal';
import { setUp } from '../../main/engine/setup';

// A fixed seed, so that a failure is the same on every machine.
fc.configureGlobal({ seed: 20261225, numRuns: 60 });

/** Any valid house rules, from the game's own schema. */
export function anyRules(game) {
  const rules = listRules(game.houseRules);
  const valueOf = (rule) => (rule.choices ? fc.constantFrom(...rule.choices) : fc.integer(rule));
  return fc.record(Object.fromEntries(rules.map((rule) => [rule.name, valueOf(rule)]))).map((given) => {
    for (const { name, notAbove } of rules.filter((rule) => rule.notAbove)) {
      const top = rules.find(({ key }) => key === notAbove).name;
      [given[name], given[top]] = [given[name], given[top]].sort((one, other) => one - other);
    }
    return given;
  });
}

/** Something that every question of every game accepts is among these. */
const WORDS = ['r', 'p', 'random', '17', '18', '87.5', 'night', 'light', '<b>é😀</b>', '=1+1', '/slash'];

/** A game played to its end under any rules and seed, by a player who tries words until one is accepted. */
export function anyFinishedGame(game) {
  const choices = fc.array(fc.nat(WORDS.length - 1), { minLength: 5, maxLength: 30 });
  return fc.tuple(anyRules(game), fc.string(), choices).map(([rules, seed, picks]) => {
    let playthrough = new Playthrough(setUp([game], { game: game.id, seed, rules }));
    for (let turn = 0; !playthrough.isOver; turn++) {
      const tries = WORDS.map((_, offset) => WORDS[(picks[turn % picks.length] + offset) % WORDS.length]);
      const before = playthrough;
      playthrough = before.play(tries.find((word) => !(attempt(() => before.play(word)) instanceof Refusal)));
    }
    return playthrough;
  });
}
