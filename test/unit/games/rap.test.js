import { describe, expect, test } from 'vitest';
import { decide } from '../../../main/games/rap/rules';
import { rap } from '../../../main/games/rap';
import { testRhyme } from '../../../main/games/rap/rhyme';
import { jsonOf, linesOf, play } from '../../support/games';
import { RAP_SCORES, RAP_SHEET } from '../../support/samples';

const RHYME = ['all night', 'so bright'];
const NO_RHYME = ['one', 'two'];

function battle({ names = ['Ada', 'Bo'], ages = [20, 20], lines = [NO_RHYME, NO_RHYME], scores, rules }) {
  const sheet = [names[0], ages[0], names[1], ages[1], ...lines.flat()].map(String);
  return play('rap', [...sheet, ...(scores ?? '50 50 50 50 50 50').split(' ')], { rules });
}
const verdictOf = (cast) => jsonOf(battle(cast)).at(-1);
const textOf = (cast) => linesOf(battle(cast)).join('\n');

test('the questions, the show and the result come in order', () => {
  const told = linesOf(play('rap', [...RAP_SHEET, ...RAP_SCORES])).filter((line) => !/^(>|Judge \d gives)/.test(line));
  expect(told.slice(2)).toEqual([
    'Contestant 1, what is your name?',
    'Contestant 1, what is your age?',
    'Contestant 2, what is your name?',
    'Contestant 2, what is your age?',
    'Ada, what is line 1 of your rap?',
    'Ada, what is line 2 of your rap?',
    'Bo, what is line 1 of your rap?',
    'Bo, what is line 2 of your rap?',
    expect.stringContaining('welcome to Scona Rap Battle'),
    expect.stringMatching(/15.*Ada.*recorded the raps earlier/),
    'Ada: I am the cat',
    'Ada: In a top hat cat',
    'Somebody check the smoke alarm!',
    expect.stringMatching(/Bo.*19/),
    'Bo: Here I go',
    'Bo: Watch me fly',
    expect.stringContaining('going to be close'),
    ...['Ada', 'Bo'].flatMap((name) => [1, 2, 3].map((n) => expect.stringContaining(`Judge ${n}'s score for ${name}`))),
    `Ada's lines end in "cat" and "cat". That rhymes: 10 bonus points for the quality of their jam!`,
    `Bo's lines end in " go" and "fly". That's no rhyme, so no bonus.`,
    "Ada's average is 70: (70 + 70 + 60 + 10 for the rhyme) / 3.",
    "Bo's average is 76.67: (80 + 80 + 70) / 3.",
    'Only Ada is under 18, and gets an age bonus of 10 points.',
    'Final scores: Ada 80, Bo 76.67.',
    'Ada wins the battle!',
  ]);
});

describe('the result', () => {
  test('the rhyme bonus joins the sum, so it lifts the average by 3.33', () => {
    expect(verdictOf({ lines: [RHYME, NO_RHYME] })).toMatchObject({ averages: [160 / 3, 50], winner: 1 });
  });

  test('rhyme-bonus-on=average adds all of it to the average', () => {
    const rules = { 'rhyme-bonus-on': 'average', 'rhyme-bonus': 7 };
    expect(verdictOf({ lines: [NO_RHYME, RHYME], rules })).toMatchObject({ averages: [50, 57], winner: 2 });
  });

  test.each([
    [
      [17, 18],
      [60, 50],
    ],
    [
      [18, 17],
      [50, 60],
    ],
    [
      [12, 17],
      [50, 50],
    ],
    [
      [18, 90],
      [50, 50],
    ],
  ])('ages %j give finals %j', (ages, finals) => {
    expect(verdictOf({ ages })).toMatchObject({ averages: [50, 50], finals });
  });

  test('the adult age and its bonus are house rules', () => {
    expect(verdictOf({ ages: [20, 21], rules: { 'adult-age': 21, 'age-bonus': 3 } }).finals).toEqual([53, 50]);
  });

  test('sums of 163 with the age bonus and 193 without it tie', () => {
    const cast = { ages: [15, 30], scores: '55 55 53 65 65 63' };
    expect(verdictOf(cast).winner).toBeNull();
    expect(textOf(cast)).toContain("It's a tie!");
  });

  test('hundredths tie exactly too', () => {
    expect(verdictOf({ scores: '0.1 0.2 0 0.3 0 0' }).winner).toBeNull();
  });

  test('a third decimal shows only where different finals would look equal', () => {
    expect(textOf({ scores: '80.01 80 80 80 80 80' })).toContain('Final scores: Ada 80.003, Bo 80.000.');
    expect(textOf({ scores: '80.02 80 80 80 80 80' })).toContain('Final scores: Ada 80.01, Bo 80.');
  });

  test('finals may pass 100', () => {
    expect(verdictOf({ ages: [10, 20], scores: '100 100 100 0 0 0' }).finals).toEqual([110, 0]);
  });

  test('equal names are told apart by number', () => {
    expect(textOf({ names: ['Sam', 'sam'], scores: '1 1 1 2 2 2' })).toContain('sam (contestant 2) wins the battle!');
  });
});

describe('the rhyme test', () => {
  test.each([
    ['the same three characters', 'night', 'light', true, true],
    ['only two', 'cat', 'hat', false, false],
    ['letter case', 'NIGHT', 'light', false, true],
    ['punctuation that spoils it', 'night!', 'light', false, true],
    ['punctuation that makes it', 'yes...', 'no...', true, false],
    ['spaces around a line', 'night  ', ' light', true, true],
    ['an accent, however it is encoded', 'un caf\u00e9', 'le cafe\u0301', true, true],
    ['an emoji is one character', 'a👨‍👩‍👧‍👦b', 'c👨‍👩‍👧‍👦b', false, false],
    ['three emoji', 'a🔥🔥🔥', 'b🔥🔥🔥', true, false],
    ['lines under three characters', 'yo', 'yo', false, false],
    ['marks stay with their letters', 'पानी की', 'पानी का', false, false],
  ])('%s', (_case, first, second, exact, letters) => {
    expect(testRhyme([first, second], 'exact').rhymes).toBe(exact);
    expect(testRhyme([first, second], 'letters').rhymes).toBe(letters);
  });

  test('it points to rhyme=letters only where that would decide the other way', () => {
    expect(textOf({ lines: [['night!', 'light'], NO_RHYME] })).toMatch(/rhyme=letters.*would rhyme/);
    expect(textOf({ lines: [['yes...', 'no...'], NO_RHYME] })).toMatch(/rhyme=letters.*would not rhyme/);
    expect(textOf({ lines: [RHYME, NO_RHYME] })).not.toContain('rhyme=letters');
  });
});

describe('answers', () => {
  const after = (earlier, typed) => play('rap', [...earlier, typed]).answers.at(-1);

  test.each([
    ['87,5', '87.5'],
    ['87.5', '87.5'],
    ['85.', '85'],
    ['90%', '90'],
    ['90/100', '90'],
    ['0', '0'],
    ['100', '100'],
    ['９０', '90'],
  ])('the score %s is echoed as %s', (typed, understood) => {
    expect(linesOf(play('rap', [...RAP_SHEET, typed]))).toContain(`Judge 1 gives Ada ${understood}.`);
  });

  test.each(['', '.', '-1', '100.01', '87.555', '1e2', 'NaN', '9/10', 'random'])('the score %j is refused', (typed) => {
    expect(() => after(RAP_SHEET, typed)).toThrow(/score/);
  });

  test('the third judge can draw from 1 to 100', () => {
    const drawing = play('rap', [...RAP_SHEET, '1', '2', 'RANDOM'], { outcomes: '88' });
    expect(linesOf(drawing)).toContain('Judge 3 gives Ada 88, drawn at random.');
    for (const outcomes of ['0', '101']) expect(() => play('rap', [], { outcomes })).toThrow('No move');
  });

  test('an age is a whole number from 1 to 120', () => {
    expect(['1', '120', '15 years'].map((typed) => after(['Ada'], typed))).toEqual(['1', '120', '15']);
    for (const typed of ['0', '121', '15.5', 'old', '']) expect(() => after(['Ada'], typed)).toThrow('An age is');
  });

  test('a name has 1 to 40 characters and a line 1 to 200, as a reader counts them', () => {
    expect(after([], '👨‍👩‍👧‍👦'.repeat(40))).toBe('👨‍👩‍👧‍👦'.repeat(40));
    expect(() => after([], 'x'.repeat(41))).toThrow('at most 40');
    expect(() => after([], '  ')).toThrow("can't be empty");
    expect(after(RAP_SHEET.slice(0, 4), 'ש'.repeat(200))).toHaveLength(200);
    expect(() => after(RAP_SHEET.slice(0, 4), 'x'.repeat(201))).toThrow('at most 200');
  });

  test('a contestant may be called random', () => {
    expect(textOf({ names: ['random', 'quit'] })).toContain('Judge 3 gives random 50.');
  });
});

test('the teaching cases flip the winner, and tie', () => {
  const [flip, tie] = rap.scripting.cases.map(({ answers, outcomes }) =>
    jsonOf(play('rap', answers, { outcomes })).at(-1),
  );
  expect(flip.averages[0]).toBeLessThan(flip.averages[1]);
  expect(flip.winner).toBe(1);
  expect(tie.winner).toBeNull();
});

test('two scores in hundredths always tie with one score of their sum', () => {
  const rules = { adultAge: 18, ageBonus: 10, rhymeBonus: 0, rhymeBonusOn: 'sum', rhyme: 'exact' };
  const scoring = (...scores) => ({ name: 'A', age: 20, lines: ['one', 'two'], scores });
  const winners = Array.from(
    { length: 100 },
    (_, cents) => decide([scoring(cents / 100, 0.07, 0), scoring((cents + 7) / 100, 0, 0)], rules).winner,
  );
  expect(new Set(winners)).toEqual(new Set([undefined]));
});
