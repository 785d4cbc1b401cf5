/** The player, on programs that are half written or that hide their game. All are model-written. */
import { describe, expect, test } from 'vitest';
import { Player } from '../../main/check/reading/player';
import { isAnswer } from '../../main/check/running/records';
import { habitsFor as buncoHabits } from '../../main/games/bunco/check/prompts';
import { habitsFor as footballHabits } from '../../main/games/football/check/prompts';
import { withProgram } from '../accuracy/half-written/product';
import { BUNCO, changed, example, FOOTBALL } from './programs';

const HABITS = { bunco: buncoHabits({ rounds: 6 }), football: footballHabits({ downs: 4 }) };

/** Makes each call in turn. Gives the different answers typed, with a star on calls, and how many tries it all took. */
function played(game, text, luck) {
  return withProgram([{ name: 'game.py', text }], async (program) => {
    let tries = 0;
    const counted = { ...program, play: (...what) => (tries++, program.play(...what)) };
    const call = (soFar) => soFar.filter((entry) => entry.call !== undefined).length % 2;
    const { entries, ending } = await new Player(counted, HABITS[game]).play(1, () => ({ call, luck }));
    const typed = entries.filter(isAnswer).map((answer) => answer.text + (answer.call === undefined ? '' : '*'));
    return { typed: [...new Set(typed)], ending: ending.kind, tries };
  });
}

const indented = (text) => text.replace(/^(?=.)/gm, '    ');
const behindMenu = (game, help) =>
  `import random\ndef game():\n${indented(game)}while True:\n    pick = input("1. Help  2. Play  3. Quit ")\n    if pick == "1":\n        ${help}\n    if pick == "2":\n        game()\n    if pick == "3":\n        break\n`;
const HELP_THAT_DRAWS = 'print("For example", [random.randint(1, 6) for _ in range(3)]); input("Press Enter")';
const ASK = 'call = input("r or p? ")\n';
const ONE_ROLL = 'import random\nprint([random.randint(1, 6) for _ in range(3)])\n';

describe.each([
  {
    game: 'football',
    cases: [
      [
        'no draws',
        changed(changed(FOOTBALL, 'random.randint(-3, 8)', '4'), 'gain = random', 'gain = 1 # '),
        ['r*', 'p*'],
        'finished',
      ],
      [
        'no draws and no end',
        `while True:\n    ${ASK}    if call == "r":\n        print("Run")\n    if call == "p":\n        print("Pass")\n`,
        ['r*', 'p*'],
        'flooded',
      ],
      ['no pass yet', changed(FOOTBALL, 'gain = random.randint(3, 15)', 'gain = 0 # '), ['r*', 'p*'], 'finished'],
      ['a crash straight after the question', `${ASK}print(yards)\n`, ['r*'], 'crashed'],
      [
        'a crash in a draw after a pause',
        'import random\ninput("Press Enter")\nrandom.randint(8, -3)\n',
        [''],
        'crashed',
      ],
      ['a loop that never ends', `${ASK}while call:\n    pass\n`, ['r*'], 'spun'],
      ['a call that is ignored', changed(FOOTBALL, '== "r"', '== "r" or "R"'), ['r*', 'p*'], 'finished'],
      [
        'whole words only',
        changed(FOOTBALL, '"r or p? ") == "r"', '"run or pass? ") == "run"'),
        ['run*', 'pass*'],
        'finished',
      ],
      [
        'calls in Spanish',
        changed(FOOTBALL, '"r or p? ") == "r"', '"¿Correr o lanzar? ") == "correr"'),
        ['o*', 'correr*'],
        'finished',
      ],
      [
        'calls by number',
        changed(FOOTBALL, '"r or p? ") == "r"', '"1) Ground 2) Air ") == "1"'),
        ['1*', '2*'],
        'finished',
      ],
      [
        'calls by number that name the usual ones',
        changed(FOOTBALL, '"r or p? ") == "r"', '"1 to run, 2 to pass: ") == "1"'),
        ['1*', '2*'],
        'finished',
      ],
      ['a menu whose help draws', behindMenu(FOOTBALL, HELP_THAT_DRAWS), ['2', 'r*', 'p*'], 'finished'],
      [
        'rules or play',
        `while input("(r)ules or (p)lay? ") != "p":\n    print("Score")\n${FOOTBALL}`,
        ['p', 'r*', 'p*'],
        'finished',
      ],
    ],
  },
  {
    game: 'bunco',
    cases: [
      [
        'no draws',
        'for target in range(1, 7):\n    input("Press Enter to roll")\n    print(1, 2, 3)\n',
        [''],
        'finished',
      ],
      ['a crash straight after the question', 'input("Your name? ")\nprint(dice)\n', ['Sam'], 'crashed'],
      ['a loop that never ends', 'input("Ready? ")\nwhile True:\n    pass\n', ['y'], 'spun'],
      [
        'one roll, and then play again',
        `while True:\n${indented(ONE_ROLL)}    if input("Play again? (y/n) ") != "y":\n        break\n`,
        [],
        'finished',
      ],
      ['a no that is ignored', `while True:\n${indented(BUNCO)}    input("Play again? (y/n) ")\n`, [], 'restarts'],
      ['a menu whose help draws', behindMenu(BUNCO, HELP_THAT_DRAWS), ['2'], 'finished'],
      ['a menu of words whose help draws', example('cases/bunco/help-page-draws/game.py'), ['demo'], 'finished'],
      [
        'any number of players',
        `for _ in range(int(input("How many players (up to 4)? "))):\n${indented(BUNCO)}`,
        ['1'],
        'finished',
      ],
      [
        'at least two players',
        `while int(input("How many players? ")) < 2:\n    print("Too few")\n${BUNCO}`,
        ['2'],
        'finished',
      ],
    ],
  },
])('$game', ({ game, cases }) => {
  test.each(cases)('with %s', async (_, text, typed, ending) => {
    expect(await played(game, text)).toMatchObject({ typed, ending });
  });
});

test('a question that only set luck reaches is learned on that luck', async () => {
  const text = `import random\nif random.randint(1, 1000) == 1000:\n    while input("Type 'wow': ") != "wow":\n        pass\n`;
  expect(await played('bunco', text, () => 0.9999)).toMatchObject({ typed: ['wow'], ending: 'finished' });
});

test.each([
  ['football', `input("Team name? ")\ninput("Press Enter")\n${FOOTBALL}`],
  ['bunco', `input("Your name? ")\ninput("Press Enter")\n${BUNCO}`],
])('a name and a pause before %s take a few tries each', async (game, text) => {
  expect((await played(game, text)).tries).toBeLessThanOrEqual(10);
});
