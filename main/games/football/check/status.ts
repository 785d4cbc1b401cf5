/** The rule that the down and the yards to go are shown after each play. */
import { blame, type Disagreement } from '../../../check/judging/disagreements';
import { figure, type Findings } from '../../../check/judging/findings';
import { namedIn } from '../../../check/reading/symbols';
import { yardsToGo, type Rules } from '../rules';
import { showsStatus, type Moment } from './replay';
import type { Scoreboard } from './scoreboard';
import { disagreementAt } from './words';

/** Only words can tell "19 yards to go", which is fair, from "ball on the 19", which is no distance. */
const SAYS_DISTANCE =
  /to go|left|remain|need|away|from|until|to (the )?(goal|end|score|win|t)|distance|falta|rest|noch|bis|manca|kald|остал|до |还|剩|あと/i;
const SPELLED_SHARE = 0.9;

interface Doubts {
  games: number;
  /** Wrong numbers are then the business of the rules of play, and only missing ones count here. */
  isLogicWrong: boolean;
  isSure: boolean;
}

export function judgeStatus(
  games: Moment[][],
  scoreboard: Scoreboard,
  rules: Rules,
  doubts: Doubts,
  findings: Findings<'status' | 'moves'>,
): void {
  const moments = games.flat().filter(showsStatus);
  const showing = (quantity: 'down' | 'toGo', valueOf: (moment: Moment) => number) => {
    const series = scoreboard[quantity];
    const inDigits = (moment: Moment) =>
      doubts.isLogicWrong ? series.look(moment) !== undefined : series.showsExactly(moment);
    if (moments.every(inDigits)) return () => true;
    // Spelled in another language, a value has its own word. Rare values' words can't be learned, and get the benefit.
    const spelled = namedIn(moments, valueOf);
    const inWords = moments.filter((moment) => !inDigits(moment));
    const isNoDigit = (moment: Moment) => 2 * inWords.length > moments.length || !scoreboard.look(quantity, moment);
    const rest = inWords.filter(isNoDigit);
    const isSpelled = rest.filter((moment) => spelled.has(moment)).length >= SPELLED_SHARE * rest.length;
    return (moment: Moment) => inDigits(moment) || (isSpelled && isNoDigit(moment));
  };
  const showsDown = showing('down', ({ situation }) => situation.down);
  const showsToGo = showing('toGo', ({ situation }) => yardsToGo(situation));

  const faultIn = (moment: Moment): Disagreement<'status'> | undefined => {
    const missing = (quantity: 'down' | 'toGo', name: string, value: number) => {
      const wrong = scoreboard.look(quantity, moment);
      const what = wrong && !wrong.isRight ? `the program showed ${wrong.reading.value}` : "the program didn't show it";
      return disagreementAt(moment, 'status', `That makes the ${name} ${value}, but ${what}.`, wrong?.reading.entry);
    };
    if (!showsDown(moment)) return missing('down', 'down', moment.situation.down);
    const isGoalToGo = moment.situation.ballOn <= rules.distance && !scoreboard.look('toGo', moment)?.isVaried;
    if (showsToGo(moment) || isGoalToGo) return undefined;

    const fault = missing('toGo', 'distance to go', yardsToGo(moment.situation));
    if (scoreboard.look('toGo', moment)?.isVaried) return fault;
    const spot = scoreboard.spot.look(moment);
    if (spot?.reading.value === moment.situation.ballOn && SAYS_DISTANCE.test(spot.reading.entry.text)) {
      findings.note('It counts the yards to go to the goal line, and not to the line to gain.');
      return undefined;
    }
    const isImplied = spot?.isRight || scoreboard.progress.showsExactly(moment) || moment.play.result === 'firstDown';
    return { ...fault, isDoubtful: isImplied };
  };

  const faults = games.flatMap((game) => {
    const all = game.filter(showsStatus).flatMap((moment) => faultIn(moment) ?? []);
    return all.find(({ isDoubtful }) => !isDoubtful) ?? all[0] ?? [];
  });
  blame(
    findings,
    faults.map((fault) => ({ ...fault, isDoubtful: fault.isDoubtful || !doubts.isSure })),
    doubts.games,
  );
  findings.followedIn(
    moments.length,
    'status',
    `The down and the yards to go were shown after all ${figure(moments.length)} plays.`,
    'A second play',
  );
}
