import type { HouseRules } from '../../engine/house-rules';
import { OLDEST } from './answers';
import type { Rules } from './rules';

export const houseRules: HouseRules<Rules> = {
  schema: {
    adultAge: { label: 'Adult age', codeLetter: 'D', default: 18, min: 1, max: OLDEST },
    ageBonus: { label: 'Age bonus', codeLetter: 'G', default: 10, min: 0, max: 100 },
    rhymeBonus: { label: 'Rhyme bonus', codeLetter: 'B', default: 10, min: 0, max: 100 },
    rhymeBonusOn: { label: 'Rhyme bonus joins the', codeLetter: 'S', default: 'sum', choices: ['sum', 'average'] },
    rhyme: { label: 'Rhyme test', codeLetter: 'R', default: 'exact', choices: ['exact', 'letters'] },
  },
  presets: [
    { name: 'Rhyme rules', rules: { 'rhyme-bonus-on': 'average', rhyme: 'letters' } },
    { name: 'Judges only', rules: { 'age-bonus': 0, 'rhyme-bonus': 0 } },
  ],
};
