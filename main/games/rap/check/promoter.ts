/** Chooses the battles that tell the most, and has the program put them on. */
import type { GameRecord, Program } from '../../../check/running/records';
import { BOTH, decide, JUDGES, TOP_SCORE, type Contestant, type Pair, type Rules, type Who } from '../rules';
import { findDrawnScore } from './averages';
import { putOn, typedScores, type Battle, type Casting } from './battles';
import { enter, LINES, RHYMING_LINES, type Entry } from './contestants';
import type { Tournament } from './winner';

/** Sums that leave a third, two thirds and nothing over. */
const SUMS: Pair<number>[] = [
  [248, 187],
  [163, 221],
  [197, 152],
  [135, 209],
  [230, 178],
  [172, 204],
];
const MIDDLE_SUM = 181;
const CLEAR_MARGIN = 46;
const LEVELS = [-24, 0, 25];

const bothWays = <Item>([one, other]: Pair<Item>): Pair<Item>[] => [
  [one, other],
  [other, one],
];

/** Any handling of a tie is fair, and so is one of a gap too small to print. */
const isDecided = ({ isWhole, verdict: { tallies } }: Battle) =>
  isWhole && Math.abs(tallies[0].final - tallies[1].final) > 0.2;

export class Promoter {
  readonly records: GameRecord[] = [];
  takesFullLines = true;
  /** What the program's own third judge gives each contestant, under our one seed. */
  private drawn: (number | undefined)[] = [];

  constructor(
    private readonly program: Program,
    private readonly casting: Casting,
    private readonly rules: Rules,
  ) {}

  /** Between two adults, with no bonus in play. */
  async plainBattles(): Promise<Battle[]> {
    const battles: Battle[] = [];
    for (const sums of SUMS) battles.push(await this.putOn(this.adults(sums)));
    if (typedScores(this.casting) === JUDGES) return battles;

    this.drawn = BOTH.map((who) =>
      findDrawnScore(
        battles.filter(({ isWhole }) => isWhole),
        who,
      ),
    );
    return battles.map((battle) => {
      const withDrawn = (who: Who) => ({
        ...battle.contestants[who],
        scores: [...battle.contestants[who].scores.slice(0, -1), this.drawn[who] ?? 0],
      });
      const contestants = [withDrawn(0), withDrawn(1)] as const;
      return { ...battle, contestants, verdict: decide(contestants, this.rules) };
    });
  }

  /** Between two adults of different ages, and then with each one under age. */
  async showBattles(): Promise<Battle[]> {
    const { adultAge: adult } = this.rules;
    const battles = [];
    for (const [first, second] of [[adult + 3, adult + 9] as const, ...bothWays([Math.max(adult - 2, 1), adult + 6])]) {
      battles.push(
        await this.putOn(
          this.pair([
            { age: first, sum: 229 },
            { age: second, sum: 161 },
          ]),
        ),
      );
    }
    return battles;
  }

  /** Only the first contestant's lines rhyme, and then only the second's. */
  async rhymingBattles(): Promise<Pair<Battle>> {
    const [first, second] = this.adults([217, 166]);
    const lines = this.typeable(RHYMING_LINES);
    return [await this.putOn([{ ...first, lines }, second]), await this.putOn([first, { ...second, lines }])];
  }

  /** The top and bottom of the scale, and judges who agree. */
  async unusualBattles(): Promise<Battle[]> {
    const battles = [];
    for (const typed of [
      [TOP_SCORE, 74],
      [0, 83],
      [79, 79],
    ]) {
      const [first, second] = this.adults([230, 160]);
      const withTyped = (contestant: Contestant) => ({
        ...contestant,
        scores: [...typed, ...contestant.scores.slice(-1)],
      });
      battles.push(await this.putOn([withTyped(first), second]), await this.putOn([first, withTyped(second)]));
    }
    return battles;
  }

  /** A crash here is the fault of the questions, so it stays out of the records. A program may expect a decimal comma. */
  async decimalBattle(): Promise<Battle> {
    const [first, second] = this.adults([220, 170]);
    const withDecimals = (contestant: Contestant) => ({
      ...contestant,
      scores: contestant.scores.map((score, judge) => (judge < typedScores(this.casting) ? score - 0.25 : score)),
    });
    const contestants = [withDecimals(first), withDecimals(second)] as const;
    const dotted = await this.rehearse(contestants);
    const withCommas = dotted.isWhole
      ? dotted
      : await this.rehearse(contestants, (score) => String(score).replace('.', ','));
    return withCommas.isWhole ? withCommas : dotted;
  }

  fullLineBattle(): Promise<Battle> {
    return this.rehearse(this.adults([220, 170]));
  }

  fullNameBattle(): Promise<Battle> {
    const [first, second] = this.adults([220, 170]);
    return this.rehearse([
      { ...first, name: `${first.name} Vega` },
      { ...second, name: `Big ${second.name}` },
    ]);
  }

  /** `step` is the smallest gap between two sums that the program can be expected to notice. */
  async tournament(step: number): Promise<Tournament> {
    const { adultAge: adult, ageBonus } = this.rules;
    const bonus = JUDGES * ageBonus;
    const play = async (ages: Pair<number>[], margins: number[], levels = [0]) => {
      const battles = [];
      for (const [firstAge, secondAge] of ages.filter((both) => Math.min(...both) > 0)) {
        for (const margin of margins) {
          for (const level of levels) {
            const low = step * Math.round((MIDDLE_SUM + level - margin / 2) / step);
            for (const [first, second] of bothWays([low + margin, low])) {
              battles.push(
                await this.putOn(
                  this.pair([
                    { age: firstAge, sum: first },
                    { age: secondAge, sum: second },
                  ]),
                ),
              );
            }
          }
        }
      }
      return battles.filter(isDecided);
    };
    const near = [step, bonus - step, bonus + step].filter((margin) => margin > 0);
    const ages: Pair<number>[] = [
      [adult - 1, adult],
      [adult - 2, adult - 1],
      [adult, adult + 1],
      [adult - 9, adult + 7],
      [adult - 7, adult - 2],
      [adult + 3, adult + 47],
    ];
    const adults: Pair<number>[] = [[adult + 2, adult + 2]];
    return {
      clear: await play(adults, [bonus + CLEAR_MARGIN], LEVELS),
      close: await play(adults, [...near, 5 * step], LEVELS),
      aged: await play([...ages.flatMap(bothWays), [adult, adult], [adult - 1, adult - 1]], near),
      extreme: await this.extremes(),
    };
  }

  /** Finals with one, two and three digits, which compare wrongly as text. */
  private async extremes(): Promise<Battle[]> {
    const { adultAge: adult } = this.rules;
    const pairs: Pair<Entry>[] = [
      [
        { age: adult - 1, sum: 282 },
        { age: adult, sum: 276 },
      ],
      [
        { age: adult, sum: 135 },
        { age: adult, sum: 24 },
      ],
    ];
    const battles = [];
    for (const entries of pairs.flatMap(bothWays)) {
      const withEvenScores = (contestant: Contestant, { sum }: Entry) => ({
        ...contestant,
        scores: contestant.scores.map((score, judge) => (judge < typedScores(this.casting) ? sum / JUDGES : score)),
      });
      const [first, second] = this.pair(entries);
      battles.push(await this.putOn([withEvenScores(first, entries[0]), withEvenScores(second, entries[1])]));
    }
    return battles.filter(isDecided);
  }

  private adults([first, second]: Pair<number>): Pair<Contestant> {
    const age = this.rules.adultAge + 2;
    return this.pair([
      { age, sum: first },
      { age, sum: second },
    ]);
  }

  private pair(entries: Pair<Entry>): Pair<Contestant> {
    const one = (who: Who) => ({
      ...enter(who, entries[who], this.records.length, this.drawn[who]),
      lines: this.typeable(LINES[who]),
    });
    return [one(0), one(1)];
  }

  private typeable(lines: string[]): string[] {
    return this.takesFullLines ? lines : lines.map((line) => line.replaceAll(' ', '-'));
  }

  private rehearse(contestants: Pair<Contestant>, write?: (score: number) => string): Promise<Battle> {
    return putOn(this.program, this.casting, contestants, this.rules, write);
  }

  private async putOn(contestants: Pair<Contestant>): Promise<Battle> {
    const battle = await this.rehearse(contestants);
    this.records.push(battle.record);
    return battle;
  }
}
