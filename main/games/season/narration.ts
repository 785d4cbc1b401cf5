import type { Narration } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { count, line, type Line } from '../../engine/words';
import { ending, narration as football } from '../football/narration';
import { writeResultCode } from './codes';
import type { Opponent } from './opponents';
import { costliestCall, partsOf, reviewDrive, scoreOf } from './review';
import { DRIVES, type PlayedDrive, type Season } from './rules';

/** Each goes to a season with at least this many wins, or with calls that cost at most this much. */
const FINISHES: [number, string][] = [
  [10, 'A perfect season'],
  [8, 'Champions'],
  [7, 'Runners-up'],
  [6, 'A winning season'],
  [5, 'An even season'],
  [0, 'A rebuilding year'],
];
const RANKS: [number, string][] = [
  [0.005, 'Flawless play-caller'],
  [0.25, 'Head coach'],
  [0.75, 'Coordinator'],
  [1.5, 'Assistant coach'],
  [Infinity, 'Rookie'],
];

export function honoursFor(played: PlayedDrive[]): { finish: string; rank: string; nextRank?: string } {
  const { won, cost } = scoreOf(played);
  const place = RANKS.findIndex(([most]) => cost < most);
  const [limit, next] = (place > 1 && RANKS[place - 1]) || [];
  return {
    finish: FINISHES.find(([fewest]) => won >= fewest)?.[1] ?? '',
    rank: itemAt(RANKS, place)[1],
    nextRank: next && `Calls that cost under ${limit} wins make you ${next.toLowerCase()}.`,
  };
}

/** What the next drive is played for: the finish that a win would lift the season to, from a winning one up. */
export function stakesAfter(played: PlayedDrive[]): string | undefined {
  const wins = played.filter(({ won }) => won).length + 1;
  return 2 * wins > DRIVES ? FINISHES.find(([fewest]) => fewest === wins)?.[1] : undefined;
}

export function recordOf(played: PlayedDrive[]): string {
  const wins = played.filter(({ won }) => won).length;
  return `${wins}–${played.length - wins}`;
}

export function numbersOf({ rules }: Opponent): { label: string; value: string }[] {
  const span = (least: number, most: number) => (least === most ? count(least, 'yard') : `${least} to ${most} yards`);
  return [
    { label: 'Run', value: span(rules.runMin, rules.runMax) },
    { label: 'Pass', value: `${rules.passChance}% caught, for ${span(rules.passMin, rules.passMax)}` },
    { label: 'First down', value: `${rules.distance} yards in ${count(rules.downs, 'down')}` },
  ];
}

const inWords = (figures: { label: string; value: string }[]) =>
  figures.map(({ label, value }) => `${label}: ${value}.`).join(' ');

function tellEnd(played: PlayedDrive[], seed: string): Line[] {
  const { finish, rank } = honoursFor(played);
  const costliest = costliestCall(played);
  return [
    line('great', `The season ends ${recordOf(played)}. ${finish}. Your rank: ${rank}.`),
    line('plain', inWords(partsOf(played))),
    line(
      'announcer',
      costliest
        ? `Your costliest call was against the ${costliest.opponent}. ${costliest.text}`
        : 'No call needs a second look.',
    ),
    line('status', `Result code: ${writeResultCode(seed, played)}`),
  ];
}

export const narration: Narration<Season> = {
  question: football.question,
  read: football.read,

  tell(event, _season, _rules, seed) {
    switch (event.type) {
      case 'schedule':
        return [];
      case 'drive':
        return [
          line('great', `Drive ${event.number} of ${DRIVES}: the ${event.opponent.name}.`),
          line('plain', event.opponent.report),
          line('plain', inWords(numbersOf(event.opponent))),
        ];
      case 'field':
        return football.tell(event.event, undefined, event.opponent.rules);
      case 'review': {
        const drive = itemAt(event.played, -1);
        return [
          line(drive.won ? 'great' : 'bad', `${ending(drive.won)} Your record is ${recordOf(event.played)}.`),
          line('announcer', reviewDrive(drive)),
        ];
      }
      case 'end':
        return tellEnd(event.played, seed);
    }
  },

  timing(event) {
    if (event.type === 'field') return football.timing(event.event);
    return { waits: event.type === 'end' || (event.type === 'drive' && event.number > 1) };
  },

  recap: () => [],

  help: () => [
    `Play ${DRIVES} overtime drives against ${DRIVES} opponents. Only a touchdown wins a drive.`,
    'Each opponent changes what a run (r) and a pass (p) can gain, so read the scouting report.',
    'There is no undo and no coach. After each drive, a review says which call cost the most.',
    'Everyone on one season code meets the same opponents with the same luck.',
    'At the end you get a result code, which a teacher can rank with the rest of the class.',
  ],
};
