/** Ten drives in a row. Each is played by football's own rulebook, under its opponent's house rules. */
import type { Rulebook, Step } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { rulebook as football, type Call, type Drive, type Event as DriveEvent, type Play } from '../football/rules';
import { LEAGUE, OPENER, type Opponent } from './opponents';

export const DRIVES = 10;
/** Each drive has its own stretch of the seed's draws, so one drive's calls can't change the luck of the next. */
const DRAWS_FOR_A_DRIVE = 1000;

export interface PlayedDrive {
  opponent: Opponent;
  plays: Play[];
  won: boolean;
}

export interface SeasonSoFar {
  /** The places in the league that have been drawn. */
  drawn: number[];
  played: PlayedDrive[];
  current?: { opponent: Opponent; drive: Drive; plays: Play[] };
}

export type Event =
  | { type: 'schedule'; opponents: Opponent[] }
  | { type: 'drive'; number: number; opponent: Opponent }
  | { type: 'field'; event: Exclude<DriveEvent, { type: 'end' }>; opponent: Opponent }
  | { type: 'review'; played: PlayedDrive[] }
  | { type: 'end'; played: PlayedDrive[] };

export interface Season {
  rules: Record<string, never>;
  state: SeasonSoFar;
  answer: Call;
  /** A place in the league, or a play's yards. */
  outcome: number;
  event: Event;
}

function scheduleOf({ drawn }: SeasonSoFar): Opponent[] {
  return [OPENER, ...LEAGUE.filter((_, place) => drawn.includes(place))];
}

function onField(events: DriveEvent[], opponent: Opponent): Event[] {
  return events.flatMap((event) => (event.type === 'end' ? [] : { type: 'field', event, opponent }));
}

function nextDrive(season: SeasonSoFar, before: Event[]): Step<Season> {
  const { drawn, played } = season;
  if (played.length === DRIVES) return { state: { drawn, played }, events: [...before, { type: 'end', played }] };
  const opponent = itemAt(scheduleOf(season), played.length);
  const { state: drive, events } = football.start(opponent.rules);
  return {
    state: { drawn, played, current: { opponent, drive, plays: [] } },
    events: [...before, { type: 'drive', number: played.length + 1, opponent }, ...onField(events, opponent)],
  };
}

function drawOpponent(season: SeasonSoFar, place: number): Step<Season> {
  const state = { ...season, drawn: [...season.drawn, place] };
  const opponents = scheduleOf(state);
  return opponents.length < DRIVES ? { state, events: [] } : nextDrive(state, [{ type: 'schedule', opponents }]);
}

export const rulebook: Rulebook<Season> = {
  start: () => ({ state: { drawn: [], played: [] }, events: [] }),

  turn({ drawn, played, current }) {
    if (played.length === DRIVES) return { kind: 'over' };
    if (!current) {
      const outcomes = LEAGUE.flatMap((_, place) => (drawn.includes(place) ? [] : { outcome: place, weight: 1 }));
      return { kind: 'chance', outcomes, luckIndex: drawn.length };
    }
    const turn = football.turn(current.drive, current.opponent.rules);
    const luckIndex = (played.length + 1) * DRAWS_FOR_A_DRIVE + current.plays.length;
    return turn.kind === 'chance' ? { ...turn, luckIndex } : turn;
  },

  answer({ current, ...season }, call) {
    if (!current) throw new Error('A call needs a drive.');
    const { state: drive } = football.answer(current.drive, call, current.opponent.rules);
    return { state: { ...season, current: { ...current, drive } }, events: [] };
  },

  resolve({ current, ...season }, outcome) {
    if (!current) return drawOpponent(season, outcome);
    const { opponent } = current;
    const { state: drive, events } = football.resolve(current.drive, outcome, opponent.rules);
    const plays = [...current.plays, ...events.filter((event) => event.type === 'play')];
    const told = onField(events, opponent);
    if (!drive.ending) return { state: { ...season, current: { opponent, drive, plays } }, events: told };

    const played = [...season.played, { opponent, plays, won: drive.ending === 'won' }];
    return nextDrive({ ...season, played }, [...told, { type: 'review', played }]);
  },
};
