/** Judges the drives of a football program, once their gains have been read. */
import { blame } from '../../../check/judging/disagreements';
import { inGames, type Findings } from '../../../check/judging/findings';
import type { Places } from '../../../check/reading/places';
import type { Rules } from '../rules';
import { Announcements } from './announcements';
import type { Drive } from './drives';
import { creditPlays, diagnose, firstParting, type Parting } from './plays';
import { openingOf, partsWays, replay, showsStatus, type Model, type Moment } from './replay';
import { judgeResult } from './result';
import { QUANTITIES, Scoreboard } from './scoreboard';
import { judgeStatus } from './status';
import { findVariant, type Variant } from './variants';
import { describeSituation, disagreementAt } from './words';

function partingsIn(games: Moment[][], scoreboard: Scoreboard, announcements: Announcements): (Parting | undefined)[] {
  return games.map((moments) => firstParting(moments, scoreboard, announcements));
}

function reportVariant(
  variant: Variant,
  drives: Drive[],
  rules: Rules,
  places: Places,
  isSure: boolean,
  findings: Findings,
): void {
  const games = drives.map((drive) => replay(drive, { rules }));
  const wrong = games.flatMap((moments) => moments.filter(partsWays));
  const partings = partingsIn(
    wrong.map((moment) => [moment]),
    new Scoreboard([], rules),
    new Announcements(games, places),
  );
  const { rule, slip } = variant;
  blame(
    findings,
    partings.flatMap((parting) => (parting ? { ...parting, rule, slip, isDoubtful: !isSure } : [])),
    drives.length,
  );
}

/** The play can be right while the numbers before the first call are wrong. */
function judgeOpening(drives: Drive[], model: Model, scoreboard: Scoreboard, findings: Findings): void {
  const [drive] = drives;
  if (!drive) return;
  const opening = openingOf(drive, model);
  for (const quantity of QUANTITIES) {
    const sighting = scoreboard.look(quantity, opening);
    const series = scoreboard[quantity];
    if (!sighting?.isVaried || !series.isExact(sighting.reading) || series.showsExactly(opening)) continue;
    const why = `The drive starts on ${describeSituation(opening.situation)}, but the program showed ${sighting.reading.value} for ${sighting.expected}`;
    findings.unsure('start', `${why}, ${inGames(drives.length, drives.length)}.`, {
      record: drive.record,
      entry: sighting.reading.entry,
    });
  }
}

/** A spot that strays while the play stays right may be another number altogether. */
function judgeSpot(games: Moment[][], scoreboard: Scoreboard, findings: Findings): void {
  const strays = games.flatMap((moments) => {
    const moment = moments
      .filter(showsStatus)
      .find((one) => !scoreboard.spot.showsExactly(one) && scoreboard.look('spot', one)?.isRight === false);
    const sighting = moment && scoreboard.look('spot', moment);
    if (!sighting?.isVaried || !moment) return [];
    const what = `That puts the ball on the ${sighting.expected}, but the program seems to show ${sighting.reading.value}.`;
    return { ...disagreementAt(moment, 'moves', what, sighting.reading.entry), isDoubtful: true };
  });
  blame(findings, strays, games.length);
}

export function judgeDrives(drives: Drive[], places: Places, rules: Rules, isSure: boolean, findings: Findings): void {
  const variant = findVariant(drives, rules);
  if (variant) reportVariant(variant, drives, rules, places, isSure, findings);
  const model = variant ?? { rules };

  let games = drives.map((drive) => replay(drive, model));
  let scoreboard = new Scoreboard(games, model.rules);
  const announcements = new Announcements(games, places);
  const isLogicWrong = games.some((moments) => moments.some(partsWays));
  if (isLogicWrong) {
    // What follows a drive's first slip hides which places are which, so they are learned again without it.
    const rough = partingsIn(games, scoreboard, announcements);
    scoreboard = new Scoreboard(
      games.map((moments, game) => moments.slice(0, rough[game]?.moves)),
      model.rules,
    );
    const partings = partingsIn(games, scoreboard, announcements);
    const found = diagnose(
      partings.flatMap((parting) => parting ?? []),
      model.rules,
    );
    blame(
      findings,
      found.map((parting) => ({ ...parting, isDoubtful: !isSure })),
      drives.length,
    );
    games = games.map((moments, game) => moments.slice(0, (partings[game]?.moves ?? Infinity) - 1));
  } else {
    judgeOpening(drives, model, scoreboard, findings);
    judgeSpot(games, scoreboard, findings);
  }

  const doubts = { games: drives.length, isLogicWrong, isSure: isSure || !isLogicWrong };
  const agreeing = new Set(games.flat());
  judgeResult(
    announcements.finals.filter((final) => agreeing.has(final)),
    announcements,
    model.rules,
    doubts,
    findings,
  );
  judgeStatus(games, scoreboard, model.rules, doubts, findings);
  creditPlays(games, model.rules, findings);
}
