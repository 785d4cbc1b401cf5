import { count } from '../../engine/words';
import { downAndDistance, ending, status } from './narration';
import { GOAL_LINE, INCOMPLETE, yardsToGo, type Call, type Event, type PlayResult, type Rules } from './rules';
import { backOfField } from './text-field';

export interface PlayMark {
  call: Call;
  yards: number;
  incomplete: boolean;
  from: number;
  to: number;
  /** The line to gain before it. */
  aim: number;
  result: PlayResult;
}

export interface FootballScene {
  backOfField: number;
  /** As in "3rd & 4". */
  downAndDistance: string;
  /** Where this set of downs began. */
  seriesStart: number;
  downs: number;
  down: number;
  toGo: number;
  goalToGo: boolean;
  ballOn: number;
  lineToGain: number;
  plays: PlayMark[];
  ending?: 'won' | 'lost';
  summary: { label: string; value: string }[];
}

function summarize(plays: PlayMark[], netYards: number): FootballScene['summary'] {
  const passes = plays.filter(({ call }) => call === 'pass');
  return [
    { label: 'Plays', value: String(plays.length) },
    { label: 'Net yards', value: String(netYards) },
    { label: 'Runs', value: String(plays.length - passes.length) },
    { label: 'Passes caught', value: `${passes.filter((pass) => !pass.incomplete).length} of ${passes.length}` },
    { label: 'First downs', value: String(plays.filter(({ result }) => result === 'firstDown').length) },
  ];
}

export function scene(events: Event[], rules: Rules): FootballScene {
  const plays = events.filter((event) => event.type === 'play');
  const situation = plays.at(-1)?.after ?? events.find((event) => event.type === 'start')?.situation;
  if (!situation) throw new Error('A drive opens with a start event.');
  const end = events.find((event) => event.type === 'end');
  const marks = plays.map(({ call, yards, before, after, result }) => {
    const incomplete = call === 'pass' && yards === INCOMPLETE;
    return { call, yards, incomplete, from: before.ballOn, to: after.ballOn, aim: before.lineToGain, result };
  });

  return {
    ...situation,
    backOfField: backOfField(rules),
    downAndDistance: downAndDistance(situation),
    seriesStart: marks.filter(({ result }) => result === 'firstDown').at(-1)?.to ?? rules.start,
    downs: rules.downs,
    toGo: yardsToGo(situation),
    goalToGo: situation.lineToGain === GOAL_LINE,
    plays: marks,
    ending: end && (end.won ? 'won' : 'lost'),
    summary: summarize(marks, rules.start - situation.ballOn),
  };
}

export function describe(drive: FootballScene): string {
  const plays = count(drive.plays.length, 'play');
  if (drive.ending) return `${ending(drive.ending === 'won')} The drive took ${plays}.`;
  const target = drive.goalToGo ? 'the goal line' : `the ${drive.lineToGain}`;
  return `${status(drive)} The line to gain is ${target}. ${plays} so far.`;
}
