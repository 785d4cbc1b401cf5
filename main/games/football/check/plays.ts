/** The rules of play: finds the first play of each drive where the program and the rulebook part, and whose fault it is. */
import type { Disagreement } from '../../../check/judging/disagreements';
import { figure, type Findings } from '../../../check/judging/findings';
import { groupBy } from '../../../engine/lists';
import { GOAL_LINE, yardsToGo, type Rules } from '../rules';
import { resultOf, type Announcements } from './announcements';
import { partsWays, showsStatus, type Moment } from './replay';
import type { Scoreboard } from './scoreboard';
import { describeSituation, disagreementAt } from './words';

export type PlayRule = 'start' | 'moves' | 'downs' | 'first-down' | 'touchdown';

export interface Parting extends Disagreement<PlayRule> {
  moment: Moment;
}

const NAMES = { down: 'down', toGo: 'distance to go', spot: 'spot' };

/** One of these is named if it is true of every parting under its rule. */
const SLIPS: [PlayRule, string, (moment: Moment, rules: Rules) => boolean][] = [
  [
    'first-down',
    'plays as if the line to gain had to be passed, and not just reached',
    ({ play }) => play.yards === yardsToGo(play.before),
  ],
  [
    'touchdown',
    'plays as if the goal line had to be passed, and not just reached',
    ({ play }) => play.before.ballOn - play.yards === GOAL_LINE,
  ],
  [
    'first-down',
    "plays as if a first down didn't count on the last down",
    ({ play }, rules) => play.before.down === rules.downs,
  ],
  ['moves', 'goes wrong only on a loss', ({ play }) => play.yards < 0],
  ['moves', 'goes wrong only on a play that gains nothing', ({ play }) => play.yards === 0],
  ['downs', 'goes wrong only on a play that gains nothing', ({ play }) => play.yards === 0],
];

function wrongEnd(moment: Moment, scoreboard: Scoreboard, announcements: Announcements): Disagreement<PlayRule> {
  const { result, after } = moment.play;
  if (result === 'touchdown')
    return disagreementAt(moment, 'touchdown', 'That reaches the goal line and wins, but the game went on.');
  if (result === 'turnoverOnDowns') {
    const isReset = scoreboard.look('down', { ...moment, situation: { ...after, down: 1 } })?.isRight && after.down > 1;
    const distance = scoreboard.look('toGo', moment);
    return disagreementAt(
      moment,
      isReset && !distance?.isRight ? 'first-down' : 'downs',
      'That is short on the last down and loses, but the game went on.',
    );
  }
  const [win] = announcements.linesFor('won', moment);
  const next = `That makes it ${describeSituation(after)}`;
  if (win) return disagreementAt(moment, 'touchdown', `${next}, but the program announced a win.`, win);
  return disagreementAt(moment, result === 'firstDown' ? 'first-down' : 'downs', `${next}, but the game ended.`);
}

function wrongNumber(moment: Moment, scoreboard: Scoreboard): Disagreement<PlayRule> | undefined {
  const wrong = showsStatus(moment) ? scoreboard.firstWrong(moment) : undefined;
  if (!wrong) return undefined;
  const { quantity, reading } = wrong;
  const { result, after, before } = moment.play;
  const spot = scoreboard.look('spot', moment);
  const isSpotWrong = spot?.isVaried && !spot.isRight;
  const isUnearned =
    quantity === 'down' &&
    reading.value === 1 &&
    (before.down > 1 || scoreboard.look('toGo', moment)?.isRight === false);
  const isAboutFirstDown = result === 'firstDown' || isUnearned;
  const rule = isSpotWrong ? 'moves' : isAboutFirstDown ? 'first-down' : quantity === 'down' ? 'downs' : 'moves';
  return disagreementAt(
    moment,
    rule,
    `That makes it ${describeSituation(after)}, but the program gave the ${NAMES[quantity]} as ${reading.value}.`,
    reading.entry,
  );
}

export function firstParting(
  moments: Moment[],
  scoreboard: Scoreboard,
  announcements: Announcements,
): Parting | undefined {
  for (const moment of moments) {
    const found = partsWays(moment) ? wrongEnd(moment, scoreboard, announcements) : wrongNumber(moment, scoreboard);
    const missed = partsWays(moment) && moment.goesOn && found?.rule !== 'first-down';
    if (found) return { ...found, moment, site: missed ? announcements.siteOf(resultOf(moment)) : undefined };
  }
  return undefined;
}

/** A pattern across all the drives says more than any one of them. */
export function diagnose(partings: Parting[], rules: Rules): Parting[] {
  return [...groupBy(partings, ({ rule }) => rule)].flatMap(([rule, group]) => {
    const isLeftOver = (rule === 'moves' || rule === 'downs') && group.every(({ moment }) => moment.isLaterSeries);
    if (isLeftOver)
      return group.map((parting) => ({
        ...parting,
        rule: 'first-down' as const,
        slip: 'goes wrong only after a first down',
      }));
    const [, slip] =
      SLIPS.find(([owner, , fits]) => owner === rule && group.every(({ moment }) => fits(moment, rules))) ?? [];
    return group.map((parting) => ({ ...parting, slip }));
  });
}

/** For the rules that nothing was found against. `games` hold only plays that agreed. */
export function creditPlays(games: Moment[][], rules: Rules, findings: Findings<PlayRule>): void {
  const plays = games.flat().map(({ play }) => play);
  const withResult = (result: string) => plays.filter((play) => play.result === result);
  const [firstDowns, touchdowns, turnovers] = [
    withResult('firstDown'),
    withResult('touchdown'),
    withResult('turnoverOnDowns'),
  ];
  const exactly = firstDowns.filter((play) => play.yards === yardsToGo(play.before)).length;
  const onTheLine = touchdowns.filter((play) => play.yards === play.before.ballOn).length;

  const start = `Every drive played out from the ${rules.start}, on first down with ${Math.min(rules.distance, rules.start)} to go.`;
  findings.followedIn(touchdowns.length, 'start', start, 'A touchdown');
  findings.followedIn(
    plays.length,
    'moves',
    `The ball followed the gain on all ${figure(plays.length)} plays.`,
    'A play',
  );
  findings.followedIn(
    turnovers.length,
    'downs',
    `Downs counted up, and all ${figure(turnovers.length)} failed last downs lost.`,
    'A failed last down',
  );
  if (rules.start <= rules.distance) findings.followed('first-down', 'These rules have no first downs to make.');
  findings.followedIn(
    exactly,
    'first-down',
    `All ${figure(firstDowns.length)} first downs were given, ${figure(exactly)} of them exactly on the line.`,
    'An exact first down',
  );
  findings.followedIn(
    onTheLine,
    'touchdown',
    `All ${figure(touchdowns.length)} touchdowns won, ${figure(onTheLine)} of them exactly on the goal line.`,
    'An exact touchdown',
  );
}
