/** Plays a program that it has never seen, and learns how to answer each question the first time that it comes up. */
import { range } from '../../engine/lists';
import { ASKS_TO_PLAY_AGAIN, OFFERS_YES_OR_NO } from './guesses';
import { findUsualCalls, survey, type CallAnswers, type Habits } from './habits';
import { LIMITS } from '../running/limits';
import { parseLine } from './numbers';
import { withWholeSentences } from './prose';
import { probe, type Outcome } from './probe';
import { isAnswer, isDraw, isText, recentLines } from '../running/records';
import type { Ending, Entry, GameOptions, GameRecord, Luck, Program, Question, Reply } from '../running/records';

const MOST_QUESTIONS_LEARNED = 80;
/** Games in which to see when a question comes up. */
const TRIAL_SEEDS = range(1, 10);
const MOST_QUESTIONS_WITHOUT_PLAY = 30;
const MOST_SILENT_KEYS = 4;
/** Each game leans to one call by its own amount, so that long and short drives both come up. */
const LEANINGS = [0.5, 0.25, 0.5, 0.75, 0.5, 0.1, 0.9];

type Policy = { say: string } | CallAnswers | { stop: Ending['kind'] };

interface Unknown {
  question: Question;
  /** The question's line of code and its wording, each with whether play had begun. */
  keys: string[];
  hasBegun: boolean;
}

/** Sets one game's luck and calls. What it leaves out comes from the game's seed. */
export interface Steering {
  luck?: Luck;
  call?(soFar: Entry[]): 0 | 1 | 'stop';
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
      const { record, unknown } = await this.attempt(seed, steer?.(), options);
      if (!unknown) return { ...record, entries: withWholeSentences(record.entries) };
      const policy =
        this.learned++ < MOST_QUESTIONS_LEARNED ? await this.learn(record, unknown) : { stop: 'stuck' as const };
      if ('answers' in policy) this.callsAreNamed &&= policy.areNamed;
      for (const key of unknown.keys) {
        // A call is a call at any stage of the game.
        for (const stage of 'answers' in policy ? ['before', 'during'] : [stageOf(unknown.hasBegun)]) {
          this.policies.set(stage + key, policy);
        }
      }
    }
  }

  private lookUp(question: Question, soFar: Entry[]): Policy | Unknown {
    const hasBegun = this.habits.amountPlayed(soFar) > 0;
    const bySite = question.site + (question.keys?.join() ?? '');
    const known = this.policies.get(stageOf(hasBegun) + bySite);
    if (known) return known;
    // One prompt may serve several menus, so the line above it counts too.
    const wording = question.keys ? '' : parseLine(recentLines(soFar).slice(-2).join(' ')).shape;
    const keys = wording ? [bySite, wording] : [bySite];
    return this.policies.get(stageOf(hasBegun) + wording) ?? { question, keys, hasBegun };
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
      idle = hasDrawn ? 0 : idle + 1;
      // A window stays open after its game. The game is over once its keys draw nothing, or keep showing nothing.
      if (soFar.slice(lastAnswer).some(isText)) silentKeys = [];
      else if (question.reader === 'key' && turn > 1) silentKeys.push(lastAnswer);
      const isKeyDead = question.reader === 'key' && !hasDrawn && turn > 1 && soFar.some(isDraw);
      endsAt = isKeyDead || silentKeys.length > MOST_SILENT_KEYS ? (silentKeys[0] ?? lastAnswer) : undefined;
      if (endsAt !== undefined) stop = { kind: 'finished' };
      else if (turn >= LIMITS.questions) stop = { kind: 'flooded', site };
      else if (idle > MOST_QUESTIONS_WITHOUT_PLAY) stop = { kind: soFar.some(isDraw) ? 'flooded' : 'stuck', site };
      if (stop) return undefined;

      lastAnswer = soFar.length;
      const policy = this.lookUp(question, soFar);
      if ('keys' in policy) unknown = policy;
      if ('stop' in policy) stop = { kind: policy.stop, site };
      const call = 'answers' in policy && steering?.call ? steering.call(soFar) : chooseCall(seed, turn);
      turn++;
      return call === 'stop' ? undefined : replyBy(policy, call);
    };

    const record = await this.program.play(seed, respond, { ...options, luck: steering?.luck });
    if (endsAt !== undefined) record.entries.length = endsAt;
    if (isOurBadGuess(record)) stop = { kind: 'stuck', site: record.entries.pop()?.site };
    return { record: { ...record, ending: stop ?? record.ending }, unknown };
  }

  private async learn({ seed, entries }: GameRecord, unknown: Unknown): Promise<Policy> {
    const { program, habits } = this;
    const { question, keys, hasBegun } = unknown;
    const lines = recentLines(entries);
    const before = entries.filter(isAnswer);
    const tried = new Map<string, Outcome>();
    const attempt = async (text: string) => {
      const known = (next: Question, soFar: Entry[]) => replyBy(this.lookUp(next, soFar), 0);
      const outcome = tried.get(text) ?? (await probe(program, seed, before, text, known));
      tried.set(text, outcome);
      return outcome;
    };

    const usual = habits.calls && (await findUsualCalls(habits, question, lines, attempt));
    if (usual) return usual;
    const { calls, best, canGoOn, canEnd, isIgnored } = await survey(habits, question, lines, attempt);

    const asked = lines.slice(-3).join(' ');
    const saysSo = ASKS_TO_PLAY_AGAIN.test(asked);
    const isOpeningMenu = canEnd && keys.some((key) => this.policies.has(stageOf(false) + key));
    if (hasBegun && (saysSo || isOpeningMenu || (canGoOn && canEnd)) && (await this.comesAfterTheGame(unknown))) {
      if (isIgnored && saysSo && OFFERS_YES_OR_NO.test(asked)) return { stop: 'restarts' };
      return { stop: saysSo || isOpeningMenu ? 'finished' : 'left' };
    }
    return calls ?? (best === undefined ? { stop: 'stuck' } : { say: best });
  }

  private async comesAfterTheGame({ keys }: Unknown): Promise<boolean> {
    const amounts = [];
    for (const seed of TRIAL_SEEDS) {
      const { record, unknown } = await this.attempt(seed);
      if (unknown?.keys.some((key) => keys.includes(key))) amounts.push(this.habits.amountPlayed(record.entries));
    }
    return this.habits.areWholeGames(amounts);
  }
}

/** A word typed where a number was wanted is no sensible input, so the crash isn't the student's. */
function isOurBadGuess({ entries, ending }: GameRecord): boolean {
  const last = entries.at(-1);
  const isGuessedWord = last !== undefined && isAnswer(last) && last.call === undefined && !/^\d+$/.test(last.text);
  return isGuessedWord && /^(ValueError|NumberFormat|InputMismatch)/.test(ending.error ?? '');
}

const stageOf = (hasBegun: boolean) => (hasBegun ? 'during' : 'before');

function replyBy(policy: Policy | Unknown, call: 0 | 1): Reply | undefined {
  if ('say' in policy) return { text: policy.say };
  return 'answers' in policy ? { text: policy.answers[call], call } : undefined;
}
