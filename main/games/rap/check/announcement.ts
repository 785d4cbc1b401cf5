/** Learns how a program names its winner, from the lines that change when the scores are swapped. */
import type { Text } from '../../../check/running/records';
import { findLast } from '../../../engine/lists';
import { BOTH, type Who } from '../rules';
import type { Battle } from './battles';
import { NAMES, rivalOf } from './contestants';
import { mentionedIn, SAYS, wordingOf } from './words';

/** "And the winner is..." may be followed by a drum roll before the name. */
const LINES_TO_THE_NAME = 4;

export interface Announced {
  who: Who | 'tie';
  line: Text;
}

const mentions = ({ text }: Text) => mentionedIn(text);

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

  const clause = sentence.split(/[,:]\s| - /).find((part) => SAYS.win.test(part) && mentionedIn(part).length > 0);
  const around = clause ?? sentence;
  const at = around.search(SAYS.win);
  const [before, after] = [mentionedIn(around.slice(0, at)).at(-1), mentionedIn(around.slice(at))[0]];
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
  /** The wordings that came with every clear win of one side, and with none of the other's. */
  private readonly telling = new Map<string, Who>();
  private readonly familiar: Set<string>;

  /** The wordings that only close battles had, with the side that won them, or `tie` if both did. */
  private readonly narrow = new Map<string, Who | 'tie'>();

  /** All are between adults. `clear` are won by a long way, and `tied` by nobody. */
  constructor(
    clear: Battle[],
    close: Battle[],
    private readonly tied: Battle[],
  ) {
    this.familiar = new Set(clear.flatMap(({ finale }) => finale.map(wordingOf)));
    for (const wording of this.familiar) {
      const isIn = ({ finale }: Battle) => finale.some((line) => wordingOf(line) === wording);
      const side = BOTH.find((who) => clear.every((battle) => isIn(battle) === (battle.verdict.winner === who)));
      if (wording && side !== undefined) this.telling.set(wording, side);
    }
    for (const battle of close) {
      for (const wording of new Set(this.newLines(battle).map(wordingOf)))
        this.narrow.set(wording, this.narrow.has(wording) ? 'tie' : (battle.verdict.winner ?? 'tie'));
    }
  }

  tellingLines({ finale }: Battle): (Announced & { who: Who })[] {
    return finale.flatMap((line) => {
      const who = this.telling.get(wordingOf(line));
      return who === undefined ? [] : [{ who, line }];
    });
  }

  comesWithATie(line: Text): boolean {
    return this.tied.some(({ finale }) => finale.map(wordingOf).includes(wordingOf(line)));
  }

  /** The lines that no clear win had, such as those for a bonus, a tie or a narrow win. */
  newLines({ finale }: Battle): Text[] {
    return finale.filter((line) => !this.familiar.has(wordingOf(line)));
  }

  /** Undefined if it can't be told. */
  read(battle: Battle): Announced | undefined {
    const [telling, inWords, newLines] = [this.tellingLines(battle), winnersInWords(battle), this.newLines(battle)];
    const known = findLast(inWords, ({ who, line }) => telling.some((one) => one.line === line && one.who === who));
    const inNewWords = inWords.filter(({ line }) => newLines.includes(line));
    const said = known ?? findLast(inNewWords, ({ line }) => !SAYS.bonus.test(line.text));
    if (said) return said;

    const tie = newLines.find(({ text }) => SAYS.tie.test(text));
    if (tie) return { who: 'tie', line: tie };
    if (telling.length > 0 && telling.every(({ who }) => who === telling[0]?.who)) return telling.at(-1);
    const narrow = newLines.flatMap((line): Announced[] => {
      const who = this.narrow.get(wordingOf(line));
      const fits =
        who === 'tie' ? mentions(line).length !== 1 : who === battle.verdict.winner && mentions(line).length > 0;
      return who !== undefined && fits ? [{ who, line }] : [];
    });
    return inNewWords.at(-1) ?? findLast(narrow, ({ who }) => who !== 'tie') ?? narrow.at(-1);
  }
}
