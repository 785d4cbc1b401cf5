import { ruleNamesOf, type Checker } from '../../../check/judging/checker';
import type { Habits } from '../../../check/reading/habits';
import { GAMES, playGames } from '../../../check/reading/many-games';
import { Places } from '../../../check/reading/places';
import { Player } from '../../../check/reading/player';
import { isAnswer, type GameRecord } from '../../../check/running/records';
import { bestBy } from '../../../engine/lists';
import { football } from '..';
import { CALLS, type Call, type Rules } from '../rules';
import { cutIntoSnaps, type Drive } from './drives';
import { noteField } from './field';
import { readGains, seemFractional } from './gains';
import { judgeDrives } from './judge';
import { judgeLuck } from './ranges';

function habitsFor(rules: Rules): Habits {
  return {
    calls: [
      ['r', 'p'],
      ['R', 'P'],
      ['run', 'pass'],
    ],
    amountPlayed: (entries) => entries.filter((entry) => isAnswer(entry) && entry.call !== undefined).length,
    // A question after every play comes first after one call. One after the drive waits for several.
    areWholeGames: (calls) => Math.min(...calls) >= 2 || Math.max(...calls) > rules.downs,
  };
}

/** Where the calls have no names that we know, the pass is the one that more often gains nothing. */
function areCallsSwapped(drives: Drive[]): boolean {
  const stillShare = (call: Call) => {
    const snaps = drives.flatMap((drive) => drive.snaps.filter((snap) => snap.call === call && snap.gain));
    return snaps.filter(({ gain }) => gain?.yards === 0).length / snaps.length;
  };
  return stillShare('run') > stillShare('pass');
}

export const footballChecker: Checker<Rules> = {
  rules: ruleNamesOf(football),
  clues: /football|overtime|touchdown|yard|down|pass|turtle/,

  async check(program, rules, findings) {
    const player = new Player(program, habitsFor(rules));
    const records: GameRecord[] = [];
    await playGames(player, records, GAMES);

    const places = new Places();
    const drives = records.map((record) => cutIntoSnaps(record, places)).filter(({ snaps }) => snaps.length > 0);
    let isSure = readGains(drives, places, rules);
    if (!player.callsAreNamed && areCallsSwapped(drives)) {
      for (const snap of drives.flatMap(({ snaps }) => snaps)) snap.call = CALLS[snap.call === 'run' ? 1 : 0];
      isSure = readGains(drives, places, rules);
    }
    if (!player.callsAreNamed)
      findings.note("It doesn't take the handout's r and p, so the calls were told apart by their gains.");
    if (seemFractional(drives)) {
      isSure = false;
      findings.note('It prints decimals after a play. Gains in fractions of a yard are beyond the checker.');
    }
    const drawn = bestBy(drives, ({ record }) => record.drawings.length);
    if (drawn) noteField(drawn, findings);
    if (drives.some(({ snaps }) => snaps.some(({ gain }) => gain))) {
      judgeLuck(drives, rules, isSure, findings);
      judgeDrives(drives, places, rules, isSure, findings);
    }
    return records;
  },
};
