/** Learns how a program names its winner, from the lines that change when the scores are swapped. */
import type { Text } from '../../../check/running/records';
import { findLast, groupBy } from '../../../engine/lists';
import { BOTH, type Who } from '../rules';
import type { Battle } from './battles';
import { NAMES } from './contestants';
import { mentionedIn, SAYS } from './hints';

/** "And the winner is..." may be followed by a drum roll before the name. */
const LINES_TO_THE_NAME = 4;

export interface Announced {
  who: Who | 'tie';
  line: Text;
}

export const rivalOf = (who: Who): Who => (who === 0 ? 1 : 0);

/** Its words, with no number but a contestant's own. */
const wordingOf = ({ text }: Text) => (text.toLowerCase().match(/\p{L}+|(?<![\d.,])[12](?![.,]?\d)/gu) ?? []).join(' ');
const mentions = ({ text }: Text) => mentionedIn(text, NAMES);

/** The wordings that come up only when one side should win: every time if `always`, or else at all. */
function wordingsBySide(battles: Battle[], always: boolean): Map<string, Who> {
  const uses = battles.flatMap(({ finale, verdict }) =>
    [...new Set(finale.map(wordingOf))].map((wording) => ({ wording, winner: verdict.winner })),
  );
  const sides = new Map<string, Who>();
  for (const [wording, group] of groupBy(uses, (use) => use.wording)) {
    const side = BOTH.find((who) => group.every(({ winner }) => winner === who));
    const wins = battles.filter(({ verdict }) => verdict.winner === side).length;
    if (side !== undefined && wording && (!always || group.length === wins)) sides.set(wording, side);
  }
  return sides;
}

/** "Sam has defeated Kim", and "Sam edges out Kim to win", where the loser's name is the nearer to the winning word. */
function beats(who: Who): RegExp {
  const [name, rival] = [NAMES[who], NAMES[rivalOf(who)]];
  return new RegExp(
    `${name} (has )?(beaten|defeated) ${rival}|${name} (\\w+ ){1,3}${rival},? (and wins|to win)\\b`,
    'i',
  );
}

/** The name nearest to the winning word: "Kim goes home, Sam wins" and "the winner is Sam" both give Sam. */
function winnerIn(line: Text, following: Text[]): Announced | undefined {
  const [only, victor] = mentions(line);
  if (only !== undefined && victor === undefined && SAYS.rivalOf.test(line.text) && SAYS.win.test(line.text))
    return { who: rivalOf(only), line };
  if (victor !== undefined && SAYS.losesTo.test(line.text)) return { who: victor, line };
  if (only !== undefined && victor !== undefined && beats(only).test(line.text)) return { who: only, line };
  const sentence = line.text
    .split(/[.!;]\s/)
    .find((part) => SAYS.win.test(part) && !SAYS.loss.test(part.replace(/^.*,/, '')));
  if (sentence === undefined) return undefined;

  const clause = sentence
    .split(/[,:]\s| - /)
    .find((part) => SAYS.win.test(part) && mentionedIn(part, NAMES).length > 0);
  const around = clause ?? sentence;
  const at = around.search(SAYS.win);
  const [before, after] = [mentionedIn(around.slice(0, at), NAMES).at(-1), mentionedIn(around.slice(at), NAMES)[0]];
  const who = (clause ? (before ?? after) : (after ?? before)) ?? mentions(line)[0];
  if (who !== undefined) return { who, line };

  const naming = following.find((next) => mentions(next).length > 0);
  const [named] = naming && !SAYS.loss.test(naming.text) ? mentions(naming) : [];
  return naming && named !== undefined ? { who: named, line: naming } : undefined;
}

/** Every line that names somebody as the winner in words that we know. */
export function winnersInWords({ finale }: Battle): Announced[] {
  return finale.flatMap((line, at) => winnerIn(line, finale.slice(at + 1, at + 1 + LINES_TO_THE_NAME)) ?? []);
}

/** With both names in a line, or talk of losing, only the plainest wording can be held against a program. */
export function isPlain({ who, line }: Announced): boolean {
  const name = who === 'tie' ? '' : NAMES[who];
  const plainly = `${name}\\W+(wins|won|beats|defeats|is (the|our|your) (winner|champ))|(winner|champion)( is)?\\W+${name}`;
  return (mentions(line).length < 2 && !SAYS.loss.test(line.text)) || new RegExp(plainly, 'i').test(line.text);
}

export class Announcement {
  private readonly sure: Map<string, Who>;
  private readonly likely: Map<string, Who>;
  private readonly familiar: Set<string>;
  /** Wordings that come only with close battles, whichever side should win them. */
  private readonly undecided: Set<string>;

  /** Nobody has a bonus in any of these, and `clear` are won by a long way. */
  constructor(clear: Battle[], close: Battle[]) {
    this.sure = wordingsBySide(clear, true);
    this.likely = wordingsBySide([...clear, ...close], false);
    this.familiar = new Set(clear.flatMap(({ finale }) => finale.map(wordingOf)));
    const wordings = close.flatMap(({ finale }) => finale.map(wordingOf));
    this.undecided = new Set(wordings.filter((wording) => !this.familiar.has(wording) && !this.likely.has(wording)));
  }

  /** The lines that come with every clear win of one side, and with none of the other's. */
  tellingLines({ finale }: Battle): (Announced & { who: Who })[] {
    return finale.flatMap((line) => {
      const who = this.sure.get(wordingOf(line));
      return who === undefined ? [] : [{ who, line }];
    });
  }

  /** Undefined if it can't be told. */
  read(battle: Battle): Announced | undefined {
    const telling = this.tellingLines(battle);
    const inWords = winnersInWords(battle);
    const known = findLast(inWords, ({ who, line }) =>
      telling.some((other) => other.line === line && other.who === who),
    );
    const fresh = findLast(inWords, ({ line }) => !this.familiar.has(wordingOf(line)) && !SAYS.bonus.test(line.text));
    if (known ?? fresh) return known ?? fresh;

    const tie = battle.finale.find((line) => SAYS.tie.test(line.text) && !this.familiar.has(wordingOf(line)));
    if (tie) return { who: 'tie', line: tie };
    const afterBonus = findLast(inWords, ({ line }) => !this.familiar.has(wordingOf(line)));
    if (telling.length > 0) return telling.every(({ who }) => who === telling[0]?.who) ? telling.at(-1) : afterBonus;
    if (afterBonus) return afterBonus;

    const { winner } = battle.verdict;
    const line = findLast(battle.finale, (one) => this.likely.has(wordingOf(one)) && mentions(one).length > 0);
    if (line)
      return winner !== undefined && this.likely.get(wordingOf(line)) === winner ? { who: winner, line } : undefined;
    const shrug = findLast(battle.finale, (one) => this.undecided.has(wordingOf(one)) && mentions(one).length !== 1);
    return shrug && { who: 'tie', line: shrug };
  }
}

export const namesOnly = (line: Text, who: Who) => mentions(line).join() === String(who);
export const namesFirst = (line: Text, who: Who) => mentions(line)[0] === who;
