/** Plays battles of our own choosing, once the program's questions are known. */
import { isFilledBlank } from '../../../check/reading/blanks';
import type { Blank } from '../../../check/reading/habits';
import type { Player } from '../../../check/reading/player';

import { isDraw, isText, type Entry, type GameRecord, type Luck, type Text } from '../../../check/running/records';
import { itemAt } from '../../../engine/lists';
import { decide, type Contestant, type Pair, type Rules, type Verdict, type Who } from '../rules';
import { contestantFor, mapPair, type Matchup } from './contestants';
import { inBlocks, type Roles } from './roles';

/** Every battle has the same luck, so that only what we type can change what is printed. */
export const SEED = 1;

export interface Battle {
  matchup: Matchup;
  contestants: Pair<Contestant>;
  verdict: Verdict;
  record: GameRecord;
  /** Whether it took every answer, and came to an end. */
  isWhole: boolean;
  /** What was printed after the last answer about the contestants. */
  finale: Text[];
}

/** All that has been learned of how to play this program. */
export interface Setup {
  player: Player;
  rules: Rules;
  roles: Roles;
  lineOwners: Who[];
  scoreOwners: Who[];
  /** The fractions that are set, by the draw's place among a battle's draws. */
  luck?: Map<number, number>;
  /** What the program's own third judge then gives each contestant, and whether it says so. */
  drawn?: Pair<{ score: number; isShown: boolean }>;
  /** For a program that reads only the first word of a line. */
  joinsWords?: boolean;
  usesDecimalComma?: boolean;
  /** Every battle that is played goes here, for the rules that all games share. */
  records: GameRecord[];
}

function answersFor(setup: Setup, contestants: Pair<Contestant>): Map<Blank, string> {
  const { roles, lineOwners, scoreOwners, usesDecimalComma } = setup;
  const answers = new Map<Blank, string>();
  const give = (blanks: Blank[], owners: Who[], answerOf: (one: Contestant, turn: number, blank: Blank) => string) =>
    blanks.forEach((blank, index) => {
      const who = itemAt(owners, index);
      const turn = owners.slice(0, index).filter((owner) => owner === who).length;
      answers.set(blank, answerOf(contestants[who], turn, blank));
    });
  const write = (score: number) => String(score).replace('.', usesDecimalComma ? ',' : '.');
  give(roles.names, inBlocks(roles.names.length), ({ name }) => name);
  give(roles.ages, inBlocks(roles.ages.length), ({ age }) => String(age));
  give(roles.lines, lineOwners, ({ lines }, turn) => itemAt(lines, turn));
  give(roles.scores, scoreOwners, ({ scores }, turn, { separator }) =>
    separator ? scores.map(write).join(separator) : write(itemAt(scores, turn)),
  );
  return answers;
}

export async function play(setup: Setup, matchup: Matchup): Promise<Battle> {
  const contestants = mapPair(matchup, (side, who) => {
    const contestant = contestantFor(side, who, setup.drawn?.[who].score);
    const lines = contestant.lines.map((line) => (setup.joinsWords ? line.replaceAll(' ', '-') : line));
    return { ...contestant, lines };
  });
  const answers = answersFor(setup, contestants);
  const fill = (blank: Blank) => answers.get(blank) ?? (blank.mayBePause ? '' : undefined);
  const luck: Luck = (_, soFar) => setup.luck?.get(soFar.filter(isDraw).length);
  const record = await setup.player.play(SEED, () => ({ fill, luck }));
  // A program may turn down a score of 0 or an age of 9, and that says nothing of whether it runs.
  if (record.ending.kind !== 'stuck') setup.records.push(record);

  const { entries, ending } = record;
  const given = entries.filter((entry) => isFilledBlank(entry) && answers.has(entry.blank));
  const finale = printedAfter(record, given.at(-1)).filter(({ text }) => text.trim() !== '');
  const isWhole = given.length === answers.size && ending.kind === 'finished';
  return { matchup, contestants, verdict: decide(contestants, setup.rules), record, isWhole, finale };
}

/** A battle that crashes or never ends is for the shared rules to judge, so it is left out. */
export async function playAll(setup: Setup, matchups: Matchup[]): Promise<Battle[]> {
  const battles = [];
  for (const matchup of matchups) battles.push(await play(setup, matchup));
  return battles.filter(({ isWhole }) => isWhole);
}

/** For battles whose crash is another rule's fault, or nobody's. */
export const offTheRecord = (setup: Setup): Setup => ({ ...setup, records: [] });

/** The first answer to any of these blanks. */
export const answerTo = ({ entries }: GameRecord, blanks: Blank[]) =>
  entries.filter(isFilledBlank).find(({ blank }) => blanks.includes(blank));

export const printedAfter = ({ entries }: GameRecord, entry?: Entry): Text[] =>
  entries.slice(entry ? entries.indexOf(entry) : 0).filter(isText);
