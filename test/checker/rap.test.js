/** Rap's judge, on a program that is played in this process. */
import { describe, expect, test } from 'vitest';
import { Findings } from '../../main/check/judging/findings';
import { rapChecker } from '../../main/games/rap/check';
import { withProgram } from '../accuracy/half-written/product';
import { BUNCO, changed, FOOTBALL } from './programs';
import { PLAIN_RAP } from './rap-program';

const RULES = { adultAge: 18, ageBonus: 10, rhymeBonus: 10, rhymeBonusOn: 'sum', rhyme: 'exact' };

const running = (text, use) => withProgram([{ name: 'game.py', text }], use);
const edited = (...edits) => edits.reduce((text, [from, to]) => changed(text, from, to), PLAIN_RAP);
const cutAt = (words) => PLAIN_RAP.slice(0, PLAIN_RAP.indexOf(words));

/** Keeps what the judge says, in its order and with its evidence. */
class Said extends Findings {
  said = [];

  hear(verdict, rule, why, evidence) {
    if (!this.said.some((one) => one.rule === rule)) this.said.push({ verdict, rule, why, ...evidence });
  }

  followed = (...finding) => this.hear('followed', ...finding);
  broken = (...finding) => this.hear('broken', ...finding);
  unsure = (...finding) => this.hear('unsure', ...finding);
  waits = (rule, on) => this.hear('waits', rule, on);
}

async function judged(text, rules = RULES) {
  const findings = new Said();
  const records = await running(text, (program) => rapChecker.check(program, rules, findings));
  const withVerdict = (wanted) => findings.said.filter(({ verdict }) => verdict === wanted);
  return { records, said: findings.said, broken: withVerdict('broken'), followed: withVerdict('followed') };
}

const rulesOf = (findings) => findings.map(({ rule }) => rule);

const TYPED_SCORE = '    for judge in (1, 2, 3):\n';
const drawing = (third, show = '') => [TYPED_SCORE, `    total = ${third}\n${show}    for judge in (1, 2):\n`];
const SHOWN = '    print("The guest gives", total)\n';
const AWARDS = [1, 2].map((who) => `print(name${who}, "gets 10 bonus points")`);
const WINS = [1, 2].map((who) => `print(name${who}, "wins!")`);

describe('a correct program', () => {
  test.each([
    ['as the handout has it', PLAIN_RAP],
    ['with a third judge who is shown', edited(drawing('int(random.random() * 100 + 1)', SHOWN))],
    ['with a secret third judge from 50 to 100', edited(drawing('50 + random.randrange(51)'))],
    [
      'with a third judge who is shown rounded',
      edited(drawing('random.uniform(1, 100)', '    print("The guest gives", round(total))\n')),
    ],
    [
      'with a secret third judge from 0 to 99, and whole averages',
      edited(drawing('random.randrange(100)'), ['average1, 2)', 'average1)'], ['average2, 2)', 'average2)']),
    ],
    ['with a secret third judge who gives fractions', edited(drawing('random.uniform(1, 100)'))],
    [
      'with a third judge and a crowd of any size',
      edited(drawing('random.randint(1, 100)', `${SHOWN}    print(random.randint(20, 90), "fans roar")\n`)),
    ],
    [
      'with a pause that comes only before a bonus',
      edited(['    average1 += 10', '    input("Press Enter")\n    average1 += 10']),
    ],
    [
      'that asks again for a score of 0',
      edited(
        ['total += float(', 'score = float('],
        [
          '    return',
          '        while score < 1:\n            score = float(input("From 1 up: "))\n        total += score\n    return',
        ],
      ),
    ],
    [
      'that converts its ages long after it asks',
      edited(
        ['int(input("Your age? "))', 'input("Born how long ago? ")'],
        ['if age1 < 18', 'age1 = int(age1)\nif age1 < 18'],
      ),
    ],
    [
      'behind a menu with a page of help',
      `while True:\n    pick = input("1. Help  2. Battle  3. Quit ")\n    if pick == "1":\n        print("Rap well")\n    if pick == "3":\n        break\n    if pick == "2":\n${PLAIN_RAP.replace(/^(?=.)/gm, '        ')}`,
    ],
    [
      'with other words for a narrow win',
      edited([
        'if average1 > average2:',
        'if 0 < abs(average1 - average2) < 1:\n    print(name1 if average1 > average2 else name2, "by a nose")\nelif average1 > average2:',
      ]),
    ],
    [
      'that explains the bonus without its amount',
      edited(...AWARDS.map((award) => [award, 'print("Youth is rewarded")'])),
    ],
  ])('%s follows every rule', async (_, text) => {
    expect(rulesOf((await judged(text)).followed).sort()).toEqual([...rapChecker.rules].sort());
  });

  test('is judged in under 40 battles', async () => {
    expect((await judged(PLAIN_RAP)).records.length).toBeLessThan(40);
  });
});

describe('one slip', () => {
  test.each([
    ['a score too few', edited(['(1, 2, 3)', '(1,)']), 'questions', '2 scores'],
    ['a file that ends before the scores', cutAt('def judges'), 'questions', '0 scores'],
    [
      'scores cut to whole numbers',
      edited([': "))\n    return', ': ")) // 1\n    return']),
      'questions',
      'lost its decimals',
    ],
    ['a line left out', edited(['print(second2)\n', '']), 'show', 'never printed'],
    ['a file that ends before the averages', cutAt('print(name1, "averages"'), 'average', "didn't show it"],
    ['a total that is overwritten', edited(['total +=', 'total =']), 'average', 'showed 30.33'],
    [
      'a wrong average with a drawn judge',
      edited(drawing('random.randint(1, 100)', SHOWN), ['/ 3', '/ 2']),
      'average',
      '2 judges',
    ],
    ['a bonus that is never added', edited(['    average2 += 10\n', '']), 'age-bonus', "Tobias didn't get"],
    [
      'a bonus outside its test',
      edited([`    average1 += 10\n    ${AWARDS[0]}`, `    ${AWARDS[0]}\naverage1 += 10`]),
      'age-bonus',
      'at 20 against 20',
    ],
    ['or for and', edited(['age1 < 18 and', 'age1 < 18 or']), 'age-bonus', 'Marisol got the bonus'],
    ['a bonus for any minor', edited([' and age2 >= 18', ''], [' and age1 >= 18', '']), 'age-bonus', 'gave it to both'],
    ['a bonus of 20', edited(['average1 += 10', 'average1 += 20']), 'age-bonus', 'Tobias wins, but'],
    ['swapped winners', edited([WINS[0], 'SWAP'], [WINS[1], WINS[0]], ['SWAP', WINS[1]]), 'winner', 'lower score won'],
    [
      'a test that is always true',
      edited(['if average1 > average2', 'if average1 > average2 or 1']),
      'winner',
      'named Marisol',
    ],
    ['a tie for a win', edited([WINS[1], 'print("A tie!")']), 'winner', 'called it a tie'],
    [
      'a second winner outside its test',
      edited([PLAIN_RAP.slice(PLAIN_RAP.indexOf('elif')), WINS[1]]),
      'winner',
      'Marisol wins, but the program named Tobias',
    ],
    [
      'a bonus for the second, always',
      edited(['if age2 < 18 and age1 >= 18', 'if True']),
      'age-bonus',
      'averages 60.33; Tobias, 20, averages 60.0',
    ],
    ['a winner who is never named', edited([WINS[1], 'pass']), 'winner', 'named no winner'],
    ['a file that ends before the winner', cutAt('if average1 >'), 'winner', 'named no winner'],
    [
      'whole numbers compared',
      edited(['if average1 > average2', 'if int(average1) > int(average2)']),
      'winner',
      'a tie',
    ],
    ['a silent bonus', edited([AWARDS[1], 'pass']), 'bonus-explained', 'Tobias, 17'],
  ])('%s is one finding', async (_, text, rule, words) => {
    const { broken } = await judged(text);
    expect(rulesOf(broken)).toEqual([rule]);
    const [{ why, slip }] = broken;
    expect(`${why} ${slip}`).toContain(words);
  });

  test.each([
    ['age-bonus', 'age2 >= 18', 'age2 > 18'],
    ['average', 'total / 3', 'total // 3'],
    ['winner', WINS[1], WINS[0]],
    ['show', 'print(second2)', 'print(second1)'],
    ['bonus-explained', AWARDS[0], 'pass'],
  ])('in %s is mended by undoing it', async (rule, from, to) => {
    const text = edited([from, to]);
    const { lead } = (await judged(text)).broken.find((one) => one.rule === rule);
    expect([await running(text, lead.isMendedIn), await running(PLAIN_RAP, lead.isMendedIn)]).toEqual([false, true]);
  });

  test('that a fresh battle does not repeat is unsure', async () => {
    const { said, broken } = await judged(edited(['return total / 3', 'return 5 if total == 242 else total / 3']));
    expect(broken).toEqual([]);
    expect(said.find(({ rule }) => rule === 'average')).toMatchObject({ verdict: 'unsure' });
  });

  test('with a secret third judge quotes no third score', async () => {
    const [{ why }] = (await judged(edited(drawing('random.randint(1, 100)'), ['/ 3', '/ 2']))).broken;
    expect(why).toMatch(/^Marisol's scores are \d+, \d+ and a drawn one/);
  });
});

test('several slips come in the order of the program', async () => {
  const text = edited(['average1 += 10', 'average1 += 5'], ['print(first1)\n', ''], ['float(input', 'int(input']);
  expect(rulesOf((await judged(text)).broken)).toEqual(['questions', 'show', 'age-bonus']);
});

test('a bonus that is only mentioned in the rules is unsure', async () => {
  const text = edited(...AWARDS.map((award) => [award, 'pass']), [
    'import random',
    'import random\nprint("Minors may get a bonus")',
  ]);
  expect((await judged(text)).said.at(-1)).toMatchObject({ rule: 'bonus-explained', verdict: 'unsure' });
});

test('house rules with no age bonus leave nothing to explain', async () => {
  const text = cutAt('if age1 <') + PLAIN_RAP.slice(PLAIN_RAP.indexOf('if average1 >'));
  expect((await judged(text, { ...RULES, ageBonus: 0 })).followed).toHaveLength(rapChecker.rules.length);
});

test.each([
  ['an empty file', ''],
  ['a greeting', 'print("Hello,", input("Name? "))'],
  ['Bunco', BUNCO],
  ['football', FOOTBALL],
])('%s gets no finding', async (_, text) => {
  expect((await judged(text)).said).toEqual([]);
});

test('the result waits on a wrong average, and not on an earlier slip in the show', async () => {
  const { said } = await judged(edited(['print(first1)\n', ''], ['total / 3', 'total / 2']));
  expect(said.find(({ rule }) => rule === 'winner')).toMatchObject({ verdict: 'waits', why: 'average' });
});
