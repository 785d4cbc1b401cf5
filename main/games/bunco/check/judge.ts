/** Judges the games of a Bunco program, once they have been cut into rolls. */
import { blame } from '../../../check/judging/disagreements';
import type { Findings } from '../../../check/judging/findings';
import type { Rules } from '../rules';
import { partsWays, replay, type Game, type Model, type Moment } from './replay';
import { judgeReport } from './report';
import { Scorecard } from './scorecard';
import { creditRolls, diagnose, firstParting, type Parting } from './scoring';
import { findVariant } from './variants';

interface Comparison {
  /** The rolls of each game before its first slip. */
  agreed: Moment[][];
  partings: Parting[];
  scorecard: Scorecard;
}

function compare(games: Game[], model: Model): Comparison {
  const replays = games.map((game) => replay(game, model));
  const isFlowWrong = replays.some((moments) => moments.some(partsWays));
  const partingsBy = (scorecard: Scorecard) => replays.map((moments) => firstParting(moments, scorecard, isFlowWrong));

  let scorecard = new Scorecard(replays);
  const isExact = (moment: Moment) =>
    scorecard.total.showsExactly(moment) && (moment.points === 0 || scorecard.points.showsExactly(moment));
  if (!isFlowWrong && replays.every((moments) => moments.every(isExact)))
    return { agreed: replays, partings: [], scorecard };

  // What follows a game's first slip hides which places are which, so they are learned again without it.
  const rough = partingsBy(scorecard);
  scorecard = new Scorecard(
    replays.map((moments, game) =>
      moments.slice(0, (rough[game]?.moves ?? Infinity) + Number(rough[game]?.rule === 'roll-again')),
    ),
  );
  const partings = partingsBy(scorecard);
  const agreed = replays.map((moments, game) => moments.slice(0, (partings[game]?.moves ?? Infinity) - 1));
  return { agreed, partings: partings.flatMap((parting) => parting ?? []), scorecard };
}

export function judgeGames(games: Game[], rules: Rules, drawsPictures: boolean, findings: Findings): void {
  let comparison = compare(games, { rules });
  const variant = comparison.partings.length > 0 ? findVariant(games, rules) : undefined;
  if (variant) {
    const { rule, slip } = variant;
    const ownPartings = comparison.partings.filter((parting) => parting.rule === rule);
    const shown = ownPartings.length > 0 ? ownPartings : comparison.partings;
    blame(
      findings,
      shown.map((parting) => ({ ...parting, rule, slip })),
      games.length,
    );
    comparison = compare(games, variant);
  }

  const { agreed, partings, scorecard } = comparison;
  blame(findings, diagnose(partings, rules), games.length);
  judgeReport(agreed, scorecard, { games: games.length, isScoringWrong: partings.length > 0, drawsPictures }, findings);
  creditRolls(agreed, scorecard, rules, findings);
}
