import { findLast, itemAt } from '../../engine/lists';
import type { Event as DriveEvent } from '../football/rules';
import { describe as describeDrive, scene as driveScene, type FootballScene } from '../football/scene';
import { writeResultCode } from './codes';
import { honoursFor, numbersOf, recordOf, stakesAfter } from './narration';
import type { Opponent } from './opponents';
import { costliestCall, partsOf, reviewDrive, scoreOf, type CostlyCall, type Score } from './review';
import type { Event, PlayedDrive } from './rules';

type Team = Pick<Opponent, 'name' | 'colours'>;

export interface SeasonEnding extends Score, ReturnType<typeof honoursFor> {
  parts: { label: string; value: string }[];
  costliest?: CostlyCall;
  resultCode: string;
}

export interface SeasonScene {
  schedule: (Team & { won?: boolean })[];
  /** The drive on the field, from 1. */
  number: number;
  opponent: Team & { report: string; numbers: { label: string; value: string }[] };
  drive: FootballScene;
  record: string;
  /** The finish that a win here would reach. */
  stakes?: string;
  /** Once this drive is over. */
  review?: string;
  ending?: SeasonEnding;
}

function endingOf(played: PlayedDrive[], seed: string): SeasonEnding {
  return {
    ...scoreOf(played),
    ...honoursFor(played),
    parts: partsOf(played),
    costliest: costliestCall(played),
    resultCode: writeResultCode(seed, played),
  };
}

export function scene(events: Event[], _rules: unknown, seed: string): SeasonScene {
  const opponents = events.find((event) => event.type === 'schedule')?.opponents ?? [];
  const played = events.filter((event) => event.type === 'review').at(-1)?.played ?? [];
  const start = findLast(events, (event) => event.type === 'field' && event.event.type === 'start');
  if (start?.type !== 'field') throw new Error('A season opens with a drive.');
  const { opponent } = start;
  const number = opponents.indexOf(opponent) + 1;
  const finished = played[number - 1];
  const onField = events
    .slice(events.indexOf(start))
    .flatMap((event): DriveEvent[] => (event.type === 'field' ? [event.event] : []));

  return {
    schedule: opponents.map(({ name, colours }, index) => ({ name, colours, won: played[index]?.won })),
    number,
    opponent: { name: opponent.name, colours: opponent.colours, report: opponent.report, numbers: numbersOf(opponent) },
    drive: driveScene(finished ? [...onField, { type: 'end', won: finished.won }] : onField, opponent.rules),
    record: recordOf(played),
    stakes: stakesAfter(played.slice(0, number - 1)),
    review: finished && reviewDrive(finished),
    ending: itemAt(events, -1).type === 'end' ? endingOf(played, seed) : undefined,
  };
}

export function describe({ number, opponent, drive, record, ending }: SeasonScene): string {
  if (ending) return `The season ended ${record}. ${ending.finish}. Your rank: ${ending.rank}.`;
  return `Drive ${number}, against the ${opponent.name}. Your record is ${record}. ${describeDrive(drive)}`;
}
