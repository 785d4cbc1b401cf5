/** The rule that the dice, the points and the overall score are shown for each roll. */
import { blame, type Disagreement } from '../../../check/judging/disagreements';
import { figure, type Findings } from '../../../check/judging/findings';
import { namedIn, picturesOf, tellsApart } from '../../../check/reading/symbols';
import type { Moment } from './replay';
import { showsDice } from './rolls';
import type { Scorecard } from './scorecard';
import { disagreementAt } from './words';

interface Doubts {
  games: number;
  /** Wrong numbers are then another rule's business, and only missing ones count here. */
  isScoringWrong: boolean;
  /** What a program draws with lines and dots can't be read. */
  drawsPictures: boolean;
}

function areDicePictured(moments: Moment[]): boolean {
  const inOrder = (moment: Moment) => moment.dice.join();
  return tellsApart(
    picturesOf(moments, inOrder),
    moments.map(({ dice }) => [...dice].sort().join()),
  );
}

export function judgeReport(
  games: Moment[][],
  scorecard: Scorecard,
  doubts: Doubts,
  findings: Findings<'report' | 'total'>,
): void {
  const moments = games.flat();
  const areDiceShown = moments.every(({ readings, dice }) => showsDice(readings, dice)) || areDicePictured(moments);
  const shows = (quantity: 'points' | 'total', moment: Moment) =>
    scorecard[quantity].showsExactly(moment) ||
    (doubts.isScoringWrong && (scorecard[quantity].look(moment) ?? scorecard.look(quantity, moment)) !== undefined);
  const totals = moments.filter((moment) => moment.total > moment.roundPoints && scorecard.total.showsExactly(moment));
  const [hasTotal, hasFinalScore] = [totals.some(({ goesOn }) => goesOn), totals.some(({ goesOn }) => !goesOn)];

  // Rolls that are told only later, in words that we can't cut up, haven't gone untold.
  const silent = games.flatMap((game) =>
    game.filter(({ readings }) => readings.length === 0).map((moment) => ({ moment, game })),
  );
  const isToldLate =
    silent.length > 0 &&
    silent.every(({ moment, game }) =>
      showsDice(
        game.slice(moment.number).flatMap(({ readings }) => readings),
        moment.dice,
      ),
    );

  // Points may be spelled out in a language whose numbers we can't read.
  let spelled: Set<Moment> | undefined;
  const mayBeSpelled = (moment: Moment) => (spelled ??= namedIn(moments, ({ points }) => points)).has(moment);

  const faultIn = (moment: Moment): Disagreement<'report' | 'total'> | undefined => {
    if (!areDiceShown && !showsDice(moment.readings, moment.dice)) {
      return {
        ...disagreementAt(moment, 'report', ", but the program didn't show those three dice."),
        isDoubtful: doubts.drawsPictures || isToldLate,
      };
    }
    // A blank roll's points can be said in words, and a Bunco's go without saying.
    if (moment.points > 0 && !shows('points', moment)) {
      const isImplied = moment.roll.award !== 'matches';
      return {
        ...disagreementAt(moment, 'report', ", but the program didn't show the points for this roll."),
        isDoubtful: isImplied || mayBeSpelled(moment),
      };
    }
    if (shows('total', moment) || moment.total === 0) return undefined;

    const due = `, which makes the overall score ${moment.total}, but the program`;
    const standIn = (series: Scorecard['subtotal']) =>
      moment.readings.find((reading) => series.explains(reading) && !scorecard.points.explains(reading));
    const [stale, subtotal] = [standIn(scorecard.staleTotal), hasTotal ? undefined : standIn(scorecard.subtotal)];
    if (stale && stale.value !== moment.total)
      return {
        ...disagreementAt(moment, 'total', `${due} showed ${stale.value}.`, stale.entry),
        slip: 'shows the score from before the points were added',
      };
    const [, again] = hasTotal ? [] : moment.readings.filter((reading) => scorecard.points.explains(reading));
    const shown = subtotal ?? again;
    if (shown?.value === moment.total) return undefined;
    if (!shown || hasFinalScore) return disagreementAt(moment, 'report', `${due} didn't show it.`);
    const slip = `plays as if the score started again with each ${subtotal ? 'round' : 'roll'}`;
    return { ...disagreementAt(moment, 'total', `${due} showed ${shown.value}.`, shown.entry), slip };
  };

  const faults = games.flatMap((game) => {
    const all = game.flatMap((moment) => faultIn(moment) ?? []);
    return all.find(({ isDoubtful }) => !isDoubtful) ?? all[0] ?? [];
  });
  blame(findings, faults, doubts.games);
  findings.followedIn(
    moments.length,
    'report',
    `The dice, the points and the overall score were shown for all ${figure(moments.length)} rolls.`,
    'A roll',
  );
}
