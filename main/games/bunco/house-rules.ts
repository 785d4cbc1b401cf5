import type { HouseRules } from '../../engine/house-rules';
import type { Rules } from './rules';

export const houseRules: HouseRules<Rules> = {
  schema: {
    rounds: { label: 'Rounds', codeLetter: 'R', default: 6, min: 1, max: 6 },
    buncoPoints: { label: 'Points for a Bunco', codeLetter: 'B', default: 21, min: 1, max: 100 },
    miniPoints: { label: 'Points for a mini-Bunco', codeLetter: 'M', default: 5, min: 1, max: 100 },
    roundCap: { label: 'Round cap (0 for none)', codeLetter: 'C', default: 0, min: 0, max: 100 },
  },
  presets: [
    { name: 'Rounds end at 21', rules: { 'round-cap': 21 } },
    { name: 'Quick game', rules: { rounds: 3 } },
    { name: 'Jackpot', rules: { 'bunco-points': 100, 'mini-points': 25 } },
  ],
};
