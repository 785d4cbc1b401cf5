/** Football's rulebook as the judge follows it, and every number that a program might print along the way. */
import type { Model } from '../../../check/judging/exam';
import type { Form, Quantities } from '../../../check/reading/display';
import { endsDrive, rulebook, yardsToGo, type Call, type Play, type Rules, type Situation } from '../rules';

export const FIELD_LENGTH = 100;

export interface Move {
  call: Call;
  yards: number;
}

/** `situation` is the one after `play`. */
export interface Facts {
  isOver: boolean;
  rules: Rules;
  situation: Situation;
  play?: Play;
  plays: number;
  /** Where the line to gain would be if the goal line didn't come first. */
  marker: number;
  /** How many first downs came before this play. */
  series: number;
}

export function modelOf(rules: Rules, opening?: Partial<Situation>): Model<Move, Facts> {
  const first = { ...rulebook.start(rules).state.situation, ...opening };
  const marker = opening?.lineToGain ?? first.ballOn - rules.distance;
  return {
    opening: { isOver: false, rules, situation: first, plays: 0, marker, series: 0 },
    next(before, { call, yards }) {
      const play = rulebook.resolve({ situation: before.situation, call }, yards, rules).events[0] as Play;
      return {
        isOver: endsDrive(play.result),
        rules,
        situation: play.after,
        play,
        plays: before.plays + 1,
        marker: play.result === 'firstDown' ? play.after.ballOn - rules.distance : before.marker,
        series: before.series + Number(before.play?.result === 'firstDown'),
      };
    },
  };
}

/** Where a play leaves the ball, from the plainest to the most particular. */
export const REACHES = [
  'none',
  'gain',
  'loss',
  'pastLine',
  'onLine',
  'shortOfLine',
  'pastGoal',
  'onGoal',
  'shortOfGoal',
] as const;
export type Reach = (typeof REACHES)[number];

export function reachOf({ before, yards }: Play): Reach {
  const [toGoal, toLine] = [before.ballOn - yards, yardsToGo(before) - yards];
  if (yards <= 0) return yards === 0 ? 'none' : 'loss';
  if (toGoal <= 1) return toGoal < 0 ? 'pastGoal' : toGoal === 0 ? 'onGoal' : 'shortOfGoal';
  if (toLine <= 1) return toLine < 0 ? 'pastLine' : toLine === 0 ? 'onLine' : 'shortOfLine';
  return 'gain';
}

export const isLastDown = ({ play, rules }: Facts) => play?.before.down === rules.downs;

/** There is no status once the drive is over. */
const inPlay = (...forms: Form<Facts>[]) =>
  forms.map(
    (form): Form<Facts> =>
      (facts) =>
        facts.isOver ? undefined : form(facts),
  );

export const QUANTITIES: Quantities<Facts> = {
  down: inPlay(
    ({ situation }) => situation.down,
    ({ situation, rules }) => rules.downs - situation.down + 1,
    ({ situation, rules }) => rules.downs - situation.down,
  ),
  toGo: inPlay(
    ({ situation }) => yardsToGo(situation),
    ({ situation, marker }) => situation.ballOn - marker,
  ),
  spot: inPlay(
    ({ situation }) => situation.ballOn,
    ({ situation }) => FIELD_LENGTH - situation.ballOn,
    ({ situation, rules }) => rules.start - situation.ballOn,
  ),
  // A player could work the distance out from these.
  progress: inPlay(
    ({ situation, marker, rules }) => marker + rules.distance - situation.ballOn,
    ({ situation }) => situation.lineToGain,
    ({ marker }) => marker,
  ),
  others: inPlay(
    ({ plays }) => plays,
    ({ play }) => play?.yards,
    ({ play }) => play && Math.abs(play.yards),
  ),
};
