/** Finds the first roll of each game where the program and the rulebook part, and whose fault it is. */
import type { Disagreement } from '../../../check/judging/disagreements';
import { figure, type Findings } from '../../../check/judging/findings';
import { isText } from '../../../check/running/records';
import type { Sighting } from '../../../check/reading/series';
import { distinct, findLast, groupBy } from '../../../engine/lists';
import { count } from '../../../engine/words';
import type { Award, Rules } from '../rules';
import { partsWays, type Moment } from './replay';
import type { Scorecard } from './scorecard';
import { disagreementAt } from './words';

export type ScoreRule = 'rounds' | 'roll-again' | 'match-points' | 'mini-bunco' | 'bunco' | 'total' | 'report';

export interface Parting extends Disagreement<ScoreRule> {
  moment: Moment;
  /** The points that the program gave, where that is what went wrong. */
  given?: number;
}

const RULE_FOR: Record<Award, ScoreRule> = {
  bunco: 'bunco',
  miniBunco: 'mini-bunco',
  matches: 'match-points',
  nothing: 'match-points',
};

const wrongOne = (sighting?: Sighting) => (sighting && !sighting.isRight ? sighting.reading : undefined);

function wrongRound(moment: Moment, shown: Sighting): Disagreement<ScoreRule> {
  const { roll, endsRound } = moment;
  const { value, entry } = shown.reading;
  if (!endsRound && value === roll.round + 1)
    return disagreementAt(moment, 'roll-again', ' and earns another roll, but the round ended.', entry);
  if (endsRound && value === roll.round)
    return disagreementAt(moment, 'roll-again', ' and ends the round, but the round went on.', entry);
  return disagreementAt(
    moment,
    'rounds',
    `. Round ${shown.expected} comes next, but the program went to round ${value}.`,
    entry,
  );
}

function wrongEnd(moment: Moment): Disagreement<ScoreRule> {
  const last = findLast(moment.entries.filter(isText), ({ text }) => text.trim() !== '');
  if (moment.endsGame) return disagreementAt(moment, 'rounds', ' and ends the last round, but the game went on.', last);
  if (moment.endsRound)
    return disagreementAt(moment, 'rounds', `. Round ${moment.roll.round + 1} comes next, but the game ended.`, last);
  return disagreementAt(moment, 'roll-again', ' and earns another roll, but the game ended.', last);
}

function wrongScore(
  moment: Moment,
  scorecard: Scorecard,
  isRoundInDoubt: boolean,
): Omit<Parting, 'moment'> | undefined {
  const seen = (quantity: 'points' | 'total') =>
    scorecard[quantity].showsExactly(moment) && !scorecard.look(quantity, moment)?.isVaried
      ? undefined
      : scorecard.look(quantity, moment);
  const [points, total] = [seen('points'), seen('total')];
  const [wrongPoints, wrongTotal] = [wrongOne(points), wrongOne(total)];
  const awardRule = isRoundInDoubt ? 'roll-again' : RULE_FOR[moment.roll.award];
  if (wrongPoints && total?.isRight && total.isVaried) {
    return disagreementAt(
      moment,
      'report',
      `, and the total is right, but the program showed ${count(wrongPoints.value, 'point')}.`,
      wrongPoints.entry,
    );
  }
  if (wrongPoints)
    return {
      ...disagreementAt(moment, awardRule, `, but the program gave ${wrongPoints.value}.`, wrongPoints.entry),
      given: wrongPoints.value,
    };
  if (!wrongTotal) return undefined;

  const given = wrongTotal.value - (moment.total - moment.points);
  const isAward =
    !points &&
    (moment.roll.award === 'bunco' ||
      moment.roll.award === 'miniBunco' ||
      (given > 0 && moment.readings.some((reading) => reading !== wrongTotal && reading.value === given)));
  const what = `, which makes the total ${moment.total}, but the program showed ${wrongTotal.value}.`;
  return {
    ...disagreementAt(moment, isAward ? awardRule : 'total', what, wrongTotal.entry),
    given: isAward ? given : undefined,
  };
}

/** The rounds that a program shows are only a clue to its slip, and count once its games end on the wrong roll. */
export function firstParting(moments: Moment[], scorecard: Scorecard, isFlowWrong: boolean): Parting | undefined {
  let shownRound: number | undefined;
  for (const [index, moment] of moments.entries()) {
    const [round, next] = (['round', 'nextRound'] as const).map((quantity) => {
      const sighting = isFlowWrong ? scorecard.look(quantity, moment) : undefined;
      return sighting?.isVaried ? sighting : undefined;
    });
    const previous = moments[index - 1];
    if (previous && round && !round.isRight) return { ...wrongRound(previous, round), moment: previous };
    if (round?.isRight) shownRound = round.expected;

    const found = wrongScore(moment, scorecard, shownRound !== undefined && shownRound !== moment.roll.round);
    if (found) return { ...found, moment };
    if (partsWays(moment)) return { ...wrongEnd(moment), moment };
    if (next && !next.isRight) return { ...wrongRound(moment, next), moment };
    // Where each round has its own pasted heading, no place varies with the round.
    const isHeaded = shownRound !== undefined && scorecard.nextRound.showsExactly(moment);
    if (next?.isRight || isHeaded) shownRound = moment.roll.round + Number(moment.endsRound);
  }
  return undefined;
}

function slipOf(rule: ScoreRule, group: Parting[], rules: Rules): string | undefined {
  const [given, ...others] = distinct(group.map((parting) => parting.given));
  if (given === undefined || others.length > 0 || (rule !== 'bunco' && rule !== 'mini-bunco')) return undefined;
  const stacks = [rules.miniPoints, 3, rules.miniPoints + 3].includes(given - rules.buncoPoints);
  if (rule === 'bunco' && stacks) return 'plays as if a Bunco also earned the lesser awards';
  return `plays as if a ${rule === 'bunco' ? 'Bunco' : 'mini-Bunco'} were worth ${given}`;
}

const replacesTotal = ({ given, moment: { points, total } }: Parting) =>
  given !== undefined && total - points + given === points;

/** A pattern across all the games says more than any one of them. */
export function diagnose(partings: Parting[], rules: Rules): Parting[] {
  return [...groupBy(partings, ({ rule }) => rule)].flatMap(([rule, group]) => {
    if (group.every(replacesTotal) && distinct(group.map(({ given }) => given)).length > 1) {
      return group.map((parting) => ({
        ...parting,
        rule: 'total',
        slip: 'plays as if those points replaced the total',
      }));
    }
    const slip = slipOf(rule, group, rules);
    return group.map((parting) => ({ ...parting, slip }));
  });
}

/** For the rules that nothing was found against. `games` hold only rolls that agreed. */
export function creditRolls(
  games: Moment[][],
  scorecard: Scorecard,
  rules: Rules,
  findings: Findings<ScoreRule>,
): void {
  const moments = games.flat();
  const whole = moments.filter(({ endsGame }) => endsGame).length;
  findings.followedIn(
    whole,
    'rounds',
    `${figure(whole)} games had ${count(rules.rounds, 'round')}, in order.`,
    'A whole game',
  );
  const blanks = moments.filter(({ points }) => points === 0).length;
  findings.followedIn(
    whole,
    'roll-again',
    `All ${figure(moments.length - blanks)} scoring rolls earned another, and all ${figure(blanks)} blank ones ended the round.`,
    'A whole game',
  );

  // Points that are never shown still count as seen if a total that holds them is, later on.
  const seen = games.flatMap((game) => {
    const lastTotal = findLast(game, (moment) => scorecard.look('total', moment)?.isRight === true)?.number ?? 0;
    return game.filter((moment) => moment.number <= lastTotal || scorecard.look('points', moment)?.isRight);
  });
  const awarded = (award: Award) => seen.filter(({ roll }) => roll.award === award).length;
  findings.followedIn(
    awarded('matches'),
    'match-points',
    `All ${figure(awarded('matches'))} rolls with one or two matches scored 1 for each.`,
    'A match',
  );
  findings.followedIn(
    awarded('miniBunco'),
    'mini-bunco',
    `All ${figure(awarded('miniBunco'))} mini-Buncos scored ${rules.miniPoints}.`,
    'A mini-Bunco',
  );
  findings.followedIn(
    awarded('bunco'),
    'bunco',
    `All ${figure(awarded('bunco'))} Buncos scored ${rules.buncoPoints}.`,
    'A Bunco',
  );

  const totals = moments.filter(
    (moment) => moment.total > moment.roundPoints && scorecard.look('total', moment)?.isRight,
  ).length;
  const why = 'The overall score was the sum so far, every time that it was shown.';
  findings.followedIn(rules.rounds === 1 ? seen.length : totals, 'total', why, 'An overall score past the first round');
}
