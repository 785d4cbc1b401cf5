/** Two small games that use the parts of the contract that the real three don't. */
import { range } from '../../main/engine/lists';
import { Refusal } from '../../main/engine/refusal';
import { splitNumbers } from '../../main/engine/setup';
import { line } from '../../main/engine/words';

const evenly = (outcomes) => outcomes.map((outcome) => ({ outcome, weight: 1 }));

function fixture({ read, possible, ...parts }) {
  return {
    title: parts.id,
    narration: {
      question: () => 'Your move?',
      read,
      tell: (event) => [line('plain', JSON.stringify(event))],
      timing: () => ({}),
      recap: () => [],
      help: () => [],
    },
    scripting: { format: 'numbers', split: splitNumbers, write: String, possible, cases: [] },
    scene: (events) => events,
    describe: (events) => `${events.length} events`,
    toJson: (event) => event,
    result: ({ isWon }) => ({ text: isWon ? 'Won' : 'Lost', value: Number(isWon) }),
    ...parts,
  };
}

const ending = (state, isWon, isOver) => ({
  state: { ...state, isWon, isOver },
  events: [{ type: isOver ? 'end' : 'move', isWon }],
});

/** It draws before its first question, and never after. */
export const guessTheNumber = fixture({
  id: 'guess',
  codeLetter: 'G',
  houseRules: { schema: { top: { label: 'Top', codeLetter: 'T', default: 20, min: 2, max: 20 } }, presets: [] },
  possible: ({ top }) => range(1, top),
  read(text) {
    if (!/^\d{1,2}$/.test(text)) throw new Refusal('Type a number.');
    return Number(text);
  },
  rulebook: {
    start: () => ({ state: { guesses: 0 }, events: [] }),
    turn: ({ secret, isOver }, { top }) =>
      secret ? { kind: isOver ? 'over' : 'ask' } : { kind: 'chance', outcomes: evenly(range(1, top)) },
    answer: (state, guess) =>
      ending(
        { ...state, guesses: state.guesses + 1 },
        guess === state.secret,
        guess === state.secret || state.guesses === 2,
      ),
    resolve: (state, secret) => ({ state: { ...state, secret }, events: [{ type: 'hidden' }] }),
  },
  odds: {
    goal: 'win',
    calls: [1],
    key: (state) => JSON.stringify(state),
    reward: ({ isWon }) => Number(isWon === true),
  },
});

const nextTurn = (state, banked, { goal, turns }) =>
  ending({ banked, pot: 0, turn: state.turn + 1 }, banked >= goal, banked >= goal || state.turn === turns);

/** Holding draws nothing, and a six is rolled again at once. */
export const pig = fixture({
  id: 'pig',
  codeLetter: 'P',
  houseRules: {
    schema: {
      goal: { label: 'Goal', codeLetter: 'G', default: 10, min: 2, max: 20 },
      turns: { label: 'Turns', codeLetter: 'T', default: 2, min: 1, max: 3 },
    },
    presets: [],
  },
  possible: () => range(1, 6),
  read(text) {
    if (!/^(r|roll|p|hold)$/.test(text)) throw new Refusal('Type roll or hold.');
    return text.startsWith('r') ? 'roll' : 'hold';
  },
  rulebook: {
    start: () => ({ state: { banked: 0, pot: 0, turn: 1 }, events: [] }),
    turn: ({ isRolling, isOver }) =>
      isRolling ? { kind: 'chance', outcomes: evenly(range(1, 6)) } : { kind: isOver ? 'over' : 'ask' },
    answer: (state, call, rules) =>
      call === 'roll'
        ? { state: { ...state, isRolling: true }, events: [] }
        : nextTurn(state, state.banked + state.pot, rules),
    resolve(state, face, rules) {
      if (face === 1) return nextTurn(state, state.banked, rules);
      const pot = state.pot + face;
      if (state.banked + pot >= rules.goal) return nextTurn(state, state.banked + pot, rules);
      return { state: { ...state, pot, isRolling: face === 6 }, events: [{ type: 'roll', face }] };
    },
  },
  odds: {
    goal: 'win',
    calls: ['roll', 'hold'],
    key: ({ banked, pot, turn }) => `${banked} ${pot} ${turn}`,
    reward: ({ isWon }) => Number(isWon === true),
  },
});
