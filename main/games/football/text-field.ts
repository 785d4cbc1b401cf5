import { range } from '../../engine/lists';
import { FARTHEST_SPOT, type Rules, type Situation } from './rules';

/** Any more would wrap in an 80-column terminal. */
const MOST_YARDS_DRAWN = 45;
/** Any fewer would not look like a field. */
const FEWEST_YARDS_DRAWN = 20;

/** The first five-yard line behind anywhere that a drive can reach: the 40, under the handout's rules. */
export function backOfField({ start, downs, runMin }: Rules): number {
  const farthest = Math.min(start + downs * Math.max(-runMin, 0), FARTHEST_SPOT);
  return Math.max(Math.floor(farthest / 5) * 5 + 5, FEWEST_YARDS_DRAWN);
}

/** `40....35....30....25....20(19)...|15....10....5....[END ZONE]`: the ball is in brackets, the line to gain a bar. */
export function drawField({ ballOn, lineToGain }: Situation, rules: Rules): string {
  const back = Math.min(backOfField(rules), Math.max(MOST_YARDS_DRAWN, Math.ceil(ballOn / 5) * 5 + 5));
  const front = Math.max(back - MOST_YARDS_DRAWN + 1, 1);
  const yards = range(front, back)
    .reverse()
    .map((yard) => {
      const number = yard % 5 === 0 ? String(yard) : '';
      if (yard === ballOn) return `(${yard})`;
      return yard === lineToGain ? `|${number}` : number || '.';
    });
  return `${yards.join('')}${front > 1 ? ' >> ' : ''}[END ZONE]`;
}
