import type { HouseRules } from '../../engine/house-rules';
import { FARTHEST_SPOT, type Rules } from './rules';

export const houseRules: HouseRules<Rules> = {
  schema: {
    start: { label: 'Starting yard line', codeLetter: 'S', default: 25, min: 1, max: FARTHEST_SPOT },
    downs: { label: 'Downs', codeLetter: 'D', default: 4, min: 1, max: 6 },
    distance: { label: 'Yards for a first down', codeLetter: 'G', default: 10, min: 1, max: 30 },
    runMin: { label: 'Shortest run', codeLetter: 'Q', default: -3, min: -10, max: 40, notAbove: 'runMax' },
    runMax: { label: 'Longest run', codeLetter: 'R', default: 8, min: -10, max: 40 },
    passChance: { label: 'Passes caught, in %', codeLetter: 'C', default: 50, min: 0, max: 100 },
    passMin: { label: 'Shortest catch', codeLetter: 'M', default: 3, min: 1, max: 40, notAbove: 'passMax' },
    passMax: { label: 'Longest catch', codeLetter: 'P', default: 15, min: 1, max: 40 },
  },
  presets: [
    { name: 'Long drive', rules: { start: 75 } },
    { name: 'Canadian', rules: { start: 35, downs: 3 } },
    { name: 'Rainy day', rules: { 'pass-chance': 30 } },
  ],
};
