import { inWins, rounded } from '../../engine/figures';
import type { Game } from '../../engine/game';
import { writeRules } from '../../engine/house-rules';
import { itemAt, sum } from '../../engine/lists';
import { splitNumbers } from '../../engine/setup';
import { football } from '../football';
import { SEASON_CODING, seasonCode, writeResultCode } from './codes';
import { narration } from './narration';
import { scoreOf } from './review';
import { DRIVES, rulebook, type Season } from './rules';
import { describe, scene, type SeasonScene } from './scene';

export const season: Game<Season, SeasonScene> = {
  id: 'season',
  title: 'Season',
  tagline: 'Ten drives, ten opponents. Here your calls decide it.',
  ...SEASON_CODING,
  codeName: 'Season code',
  isUnaided: true,
  rulebook,
  narration,
  scene,
  describe,

  // A result code holds only the calls, so the luck has to be the seed's.
  scripting: {
    format: 'no outcomes, since its code fixes the luck',
    split: splitNumbers,
    write: String,
    possible: () => [],
    cases: [],
  },

  toJson(event, seed) {
    switch (event.type) {
      case 'schedule':
        return undefined;
      case 'drive':
        return {
          type: 'drive',
          number: event.number,
          opponent: event.opponent.name,
          rules: writeRules(event.opponent.rules),
        };
      case 'field':
        return football.toJson(event.event, seed);
      case 'review': {
        const drive = itemAt(event.played, -1);
        return {
          type: 'review',
          number: event.played.length,
          result: drive.won ? 'won' : 'lost',
          cost: scoreOf([drive]).cost,
        };
      }
      case 'end':
        return {
          type: 'end',
          season: seasonCode(seed),
          ...scoreOf(event.played),
          result: writeResultCode(seed, event.played),
        };
    }
  },

  result({ played }) {
    const { won, cost } = scoreOf(played);
    return { text: `Won ${won} of ${DRIVES}, and calls cost ${inWins(cost)}`, value: won, cost };
  },

  records: (wins) => [
    { label: 'Seasons', value: String(wins.length) },
    { label: 'Most wins', value: String(Math.max(...wins)) },
    { label: 'Mean wins', value: rounded(sum(wins) / wins.length) },
  ],
};
