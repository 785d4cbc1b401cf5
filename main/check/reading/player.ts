/** Plays a program that it has never seen, and learns how to answer each question the first time that it comes up. */
import { range } from '../../engine/lists';
import { LIMITS } from '../running/limits';
import { isAnswer, isDraw, isText, recentLines } from '../running/records';
import type { Ending, Entry, GameOptions, GameRecord, Luck, Program, Question, Reply } from '../running/records';
import { findBlank, isFilledBlank, numberConvertedLate } from './blanks';
import { findUsualCalls } from './calls';
import { endingAt, offersAnotherGame } from './game-over';
import { amountWantedBy, OFFERS_YES_OR_NO, WANTS_ENTER } from './guesses';
import type { Blank, Habits, Policy } from './habits';
import { parseLine } from './numbers';
import { probesAt } from './probe';
import { withWholeSentences } from './prose';
import { findWayOn } from './way-on';

const MOST_QUESTIONS_LEARNED = 80;
const MOST_QUESTIONS_WITHOUT_PLAY = 30;
const MOST_SILENT_KEYS = 4;
/** Each game leans to one call by its own amount, so that long and short drives both come up. */
const LEANINGS = [0.5, 0.25, 0.5, 0.75, 0.5, 0.1, 0.9];

interface Unknown {
  question: Question;
  /** What it is known by, such as its line of code and its wording. */
  keys: string[];
  stage: Stage;
}

/** A menu may want one answer before play has begun, and another after. */
const STAGES = ['before', 'during'] as const;
type Stage = (typeof STAGES)[number];

/** Sets one game's luck, calls and blanks. What it leaves out comes from the game's seed. */
export interface Steering {
  luck?: Luck;
  call?(soFar: Entry[]): 0 | 1 | 'stop';
  /** For the blanks of an earlier game. No new ones are learned in a game that has this. */
  fill?(blank: Blank): string | undefined;
}

function chooseCall(seed: number, turn: number): 0 | 1 {
  let bits = Math.imul(seed * 1009 + turn + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  const fraction = ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
  return fraction < (LEANINGS[seed % LEANINGS.length] ?? 0) ? 1 : 0;
}

export class Player {
  /** False if only their results can show which call is which. */
  callsAreNamed = true;
  private readonly policies: Map<string, Policy>;
  /** Answers that go on at what sounds like "play again?", where too little had been played for a whole game. */
  private readonly doubted = new Set<Policy>();
  private learned = 0;

  constructor(
    private readonly program: Program,
    private readonly habits: Habits,
    known = new Map<string, Policy>(),
  ) {
    this.policies = new Map(known);
  }

  /** A player of an edited copy of the program, which knows all that this one has learned and learns no more. */
  on(edited: Program): Player {
    const player = new Player(edited, this.habits, this.policies);
    player.learned = MOST_QUESTIONS_LEARNED;
    return player;
  }

  /** `steer` is called afresh for each try, since a new question starts the game again. */
  async play(seed: number, steer?: () => Steering, options?: GameOptions): Promise<GameRecord> {
    for (;;) {
      const steering = steer?.();
      const { record, unknown } = await this.attempt(seed, steering, options);
      if (!unknown) {
        if (this.thinkAgain(record)) continue;
        return { ...record, entries: withWholeSentences(record.entries) };
      }
      const canLearn = this.learned++ < MOST_QUESTIONS_LEARNED;
      const policy: Policy = canLearn ? await this.learn(record, unknown, steering) : { stop: 'stuck' };
      if ('answers' in policy) this.callsAreNamed &&= policy.areNamed;
      // A call is a call at any stage of the game.
      for (const stage of 'answers' in policy ? STAGES : [unknown.stage]) {
        for (const key of unknown.keys) this.policies.set(stage + key, policy);
      }
    }
  }

  private keysOf(question: Question, soFar: Entry[]): string[] {
    const { site, keys } = question;
    if (keys) return [site + keys.join()];
    // One line of code may ask for a name and then an age, so each time that it asks is a question of its own.
    if (this.habits.blanks)
      return [`${site} ${soFar.filter((entry) => isAnswer(entry) && entry.site === site).length}`];
    return [site];
  }

  private lookUp(question: Question, soFar: Entry[]): Policy | Unknown {
    const stage = this.habits.amountPlayed(soFar) > 0 ? 'during' : 'before';
    const keys = this.keysOf(question, soFar);
    const known = () => keys.map((key) => this.policies.get(stage + key)).find(Boolean);
    if (!known() && !question.keys && !this.habits.blanks) {
      // One prompt may serve several menus, so the line above it counts too.
      const { shape } = parseLine(recentLines(soFar).slice(-2).join(' '));
      if (shape) keys.push(shape);
    }
    return known() ?? { question, keys, stage };
  }

  /** Plays until the game ends, or asks something new. */
  private async attempt(
    seed: number,
    steering?: Steering,
    options?: GameOptions,
  ): Promise<{ record: GameRecord; unknown?: Unknown }> {
    let unknown: Unknown | undefined;
    let stop: Ending | undefined;
    let [turn, idle, lastAnswer] = [0, 0, 0];
    let silentKeys: number[] = [];
    let endsAt = undefined as number | undefined;

    const respond = (question: Question, soFar: Entry[]): Reply | undefined => {
      const { site } = question;
      const hasDrawn = soFar.slice(lastAnswer).some(isDraw);
      idle = hasDrawn || soFar.slice(lastAnswer).some(isFilledBlank) ? 0 : idle + 1;
      // A window stays open after its game. The game is over once its keys draw nothing, or keep showing nothing.
      if (soFar.slice(lastAnswer).some(isText)) silentKeys = [];
      else if (question.reader === 'key' && turn > 1) silentKeys.push(lastAnswer);
      const isKeyDead = question.reader === 'key' && !hasDrawn && turn > 1 && soFar.some(isDraw);
      endsAt = isKeyDead || silentKeys.length > MOST_SILENT_KEYS ? (silentKeys[0] ?? lastAnswer) : undefined;
      if (endsAt !== undefined) stop = { kind: 'finished' };
      else if (turn >= LIMITS.questions) stop = { kind: 'flooded', site };
      else if (idle > MOST_QUESTIONS_WITHOUT_PLAY) stop = { kind: soFar.some(isPlay) ? 'flooded' : 'stuck', site };
      if (stop) return undefined;

      lastAnswer = soFar.length;
      const policy = this.lookUp(question, soFar);
      if ('keys' in policy) unknown = policy;
      if ('stop' in policy) stop = { kind: policy.stop, site };
      const call = 'answers' in policy && steering?.call ? steering.call(soFar) : chooseCall(seed, turn);
      turn++;
      return call === 'stop' ? undefined : replyBy(policy, call, steering);
    };

    const record = await this.program.play(seed, respond, { ...options, luck: steering?.luck });
    if (endsAt !== undefined) record.entries.length = endsAt;
    if (isOurBadGuess(record)) stop = { kind: 'stuck', site: record.entries.pop()?.site };
    return { record: { ...record, ending: stop ?? record.ending }, unknown };
  }

  private async learn(record: GameRecord, unknown: Unknown, steering?: Steering): Promise<Policy> {
    const { program, habits } = this;
    const { question } = unknown;
    const asked = probesAt(program, record, question, (next, soFar) => replyBy(this.lookUp(next, soFar), 0));

    const calls = habits.calls && (await findUsualCalls(habits.calls, asked));
    if (calls) return calls;
    const ending = await endingAt(habits, asked, (games) => this.amountsPlayedAt(unknown, games));
    if (ending) return { stop: ending };

    const setting = habits.suggest?.(asked.prompt) ?? amountWantedBy(asked.prompt);
    const outcome = setting === undefined ? undefined : await asked.answer(setting);
    if (outcome && !outcome.isAskedAgain && !outcome.endsProgram) return { say: outcome.text };

    const blank = habits.blanks && !steering?.fill && (await findBlank(habits.blanks, asked));
    if (blank) return blank;
    const policy = await findWayOn(habits, asked);
    // Once the blanks are known, a new question is a pause, or else it asks for one of them again.
    const isPause = WANTS_ENTER.test(asked.prompt) || OFFERS_YES_OR_NO.test(asked.prompt);
    if (steering?.fill && !(isPause && 'say' in policy && !/\d/.test(policy.say))) return { stop: 'stuck' };
    if ('say' in policy && (await offersAnotherGame(asked))) this.doubted.add(policy);
    return policy;
  }

  /** How much had been played when this question came up, in each of some games that reach it. */
  private async amountsPlayedAt({ keys }: Unknown, games: number): Promise<number[]> {
    const amounts = [];
    for (const seed of range(1, games)) {
      const { record, unknown } = await this.attempt(seed);
      if (unknown?.keys.some((key) => keys.includes(key))) amounts.push(this.habits.amountPlayed(record.entries));
      if (record.ending.kind === 'spun') break;
    }
    return amounts;
  }

  /** Changes an answer that this game has shown to be our own mistake. False if there is none. */
  private thinkAgain(record: GameRecord): boolean {
    const [doubted] = record.ending.kind === 'flooded' ? this.doubted : [];
    const change: [Policy, Policy] | undefined = doubted
      ? [doubted, { stop: 'finished' }]
      : this.habits.blanks && numberConvertedLate(this.habits.blanks, record);
    if (!change) return false;
    const [mistaken, right] = change;
    this.doubted.delete(mistaken);
    for (const [key, policy] of this.policies) if (policy === mistaken) this.policies.set(key, right);
    return true;
  }
}

const isPlay = (entry: Entry) => isDraw(entry) || (isAnswer(entry) && entry.call !== undefined);

/** A word typed where a number was wanted is no sensible input, so the crash isn't the student's. */
function isOurBadGuess({ entries, ending: { error = '', message = '' } }: GameRecord): boolean {
  const last = entries.at(-1);
  if (!last || !isAnswer(last) || isPlay(last) || /^\d+$/.test(last.text) || 'blank' in last) return false;
  return (
    /^(NumberFormat|InputMismatch)/.test(error) || (error === 'ValueError' && /literal|convert|not in/.test(message))
  );
}

function replyBy(policy: Policy | Unknown, call: 0 | 1, steering?: Steering): (Reply & { blank?: Blank }) | undefined {
  if ('say' in policy) return { text: policy.say };
  if ('takes' in policy) return { text: steering?.fill?.(policy) ?? policy.sample, blank: policy };
  return 'answers' in policy ? { text: policy.answers[call], call } : undefined;
}
