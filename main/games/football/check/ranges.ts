/** The rules about luck: each call's range of gains, and the share of passes that are caught. */
import { figure, type Evidence, type Findings } from '../../../check/judging/findings';
import { isDraw, isText, type Draw } from '../../../check/running/records';
import { isBeyondLuck, isSuspicious } from '../../../check/judging/statistics';
import { bestBy, distinct, groupBy } from '../../../engine/lists';
import { percent } from '../../../engine/figures';
import { count } from '../../../engine/words';
import { CALLS, INCOMPLETE, type Call, type Rules } from '../rules';
import { keyedDraws, rangeOf } from './clues';
import { wholeSnaps, type Drive, type Gain, type Snap } from './drives';

/** Gains may be uneven, so an end is missing only if the gain next to it came up this often. */
const NEIGHBOURS_OF_A_MISSING_END = 45;
const FEWEST_STRAYS = 3;
const FEWEST_PASSES = 200;
/** In percentage points. `randint(0, 100) < 50` is half a point off, which no player could tell. */
const CHANCE_OFF_BY = { harmless: 0.75, broken: 1.75 };

export type LuckRule = 'run-gain' | 'pass-gain' | 'pass-chance';

interface Try extends Gain {
  drive: Drive;
  snap: Snap;
  index: number;
}

function triesOf(call: Call, drives: Drive[]): Try[] {
  return drives.flatMap((drive) =>
    wholeSnaps(drive).flatMap((snap, index) =>
      snap.call === call && snap.gain ? [{ ...snap.gain, drive, snap, index }] : [],
    ),
  );
}

function evidenceOf(tries: Try[]): Evidence {
  const earliest = bestBy(tries, ({ index }) => -index);
  return { record: earliest?.drive.record, entry: earliest?.snap.entries.find(isText), site: earliest?.from?.site };
}

const isCaught = ({ yards }: Try) => yards !== INCOMPLETE;

function judgeRange(
  call: Call,
  all: Try[],
  rules: Rules,
  accuse: Findings<LuckRule>['broken'],
  findings: Findings<LuckRule>,
): void {
  const rule = `${call}-gain` as const;
  const [least, most] = rangeOf(call, rules);
  // A printed gain may fairly be cut short at the goal line.
  const mayBeClipped = ({ from, drive, snap }: Try) => from && !isDraw(from) && snap === drive.snaps.at(-1);
  const tries = all.filter((one) => (call === 'run' || isCaught(one)) && !mayBeClipped(one));
  const byYards = groupBy(tries, ({ yards }) => yards);
  const [lowest, highest] = [Math.min(...byYards.keys()), Math.max(...byYards.keys())];
  const noun = call === 'run' ? 'runs' : 'catches';
  if (call === 'pass' && rules.passChance === 0) return findings.followed(rule, 'These rules have no catches.');
  if (tries.length === 0) return;

  const seen = `${figure(tries.length)} ${noun} went from ${lowest} to ${count(highest, 'yard')}`;
  const wanted = `The rule is ${least} to ${most}, both ends included.`;
  const strays = tries.filter(({ yards }) => yards < least || yards > most);
  if (strays.length >= FEWEST_STRAYS) return accuse(rule, `${seen}. ${wanted}`, evidenceOf(strays));

  const site = tries.find(({ from }) => from)?.from?.site;
  const isShort = (end: number, wantedEnd: number) =>
    end !== wantedEnd && (byYards.get(end)?.length ?? 0) >= NEIGHBOURS_OF_A_MISSING_END;
  const missing = [...(isShort(lowest, least) ? [least] : []), ...(isShort(highest, most) ? [most] : [])];
  const slip = lowest === least && highest === most - 1 ? 'plays as if the top of the range were left out' : undefined;
  if (missing.length > 0) return accuse(rule, `${seen}, and never ${missing.join(' or ')}. ${wanted}`, { site, slip });
  if (strays.length > 0 || lowest !== least || highest !== most)
    return findings.unsure(rule, `${seen}, too few to be sure of the ends. ${wanted}`, { site });

  if (2 * byYards.size <= most - least) {
    const values = [...byYards.keys()].sort((one, other) => one - other).join(', ');
    return accuse(
      rule,
      `${figure(tries.length)} ${noun} only ever gained ${values}. The rule is any gain from ${least} to ${most}.`,
      { site },
    );
  }
  if (call === 'run' && lowest <= INCOMPLETE && !byYards.has(INCOMPLETE))
    findings.note('No run ever gains exactly 0 yards.');
  findings.followed(rule, `${seen}.`);
}

/** The exact chance of a catch, where one draw decides it and all of that draw's values came up. */
function readCoin(passes: Try[]): { chance: number; draw: Draw } | undefined {
  const uses = passes.flatMap((pass) =>
    keyedDraws(pass.snap.entries).map((keyed) => ({ ...keyed, isCaught: isCaught(pass) })),
  );
  for (const group of groupBy(uses, ({ key }) => key).values()) {
    const draw = group[0]?.draw;
    if (!draw || group.length < passes.length) continue;
    const [caught = [], dropped = []] = [true, false].map((side) =>
      distinct(group.filter((use) => use.isCaught === side).map((use) => use.draw.value)),
    );
    if (caught.length === 0 || dropped.length === 0) continue;

    const [, first, last] = /^whole (-?\d+) (-?\d+)$/.exec(draw.source) ?? [];
    const sides = last ? Number(last) - Number(first) + 1 : parseInt(draw.source);
    const isDecisive = !caught.some((value) => dropped.includes(value));
    if (isDecisive && caught.length + dropped.length === sides) return { chance: caught.length / sides, draw };
    if (draw.source !== 'fraction') continue;
    if (Math.max(...caught) < Math.min(...dropped))
      return { chance: (Math.max(...caught) + Math.min(...dropped)) / 2, draw };
    if (Math.max(...dropped) < Math.min(...caught))
      return { chance: 1 - (Math.max(...dropped) + Math.min(...caught)) / 2, draw };
  }
  return undefined;
}

function judgeCatches(
  all: Try[],
  drives: Drive[],
  rules: Rules,
  accuse: Findings<LuckRule>['broken'],
  findings: Findings<LuckRule>,
): void {
  // Leaving out the passes that couldn't be read would tilt the share, since those are the ones that end drives.
  const areAllRead = drives.every((drive) => wholeSnaps(drive).every(({ gain }) => gain));
  const passes = areAllRead ? all : all.filter(({ index }) => index === 0);
  const caught = passes.filter(isCaught).length;
  if (
    passes.length < FEWEST_PASSES ||
    drives.some((drive) =>
      wholeSnaps(drive)
        .slice(0, 1)
        .some(({ gain }) => !gain),
    )
  )
    return;

  const chance = rules.passChance / 100;
  const seen = `${figure(caught)} of ${figure(passes.length)} passes were caught (${percent(caught / passes.length)})`;
  const coin = readCoin(passes);
  const offBy = coin ? Math.abs(coin.chance * 100 - rules.passChance) : 0;
  const site = (coin?.draw ?? passes[0]?.snap.entries.find(isDraw))?.site;
  const exactly =
    coin && offBy > CHANCE_OFF_BY.harmless ? `, and its draw makes the chance ${percent(coin.chance)}` : '';
  const why = `${seen}${exactly}. The rule is ${rules.passChance}%.`;

  if (offBy > CHANCE_OFF_BY.broken || isBeyondLuck(caught, passes.length, chance)) accuse('pass-chance', why, { site });
  else if (exactly || (!coin && isSuspicious(caught, passes.length, chance)))
    findings.unsure('pass-chance', why, { site });
  else findings.followed('pass-chance', `${seen}.`);
}

export function judgeLuck(drives: Drive[], rules: Rules, isSure: boolean, findings: Findings<LuckRule>): void {
  const accuse: Findings<LuckRule>['broken'] = (...finding) =>
    isSure ? findings.broken(...finding) : findings.unsure(...finding);
  for (const call of CALLS) {
    const tries = triesOf(call, drives);
    judgeRange(call, tries, rules, accuse, findings);
    if (call === 'pass') judgeCatches(tries, drives, rules, accuse, findings);
  }
}
