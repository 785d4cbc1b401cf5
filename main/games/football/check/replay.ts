/** Plays the program's own gains through the rulebook, and sets each play beside what the program did. */
import type { Passage } from '../../../check/reading/places';
import { isComplete } from '../../../check/running/records';
import type { Script } from '../../../check/report';
import { endsDrive, rulebook, type Play, type Rules, type Situation } from '../rules';
import type { Drive } from './drives';

/** The rules, or a guess at the ones that the program really plays by. */
export interface Model {
  rules: Rules;
  opening?: Partial<Situation>;
}

export interface Position extends Passage {
  situation: Situation;
  /** Where the line to gain would be if the goal line didn't come first. */
  marker: number;
}

/** `situation` is the one after the play. */
export interface Moment extends Position {
  drive: Drive;
  play: Play;
  /** From 1. */
  number: number;
  /** Whether a first down came before this play. */
  isLaterSeries: boolean;
  /** Whether the program asked for another call after it. */
  goesOn: boolean;
}

export function openingOf(drive: Drive, { rules, opening }: Model): Position {
  const situation = { ...rulebook.start(rules).state.situation, ...opening };
  return { ...drive.opening, situation, marker: opening?.lineToGain ?? situation.ballOn - rules.distance };
}

/** Stops where the rules or the program end the drive, or at a gain that couldn't be read. */
export function replay(drive: Drive, model: Model): Moment[] {
  const moments: Moment[] = [];
  let { situation, marker } = openingOf(drive, model);
  let isLaterSeries = false;
  for (const { call, gain, entries, readings } of drive.snaps) {
    const [play] = gain ? rulebook.resolve({ situation, call }, gain.yards, model.rules).events : [];
    if (play?.type !== 'play') break;
    situation = play.after;
    if (play.result === 'firstDown') marker = situation.ballOn - model.rules.distance;
    const number = moments.length + 1;
    moments.push({
      entries,
      readings,
      situation,
      marker,
      drive,
      play,
      number,
      isLaterSeries,
      goesOn: number < drive.snaps.length,
    });
    if (endsDrive(play.result)) break;
    isLaterSeries ||= play.result === 'firstDown';
  }
  return moments;
}

/** Whether the program went on where the drive was over, or stopped where it wasn't. */
export function partsWays({ play, goesOn, drive }: Moment): boolean {
  return endsDrive(play.result) ? goesOn : !goesOn && drive.record.ending.kind !== 'left' && isComplete(drive.record);
}

export const showsStatus = ({ play, goesOn }: Moment) => goesOn && !endsDrive(play.result);

export function scriptTo({ drive, number }: Moment): Script {
  const snaps = drive.snaps.slice(0, number);
  return { answers: snaps.map(({ call }) => call), outcomes: snaps.map(({ gain }) => String(gain?.yards)) };
}
