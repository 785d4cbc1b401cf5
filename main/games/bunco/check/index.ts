import { ruleNamesOf, type Checker } from '../../../check/judging/checker';
import type { Habits } from '../../../check/reading/habits';
import { GAMES, playGames } from '../../../check/reading/many-games';
import { Places } from '../../../check/reading/places';
import { Player } from '../../../check/reading/player';
import { isDraw, type GameRecord } from '../../../check/running/records';
import { bestBy, distinct } from '../../../engine/lists';
import { bunco } from '..';
import type { Rules } from '../rules';
import { judgeDice } from './dice';
import { fitOf } from './fit';
import { judgeGames } from './judge';
import type { Game } from './replay';
import { cutIntoThrows, DICE, waysToCut, type Cutter } from './rolls';

const GAMES_TO_LEARN_FROM = 100;
/** Dice that are read from the output are shown there by definition, so drawn ones win where the two are close. */
const PRINTED_HANDICAP = 0.99;
const ROUNDS_OF_A_WHOLE_GAME = 4;

function habitsFor(rules: Rules): Habits {
  return {
    amountPlayed: (entries) => entries.filter(isDraw).length,
    // Amounts differ by whole rolls, which shows how many rolls the least of them is.
    areWholeGames(amounts) {
      const [least = 0, ...more] = distinct(amounts).sort((one, other) => one - other);
      const step = Math.min(
        ...more.map((amount, index) => amount - (more[index - 1] ?? least)),
        more.length > 0 ? Infinity : DICE,
      );
      return least >= rules.rounds && least / step >= Math.min(rules.rounds, ROUNDS_OF_A_WHOLE_GAME);
    },
    suggest(question) {
      if (/how many rounds|number of rounds/i.test(question)) return String(rules.rounds);
      return /how many (games|players)|number of (games|players)/i.test(question) ? '1' : undefined;
    },
  };
}

export const buncoChecker: Checker<Rules> = {
  rules: ruleNamesOf(bunco),
  clues: /bunco|dice|mini|round|roll|21/,

  async check(program, rules, findings) {
    const records: GameRecord[] = [];
    await playGames(new Player(program, habitsFor(rules)), records, GAMES);

    const places = new Places();
    const gamesBy = (cutter: Cutter, some: GameRecord[]): Game[] =>
      some.map((record) => ({ record, throws: cutIntoThrows(record, cutter, places) }));
    const sample = records.slice(0, GAMES_TO_LEARN_FROM);
    const ways = [];
    for (const { cutter, isPrinted } of waysToCut(sample, places)) {
      const fit = fitOf(gamesBy(cutter, sample), { rules });
      ways.push({ cutter, fit, merit: fit.score * (isPrinted ? PRINTED_HANDICAP : 1) });
      if (fit.isPerfect) break;
    }
    const best = bestBy(ways, ({ merit }) => merit);
    const onTime = ways.find(({ fit }) => fit.alwaysEndsOnTime);
    if (!best?.fit.isConfirmed) return records;

    // If one reading has every game end just when it should, another that counts differently has missed a roll.
    const isWhollyRead = ({ record, throws }: Game) =>
      throws.length > 0 && (!onTime || onTime.cutter(record.entries).length === throws.length);
    const games = gamesBy(best.cutter, records).filter(isWhollyRead);
    judgeDice(games, findings);
    const drawsPictures = records.some(({ drawings }) => drawings.some(({ shapes }) => shapes.length > 0));
    judgeGames(games, rules, drawsPictures, findings);
    return records;
  },
};
