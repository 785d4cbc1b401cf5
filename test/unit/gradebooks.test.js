/** Marks go into the teacher's own file, and nothing else in it changes. */
import { expect, test } from 'vitest';
import { Gradebook } from '../../main/check/gradebook/gradebook';
import { cautionsAbout } from '../../main/check/gradebook/news';
import { Sheet } from '../../main/check/gradebook/sheet';
import { gameCalled, reportOn } from '../support/reports';

const rubric = [
  { name: 'dice', points: 7.5 },
  { name: 'rounds', points: 2.5 },
];
const student = (name, origin, findings, comment) => ({
  report: reportOn(name, findings, { origin }),
  rubric,
  comment,
});
const open = (file) => new Gradebook(new Sheet('g.csv', Buffer.from(file)), gameCalled('bunco'));

function fill(file, students, choices = {}) {
  const roster = students.map(({ report }) => report);
  const filled = open(file).fill(roster, students, choices);
  return { ...filled, text: Buffer.from(filled.bytes).toString() };
}

const canvasFile = (ada, bo) =>
  `Student,ID,SIS User ID,Section,Essay (11),Bunco (12),Current Score\r\n    Points Possible,,,,5.00,20.00,(read only)\r\n"Lée, Ada",87,"007",P3,4.00,${ada},80\r\n"Ng, Bo",88,,P3,,${bo},\r\n"Oz, Cy",89,,P3,EX,3.00,\r\n"Poe, Di",90,,P3,,,`;
const CANVAS_CLASS = [
  student('someone', { platform: 'canvas', id: '87' }, { rounds: 'broken' }),
  student('ngbo', { platform: 'canvas', id: '88' }),
  student('ozcy', { platform: 'canvas', id: '89' }, { dice: 'unsure' }),
  student('poedi', { platform: 'canvas', id: '91' }),
];

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['a title and empty rows', (text) => Buffer.from(`Period 3\n\n${text}\r\n,,,\r\n`)],
])("Canvas's gradebook in %s keeps every other byte", (_, save) => {
  expect(Buffer.from(fill(save(canvasFile('', '"1"')), CANVAS_CLASS).bytes)).toEqual(save(canvasFile('7.5', '"10"')));
});

test('ids that a spreadsheet has turned into decimals still match', () => {
  const saved = (text) => text.replace(/,(8\d),/g, ',$1.0,');
  expect(fill(saved(canvasFile('', '')), CANVAS_CLASS).text).toBe(saved(canvasFile('7.5', '10')));
});

test('it says who has no row, no mark or no work, and when the totals differ', () => {
  expect(cautionsAbout(fill(canvasFile('', '1'), CANVAS_CLASS), 10)).toEqual([
    "The gradebook has this out of 20, but the rubric adds up to 10, and marks aren't scaled.",
    'It replaces 1 mark that the gradebook already had.',
    'Not matched with a row: poedi.',
    'No mark yet: ozcy.',
    'In the gradebook, with no work: Poe, Di.',
  ]);
});

test("another platform's ids are never taken for Canvas's", () => {
  const students = [student('Bo Ng', { platform: 'moodle', id: '87' })];
  expect(fill(canvasFile('', ''), students).text).toBe(canvasFile('', '10'));
});

const ADA = student('Ada', { platform: 'moodle', id: '12' }, { rounds: 'broken' }, '=Use <b>\nSee me');
const OURS = 'Mark: 7.5 of 10.<br>=Use &#60;b&#62;<br>See me<br>rounds: broken, 0 of 2.5. About rounds.';

test.each([
  [
    'English',
    'Identifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\n"Participant 12",A,ok,MARK,10.00,-,COMMENT\n',
    '7.5',
  ],
  [
    'German',
    'ID,Name,Status,Bewertung,Bestwertung,"Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"\nTeilnehmer/in12,A,ok,MARK,"10,00",-,-,COMMENT\n',
    '"7,5"',
  ],
])("Moodle's worksheet in %s takes the mark and a comment, after the teacher's own and only once", (_, file, mark) => {
  const once = fill(file.replace('MARK', '').replace('COMMENT', 'Mine.'), [ADA]).text;
  expect(once).toBe(file.replace('MARK', mark).replace('COMMENT', `"Mine.<br>${OURS}"`));
  expect(fill(once, [ADA]).text).toBe(once);
});

test.each([
  ['Name;Mark\nNúñez, Ana María;\n', 'Name;Mark\nNúñez, Ana María;7,5\n'],
  ['Last name,First name,Quiz,Bunco\nNunez,Ana Maria,3\n', 'Last name,First name,Quiz,Bunco\nNunez,Ana Maria,3,7.5\n'],
  ['Student,ID\nNUNEZ ANA MARIA,5', 'Student,ID,Bunco\nNUNEZ ANA MARIA,5,7.5'],
])('any other CSV is matched by name: %j', (file, filled) => {
  expect(fill(file, [student('ana_maria_nunez', {}, { rounds: 'broken' })]).text).toBe(filled);
});

test('namesakes get no mark until the teacher has said which row is whose', () => {
  const [file, students] = ['Name,Mark\nAda Lee,\nAda Lee,\n', [student('Ada Lee')]];
  expect(fill(file, students)).toMatchObject({ text: file, unmatched: ['Ada Lee'] });
  expect(fill(file, students, { lines: [{ student: 'Ada Lee', line: 3 }] }).text).toBe(
    'Name,Mark\nAda Lee,\nAda Lee,10\n',
  );
});

test.each(['Name,Quiz,Test\nAda,,\n', 'Name,Quiz\nAda,4\n', 'Name,Bunco 1,Bunco 2\nAda,,\n'])(
  'no column for the marks is guessed in %j',
  (file) => expect(open(file).markColumn({})).toBeUndefined(),
);
