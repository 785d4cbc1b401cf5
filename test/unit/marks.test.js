/** Rubrics, marks and what is said of them. Nothing here runs a program. */
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Sheet } from '../../main/check/gradebook/sheet';
import { firstFinding, markOf, slipKey } from '../../main/check/marking/marks';
import { rubricFor, totalOf } from '../../main/check/marking/rubric';
import { readRubric, rubricRows } from '../../main/check/marking/rubric-file';
import { findSamePrograms } from '../../main/check/marking/same-programs';
import { feedbackPage } from '../../main/check/reports/feedback';
import { fullFeedback } from '../../main/check/reports/feedback-text';
import { markSheet } from '../../main/check/reports/mark-sheet';
import { returnZip } from '../../main/check/reports/return-zip';
import { writeCsv } from '../../main/engine/csv';
import { gameCalled, reportOn } from '../support/reports';

const read = (text, game = 'bunco') => readRubric(new Sheet('r.csv', Buffer.from(text)), gameCalled(game));
const rubric = rubricFor(gameCalled('bunco'), [], read('Rule,Points\ndice,6\nrounds,2.5\nconstructor,1.5'));
const OWN = 'own: constructor';

describe('a rubric', () => {
  test.each([
    ['football', 38],
    ['bunco', 100],
    ['rap', 100],
  ])('for %s starts as even shares of %i, with a rule skipped or not', (game, total) => {
    for (const skipped of [[], ['ends']]) {
      const even = rubricFor(gameCalled(game), skipped);
      const shares = even.map(({ points }) => points);
      expect(totalOf(even)).toBe(total);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThan(0.011);
      expect(even.some(({ name }) => name === 'ends')).toBe(skipped.length === 0);
    }
  });

  test.each([
    'Rule,Points\ndice,6\nroll-again,2.5\nMy row,1',
    '\ufeffPeriod 3;\r\n\r\n RULE ;points\r\nDice;6\r\n;\r\nRoll again;2,5\r\n"My row";1 pt\r\n',
    'Points\tRule\tNotes\n6\tdice\tfair\n2.50\troll_again\t\n1\tMy  row\t\n9.5\tSum\t',
    'dice,6E+00\nroll-again,2.5\nMy row,1',
  ])('is read from %j', (text) => {
    expect(read(text)).toEqual([
      { name: 'dice', points: 6 },
      { name: 'roll-again', points: 2.5 },
      { name: 'My row', points: 1, isOwn: true },
    ]);
  });

  test.each([
    ['', 'is empty'],
    ['Name,Mark\nAda,3', 'needs the headings Rule and Points'],
    ['Rule,Points\ndice,-1', 'line 2: "-1" is no number of points'],
    ['Rule,Points\ndice,1.000', 'is no number of points'],
    ['Rule,Points\ndice,2,5', 'a number too many'],
    ['Rule,Points\ndice,', '"dice" has no points'],
    ['Rule,Points\n,3', 'needs a name'],
    ['Rule,Points\ndice,1\nDice,2', 'line 3: The rubric already has a row'],
    ['Rule,Points\ndice,0', 'gives no points'],
    ['Rule,Points\ndice,1\nrounds,2\nTotal,3', 'may be the sum or the rule'],
    ['Rule,Points\ndice,1\nSum,3', 'add up to 1'],
    ['Rule,Points\ndowns,1\nmoves,1\ntouchdown,1', 'is a rubric for Football'],
    ['PK\x03\x04\0\0', 'save it as CSV first'],
  ])('%j is refused: %s', (text, words) => {
    expect(() => read(text)).toThrow(words);
  });

  test('comes back as it was saved, formulas and commas included', () => {
    const saved = [...rubric, { name: '=Names, "nice" ones', points: 3, isOwn: true }];
    expect(read(writeCsv(rubricRows(saved)))).toEqual(saved);
  });
});

test.each([
  ['an own row is undecided', {}, {}, undefined],
  ['everything is followed', {}, { overruled: { [OWN]: 'followed' } }, 10],
  ['a rule is broken', { dice: 'broken' }, { points: { [OWN]: 1 } }, 3.5],
  ['a rule with points is unsure', { dice: 'unsure' }, { points: { [OWN]: 1 } }, undefined],
  ['a rule with none is unsure', { report: 'unsure' }, { points: { [OWN]: 0 } }, 8.5],
  ['an unsure rule is given points', { dice: 'unsure' }, { points: { dice: 0.1, [OWN]: 0.2 } }, 2.8],
  ['the rubric was lowered under the points given', {}, { points: { [OWN]: 5 } }, 10],
  ['the teacher gave a total', { dice: 'unsure' }, { total: 0 }, 0],
])('the mark when %s', (_, findings, decisions, mark) => {
  expect(markOf({ report: reportOn('Ada', findings), rubric, ...decisions })).toBe(mark);
});

test.each([
  [
    'comments and spacing',
    'a.py',
    'if a:\n    b(1,\n      2)\n',
    '"""Mine"""\n# x\nif a :\n\n\tb( 1, 2 )  # y\n',
    true,
  ],
  ['comments and spacing', 'A.java', 'class A { int a = 1; }', '/* Mine */class A{\n  int a=1; // x\n}', true],
  ['indentation', 'a.py', 'if a:\n  b()\n  c()\n', 'if a:\n  b()\nc()\n', false],
  ['a # in a string', 'a.py', 'print("# a")', 'print("# b")', false],
  ['a // in a string', 'A.java', 'f("//a");', 'f("//b");', false],
  ['nothing, and hold no code', 'a.py', '# To do', '# To do', false],
])('programs that differ in %s (%s)', (_, name, one, other, isSame) => {
  const students = [one, other].map((text, place) => ({ student: `s${place}`, sources: [{ name, text }] }));
  expect(findSamePrograms(students)).toEqual(isSame ? [['s1'], ['s0']] : [[], []]);
});

test("the mark sheet keeps the first release's columns in their places", () => {
  const report = reportOn('Ada', {}, { origin: { id: '7', isLate: true } });
  report.rules = ['runs', 'result', 'field', 'ball'].map((rule) => ({ rule, verdict: 'followed', why: '' }));
  const [headings, row] = markSheet([{ report, rubric: [{ name: 'ball', points: 3 }] }], [['Bo', 'Cy']]);
  expect(headings.join()).toBe(
    "Student,Verdict,runs,result,First finding,Notes,Teacher's comment,Rules followed, of 4,field,ball,ID,Late,Same as,Mark,Out of",
  );
  expect(row.slice(-5)).toEqual(['7', 'late', 'Bo; Cy', 3, 3]);
});

test('feedback gives the order to mend in, the lines to edit, and a comment on a shared slip', () => {
  const at = (line) => ({ file: 'game.py', line });
  const findings = {
    dice: { verdict: 'broken', order: 2, ...at(1), likely: [at(1), at(2)] },
    rounds: { verdict: 'broken', order: 1, ...at(2), shownAt: at(3) },
    total: { verdict: 'unsure', waitsOn: 'rounds' },
  };
  const report = reportOn('Ada', findings, { sources: [{ name: 'game.py', text: 'one\ntwo\nthree' }] });
  const marked = { report, slipComments: { [slipKey(report.rules.find(({ rule }) => rule === 'dice'))]: 'See p. 4' } };
  expect(firstFinding(marked)).toMatch(/^rounds:/);
  const page = feedbackPage(marked, 'Bunco').replace(/(<[^>]+>)+/g, ' ');
  for (const text of [page, fullFeedback(marked, 'Bunco').join('\n')]) {
    expect(text).toMatch(
      /Mend after rounds.*See p. 4.*likely at game.py, line 1: one\s+Or else at game.py, line 2: two/s,
    );
    expect(text).toMatch(
      /Mend first.\s+Look at game.py, line 2, the line to edit: two\s+It came out at game.py, line 3: three/,
    );
    expect(text).toContain('Waits on rounds.');
  }
});

describe('the zip that goes back', () => {
  const fromCanvas = (id, file, source = file) => ({
    report: reportOn(
      `s${id}`,
      { dice: 'broken' },
      {
        origin: { platform: 'canvas', id, attachments: [{ name: `s_${id}_90_${file}`, file }] },
        sources: source ? [{ name: source, text: 'code\n' }] : [],
      },
    ),
    rubric,
    points: { [OWN]: 1 },
    comment: 'Good.\nquit() \\u000a',
  });

  test('to Canvas has a file of the kind that each handed in, in which no comment is code', async () => {
    const students = [
      fromCanvas('1', 'game.py.txt', 'game.py'),
      fromCanvas('2', 'Game.java'),
      fromCanvas('3', 'game.ipynb'),
      fromCanvas('4', 'project.zip', 'src/game.py'),
      fromCanvas('5', 'essay.pdf', ''),
    ];
    const { bytes, news } = await returnZip(students, 'Bunco');
    const files = unzipSync(bytes);
    const [python, java, notebook] = Object.values(files).map((file) => strFromU8(file));
    expect(Object.keys(files)).toEqual([
      's_1_90_game.py.txt',
      's_2_90_Game.java',
      's_3_90_game.ipynb',
      's_4_90_project.zip',
    ]);
    expect(python).toMatch(/^(#.*\n)+\ncode\n$/);
    expect(python).toMatch(/Mark: 3.5 of 10.*dice: broken, 0 of 6.*constructor: 1 of 1.5/s);
    expect(java).toMatch(/^(\/\/.*\n)+\ncode\n$/);
    expect(java).toContain('quit() \\\\u000a');
    expect(JSON.parse(notebook).cells.map(({ source }) => source)).toEqual([
      expect.stringContaining('# Mark: 3.5'),
      'code\n',
    ]);
    expect(strFromU8(unzipSync(files['s_4_90_project.zip'])['feedback.html'])).toContain('Mark: 3.5 of 10');
    expect(news.at(-1)).toBe("Canvas can't take a file for what these handed in: s5.");
  });

  test('to Moodle has a folder for each, with no underscore or slash in the name', async () => {
    const report = reportOn('../Ada_Lee', {}, { origin: { platform: 'moodle', id: '12' } });
    const { bytes, news } = await returnZip([{ report, rubric }], 'Bunco');
    expect(Object.keys(unzipSync(bytes))).toEqual(['Ada Lee_12_assignsubmission_file/feedback.html']);
    expect(news).toContain('1 of them has no mark yet.');
  });
});
