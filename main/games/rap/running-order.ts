/** The order of the show: sign two contestants up, play their lines, take the judges' scores and give the result. */
import type { Rulebook, Step } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { BOTH, decide, JUDGES, TOP_SCORE } from './rules';
import type { Contestant, Pair, Rules, Tally, Verdict, Who } from './rules';

export interface Question {
  about: 'name' | 'age' | 'line' | 'score';
  who: Who;
  /** Which line or which judge, from 1. */
  number: number;
}

export const RANDOM_SCORES = range(1, TOP_SCORE);

const ask = (about: Question['about'], who: Who, number = 1): Question => ({ about, who, number });

export const BACKSTAGE_QUESTIONS = [
  ...BOTH.flatMap((who) => [ask('name', who), ask('age', who)]),
  ...BOTH.flatMap((who) => [ask('line', who, 1), ask('line', who, 2)]),
];
const QUESTIONS = [
  ...BACKSTAGE_QUESTIONS,
  ...BOTH.flatMap((who) => range(1, JUDGES).map((judge) => ask('score', who, judge))),
];

export interface Battle {
  contestants: Pair<Contestant>;
  answered: number;
  drawingScore: boolean;
}

export type Event =
  | { type: 'welcome'; contestants: Pair<Contestant> }
  | { type: 'introduction' | 'reaction'; who: Who }
  | { type: 'line'; who: Who; text: string }
  | { type: 'score'; who: Who; judge: number; score: number; drawn: boolean }
  | { type: 'rhyme' | 'average'; who: Who; tally: Tally }
  | { type: 'ageBonus' | 'finals' | 'end'; verdict: Verdict };

export interface Rap {
  rules: Rules;
  state: Battle;
  /** A name or a line is text, an age or a score a number, and `random` asks for a drawn score. */
  answer: string | number;
  outcome: number;
  event: Event;
}

export function nextQuestion(battle: Battle): Question {
  return itemAt(QUESTIONS, battle.answered);
}

export function mayDrawScore({ about, number }: Question): boolean {
  return about === 'score' && number === JUDGES;
}

function showtime(contestants: Pair<Contestant>): Event[] {
  const performance = (who: Who): Event[] => [
    { type: 'introduction', who },
    ...contestants[who].lines.map((text): Event => ({ type: 'line', who, text })),
    { type: 'reaction', who },
  ];
  return [{ type: 'welcome', contestants }, ...BOTH.flatMap(performance)];
}

function results(verdict: Verdict): Event[] {
  return [
    ...BOTH.map((who): Event => ({ type: 'rhyme', who, tally: verdict.tallies[who] })),
    ...BOTH.map((who): Event => ({ type: 'average', who, tally: verdict.tallies[who] })),
    { type: 'ageBonus', verdict },
    { type: 'finals', verdict },
    { type: 'end', verdict },
  ];
}

function withAnswer(contestant: Contestant, { about }: Question, answer: Rap['answer']): Contestant {
  switch (about) {
    case 'name':
      return { ...contestant, name: String(answer) };
    case 'age':
      return { ...contestant, age: Number(answer) };
    case 'line':
      return { ...contestant, lines: [...contestant.lines, String(answer)] };
    case 'score':
      return { ...contestant, scores: [...contestant.scores, Number(answer)] };
  }
}

function record(battle: Battle, answer: Rap['answer'], rules: Rules): Step<Rap> {
  const question = nextQuestion(battle);
  const { about, who, number } = question;
  const [first, second] = battle.contestants;
  const updated = withAnswer(battle.contestants[who], question, answer);
  const contestants: Pair<Contestant> = who === 0 ? [updated, second] : [first, updated];
  const answered = battle.answered + 1;

  const events: Event[] = [];
  if (answered === BACKSTAGE_QUESTIONS.length) events.push(...showtime(contestants));
  if (about === 'score') {
    events.push({ type: 'score', who, judge: number, score: Number(answer), drawn: battle.drawingScore });
  }
  if (answered === QUESTIONS.length) events.push(...results(decide(contestants, rules)));
  return { state: { contestants, answered, drawingScore: false }, events };
}

export const rulebook: Rulebook<Rap> = {
  start() {
    const nobody = { name: '', age: 0, lines: [], scores: [] };
    return { state: { contestants: [nobody, nobody], answered: 0, drawingScore: false }, events: [] };
  },

  turn({ answered, drawingScore }) {
    if (answered === QUESTIONS.length) return { kind: 'over' };
    if (drawingScore) return { kind: 'chance', outcomes: RANDOM_SCORES.map((outcome) => ({ outcome, weight: 1 })) };
    return { kind: 'ask' };
  },

  answer(battle, answer, rules) {
    const wantsDraw = answer === 'random' && mayDrawScore(nextQuestion(battle));
    return wantsDraw ? { state: { ...battle, drawingScore: true }, events: [] } : record(battle, answer, rules);
  },

  resolve: record,
};
