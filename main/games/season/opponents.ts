/**
 * The league. A season's code picks from this list by place, so no entry may ever move, go or change its numbers.
 * The solver chose the numbers: against each of these, best play beats always-run and always-pass by a wide margin.
 */
import { readRules } from '../../engine/house-rules';
import { houseRules } from '../football/house-rules';
import type { Rules } from '../football/rules';

export interface Opponent {
  name: string;
  colours: { shirt: string; trim: string };
  /** The scouting report. */
  report: string;
  rules: Rules;
}

type Numbers = [
  start: number,
  downs: number,
  distance: number,
  runMin: number,
  runMax: number,
  passChance: number,
  passMin: number,
  passMax: number,
];

function team(name: string, shirt: string, trim: string, report: string, numbers: Numbers): Opponent {
  const [start, downs, distance, runMin, runMax, passChance, passMin, passMax] = numbers;
  return {
    name,
    colours: { shirt, trim },
    report,
    rules: { start, downs, distance, runMin, runMax, passChance, passMin, passMax },
  };
}

export const OPENER: Opponent = {
  name: 'Handout High Hornets',
  colours: { shirt: '#dfe5f5', trim: '#1a3f9e' },
  report: 'They play it by the book: runs can go backwards, and half your passes land.',
  rules: readRules(houseRules, {}) as Rules,
};

/** Roughly from the easiest to the hardest, which is the order that they are played in. */
export const LEAGUE: readonly Opponent[] = [
  team(
    'Maple Ridge Moose',
    '#7a1f3d',
    '#f4dfb8',
    'Big and slow. They give you a fifth down, and you will need it.',
    [25, 5, 15, 2, 4, 50, 6, 9],
  ),
  team(
    'Harbor Herons',
    '#7fd4ff',
    '#0b1020',
    'They play soft coverage and tackle on the catch.',
    [25, 4, 10, 2, 3, 50, 8, 8],
  ),
  team(
    'Prairie Bison',
    '#5b3a1e',
    '#ffc933',
    'Holes open up the middle, but you get only three downs.',
    [20, 3, 15, 3, 7, 50, 12, 14],
  ),
  team(
    'Copper Creek Owls',
    '#f4dfb8',
    '#5b3a1e',
    'Steady against the run. Beat their safety and it goes for twelve.',
    [25, 4, 15, 3, 4, 35, 12, 12],
  ),
  team(
    'Lakeside Loons',
    '#11152a',
    '#ffffff',
    'They bend and rarely break, so settle in for a long drive.',
    [35, 4, 10, 1, 5, 50, 8, 9],
  ),
  team(
    'Summit Goats',
    '#c9ced9',
    '#7b3fe4',
    'A stubborn front line. One catch nearly moves the chains.',
    [20, 4, 10, 1, 4, 40, 8, 10],
  ),
  team(
    'Delta Dragonflies',
    '#12b5b0',
    '#0b1020',
    'Light and quick. Everything works, but never quite enough.',
    [35, 3, 12, 3, 5, 60, 8, 11],
  ),
  team(
    'Ironworks Rams',
    '#3b4c94',
    '#ffc933',
    'They stack the box and dare you to throw deep.',
    [25, 4, 12, 2, 4, 35, 10, 12],
  ),
  team(
    'Northgate Narwhals',
    '#1554c9',
    '#dfe5f5',
    'Short passes are there all day. A fourth down is not.',
    [30, 3, 10, 2, 5, 60, 6, 9],
  ),
  team(
    'Thunder Valley Toads',
    '#ffe83d',
    '#11152a',
    'A red-zone wall, with corners who swat everything.',
    [15, 4, 10, 1, 3, 25, 8, 10],
  ),
  team(
    'Sunset Scorpions',
    '#d6399a',
    '#11152a',
    'They blitz on every snap. Get the ball off and it could score.',
    [18, 3, 10, 2, 4, 25, 12, 17],
  ),
  team(
    'Granite Badgers',
    '#555c70',
    '#ffffff',
    'A goal-line stand, where every run is a pile-up.',
    [12, 4, 8, 1, 2, 20, 7, 10],
  ),
  team(
    'Foxglove Falcons',
    '#7b3fe4',
    '#ffffff',
    'Runs find room, but the chains are a long way off.',
    [25, 3, 15, 3, 6, 35, 10, 14],
  ),
  team(
    'Old Mill Wolves',
    '#ffffff',
    '#b3202f',
    'Sound at every position. They make you earn each first down.',
    [30, 4, 10, 1, 4, 40, 7, 9],
  ),
  team(
    'Capital Comets',
    '#b3202f',
    '#ffffff',
    "Last year's champions. Three downs, and no big plays.",
    [25, 3, 15, 4, 5, 60, 5, 7],
  ),
];
