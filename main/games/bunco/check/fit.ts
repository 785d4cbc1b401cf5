/** How well a reading of the rolls, under some rules, explains what the program printed and when it stopped. */
import { partsWays, replay, type Game, type Model, type Moment } from './replay';
import { showsDice } from './rolls';
import { Scorecard } from './scorecard';

/** What each kind of agreement counts for. A blank roll's points agree too easily by accident to count. */
const WEIGHTS = { points: 1, total: 1, dice: 0.25, end: 4 };
const SHARE_THAT_CONFIRMS = 0.6;
const BLANKS_THAT_CONFIRM = 0.97;
/** Scoring rolls that agree, for each game. */
const FEWEST_CONFIRMED = 0.15;

export interface Fit {
  /** For each game, on average. */
  score: number;
  alwaysEndsOnTime: boolean;
  isPerfect: boolean;
  /** Whether it agrees too often for the numbers taken for dice to be anything else. */
  isConfirmed: boolean;
}

/** Each game counts up to its first wrong number, so leaving rolls out gains a reading nothing. */
export function fitOf(games: Game[], model: Model): Fit {
  const replays = games.map((game) => replay(game, model));
  const scorecard = new Scorecard(replays);
  const agreement = (quantity: 'points' | 'total', moment: Moment) => {
    const sighting = scorecard[quantity].showsExactly(moment) || scorecard.look(quantity, moment);
    return sighting === true || (sighting?.isVaried ? sighting.isRight : undefined);
  };

  const counts = { points: 0, total: 0, dice: 0, end: 0, rolls: 0, scoring: 0, confirmed: 0, blanksConfirmed: 0 };
  for (const moments of replays) {
    counts.end += Number(moments.length > 0 && !moments.some(partsWays));
    for (const moment of moments) {
      const [points, total, scores] = [agreement('points', moment), agreement('total', moment), moment.points > 0];
      counts.rolls++;
      counts.dice += Number(showsDice(moment.readings, moment.dice));
      counts.scoring += Number(scores);
      counts.points += Number(scores && points === true);
      counts.total += Number(scores && total === true);
      counts.confirmed += Number(scores && (points === true || total === true));
      counts.blanksConfirmed += Number(!scores && (points ?? total) === true);
      if (points === false || total === false) break;
    }
  }

  const { points, total, dice, end, rolls, scoring, confirmed, blanksConfirmed } = counts;
  const scoresAgree =
    confirmed >= SHARE_THAT_CONFIRMS * scoring || blanksConfirmed >= BLANKS_THAT_CONFIRM * (rolls - scoring);
  const score = WEIGHTS.points * points + WEIGHTS.total * total + WEIGHTS.dice * dice + WEIGHTS.end * end;
  return {
    score: score / games.length,
    alwaysEndsOnTime: end === games.length,
    isPerfect: end === games.length && dice === rolls && points === scoring && total === scoring,
    isConfirmed:
      end >= SHARE_THAT_CONFIRMS * games.length || (scoresAgree && confirmed >= FEWEST_CONFIRMED * games.length),
  };
}
