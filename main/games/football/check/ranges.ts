/** The rules about luck: each call's range of gains, and the chance of a catch. The draws were set, so both are exact. */
import type { Evidence, Findings } from '../../../check/judging/findings';
import { hasWords } from '../../../check/reading/places';
import { isDraw, isText, type Site } from '../../../check/running/records';
import { percent } from '../../../engine/figures';
import { distinct, itemAt, sum } from '../../../engine/lists';
import { count, either } from '../../../engine/words';
import { INCOMPLETE, type Rules } from '../rules';
import { rangeOf } from './gains';
import type { Gains } from './playbook';
import { isEarly, valuesOf } from './snaps';
import type { Sweep, Trial } from './sweeps';

/** In percentage points. `randint(0, 100) < 50` is half a point off, which no player could tell. */
const CHANCE_OFF_BY = { harmless: 0.75, broken: 1.75 };

const UNREAD = "Its gains couldn't be read from what it prints. Have it show each play's yards, or play it yourself.";

function evidenceOf({ record, after }: Trial, site?: Site, yards = 0): Evidence {
  const printed = after.numbers.find(({ value }) => Math.abs(value) === Math.abs(yards))?.entry;
  const entry = printed ?? after.entries.filter(isText).find(hasWords);
  const during = { from: record.entries.length - after.entries.length, to: record.entries.length };
  return { record, entry, ...(site ? { site } : { lead: { during, right: [] } }) };
}

export function blameSwap([asRun]: Gains[], findings: Findings): void {
  if (!asRun) return;
  const longest = itemAt(asRun.all, -1);
  const why = `Asked for a run, it plays a pass, here of ${count(longest, 'yard')}. Asked for a pass, it plays a run.`;
  findings.broken('run-gain', why, evidenceOf(asRun.trialFor(longest), undefined, longest));
  for (const rule of ['pass-gain', 'pass-chance']) findings.waits(rule, 'run-gain');
}

/** Gives the call that plays as the other does, if one does. */
export function judgeCalls([run, pass]: Gains[], rules: Rules, findings: Findings): Gains | undefined {
  const drawsOf = ({ sweeps }: Gains) => distinct(sweeps.map(({ id }) => id)).join();
  if (!run || !pass || drawsOf(run) === '' || drawsOf(run) !== drawsOf(pass) || run.all.join() !== pass.all.join())
    return undefined;
  const codeOf = (gains: Gains) =>
    gains
      .trialFor(itemAt(gains.all, -1))
      .after.entries.slice(1)
      .map(({ site }) => site)
      .join();
  if (codeOf(run) !== codeOf(pass) || run.sweeps.some(({ id }) => isEarly(id))) return undefined;
  const misfit = ({ call, all }: Gains) => Math.abs(itemAt(all, -1) - rangeOf(call, rules)[1]);
  const [copy, real] = misfit(run) > misfit(pass) ? [run, pass] : [pass, run];
  const why = `Asked for a ${copy.call}, it plays a ${real.call}: the same code draws the same gains.`;
  const { lead, ...evidence } = evidenceOf(copy.trialFor(itemAt(copy.all, 0)));
  findings.broken(`${copy.call}-gain`, why, { ...evidence, lead });
  if (copy.call === 'pass') findings.waits('pass-chance', 'pass-gain');
  return copy;
}

/** Gives a sentence for `followed`, or makes its finding. */
function judgeRange(gains: Gains, rules: Rules, findings: Findings): string | undefined {
  const { call, sweeps } = gains;
  const rule = `${call}-gain`;
  const [least, most] = rangeOf(call, rules);
  const all = gains.all.filter((yards) => call === 'run' || yards !== INCOMPLETE);
  const wanted = `The rule is ${least} to ${most}, both ends included.`;
  if (call === 'pass' && rules.passChance === 0) return 'These rules have no catches.';
  if (gains.makesNoDraw && least < most) {
    findings.broken(
      rule,
      `It draws no new random number for this ${call}, so the gain isn't left to chance. ${wanted}`,
      evidenceOf(itemAt(gains.trials, 0)),
    );
    if (call === 'pass') findings.waits('pass-chance', rule);
    return undefined;
  }
  if (all.length === 0) return undefined;

  const [lowest, highest] = [itemAt(all, 0), itemAt(all, -1)];
  const [noun, site] = [call === 'run' ? 'run' : 'catch', sweeps[0]?.draw.site];
  const accuse = (what: string, yards: number, slip?: string) => {
    const trial = gains.trialFor(yards);
    if (gains.isSure && gains.read(trial))
      findings.broken(rule, `${what} ${wanted}`, { ...evidenceOf(trial, site, yards), slip });
    else findings.unsure(rule, UNREAD);
    return undefined;
  };
  const stray = [highest, lowest].find((yards) => yards < least || yards > most);
  if (stray !== undefined)
    return accuse(`This ${noun} ${stray < 0 ? 'lost' : 'gained'} ${count(Math.abs(stray), 'yard')}.`, stray);
  if (lowest === highest && least < most) return accuse(`Every ${noun} gains ${count(lowest, 'yard')}.`, lowest);
  const missing = [least, most].filter((end) => !all.includes(end));
  if (missing.length > 0) {
    const slip =
      lowest === least && highest === most - 1 ? 'plays as if the top of the range were left out' : undefined;
    const [end, yards] = highest < most ? ['longest', highest] : ['shortest', lowest];
    return accuse(
      `Its ${end} ${noun} is ${count(yards, 'yard')}, so it can never be ${either(missing.map(String))}.`,
      yards,
      slip,
    );
  }
  if (2 * all.length <= most - least) return accuse(`A ${noun} can have only ${all.length} different gains.`, highest);
  if (call === 'run' && lowest <= INCOMPLETE && !all.includes(INCOMPLETE))
    findings.note('No run ever gains exactly 0 yards.');
  return `Over all of its luck, a ${noun} gains from ${lowest} to ${count(highest, 'yard')}.`;
}

/** The share of a draw's values that give a catch. Between a value that does and one that doesn't, it halves the gap. */
async function chanceBy(sweep: Sweep, isCaught: (trial: Trial) => boolean): Promise<number> {
  const tried = () =>
    [...sweep.trials]
      .sort(([one], [other]) => one - other)
      .map(([value, trial]) => ({ value, isCaught: isCaught(trial) }));
  if (sweep.isCyclic) return tried().filter((one) => one.isCaught).length / sweep.trials.size;
  for (;;) {
    const runs = tried().map((one, at, all) => ({
      ...one,
      next: all[at + 1] ?? { ...one, value: valuesOf(sweep.draw) },
    }));
    const gap = runs.find(({ value, isCaught: caught, next }) => next.value > value + 1 && next.isCaught !== caught);
    if (!gap)
      return (
        sum(runs.map(({ value, isCaught: caught, next }) => (caught ? next.value - value : 0))) / valuesOf(sweep.draw)
      );
    await sweep.tryValue(Math.floor((gap.value + gap.next.value) / 2));
  }
}

async function judgeCatches(gains: Gains, rules: Rules, findings: Findings): Promise<string | undefined> {
  const isCaught = (trial: Trial) => gains.yardsIn(trial) !== INCOMPLETE;
  const gainsOf = ({ trials }: Sweep) => distinct([...trials.values()].map((trial) => gains.yardsIn(trial)));
  const deciding = gains.sweeps.filter((sweep) => gainsOf(sweep).includes(INCOMPLETE) && gainsOf(sweep).length > 1);
  const coins = deciding.filter((sweep) => gainsOf(sweep).length === 2);
  const offFrom = (chance: number) => Math.abs(chance * 100 - rules.passChance);
  let [coin, chance] = [undefined as Sweep | undefined, Number(gains.trials.some(isCaught))];
  // A long catch can hide among first downs, so a draw that was swept twice gets the better of its two results.
  for (const sweep of coins.length > 0 ? coins : deciding.slice(0, 1)) {
    if (coin && offFrom(chance) <= CHANCE_OFF_BY.harmless) break;
    const share = await chanceBy(sweep, isCaught);
    if (!coin || offFrom(share) < offFrom(chance)) [coin, chance] = [sweep, share];
  }

  const offBy = offFrom(chance);
  const found = coin
    ? `Its draw makes the chance of a catch ${percent(chance)}.`
    : `Whatever its luck, ${chance ? 'every' : 'no'} pass is caught.`;
  const hasTwoCoins = distinct(coins.map(({ id }) => id)).length > 1;
  if (offBy <= CHANCE_OFF_BY.harmless && !hasTwoCoins) return found;

  const site = (coin?.draw ?? itemAt(gains.trials, 0).after.entries.find(isDraw))?.site;
  const yards = chance * 100 > rules.passChance ? itemAt(gains.all, -1) : INCOMPLETE;
  const evidence = evidenceOf(gains.trialFor(yards), coin && site, yards);
  if (!gains.isSure) findings.unsure('pass-chance', UNREAD);
  else if (hasTwoCoins)
    findings.unsure(
      'pass-chance',
      'More than one draw decides a catch, so work the chance out from the code.',
      evidence,
    );
  else
    findings[offBy > CHANCE_OFF_BY.broken ? 'broken' : 'unsure'](
      'pass-chance',
      `${found} The rule is ${rules.passChance}%.`,
      evidence,
    );
  return undefined;
}

/** Makes its findings, and gives the sentences for the rules that this code follows. */
export async function judgeLuck(
  gains: Gains,
  rules: Rules,
  findings: Findings,
): Promise<[string, string | undefined][]> {
  if (gains.trials.some((trial) => gains.isLost(trial))) return [];
  const range = judgeRange(gains, rules, findings);
  if (gains.call === 'run') return [['run-gain', range]];
  return [
    ['pass-gain', range],
    ['pass-chance', await judgeCatches(gains, rules, findings)],
  ];
}
