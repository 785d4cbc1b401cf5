/** What a class sends back, in the shapes that chats and forms give it. */
import { describe, expect, test } from 'vitest';
import { readScores } from '../../main/engine/odds/pasted-scores';
import { readStandings } from '../../main/games/season/standings';
import { bestPlay, playSeason, SEED } from '../support/seasons';

/** Each takes a question, and Ada's and Bo's answers to it. */
const FORMS = {
  'Microsoft Forms': (question, a, b) => [
    `ID,Start time,Completion time,Email,Name,Your name,${question}`,
    `4,1/5/26 9:01:02,1/5/26 9:01:40,anonymous,,Ada Byron,${a}`,
    `5,1/5/26 9:02:02,1/5/26 9:02:40,anonymous,,Bo,${b}`,
  ],
  'a Microsoft quiz': (question, a, b) => [
    `ID\tEmail\tName\tTotal points\tQuiz feedback\t${question}\tPoints - ${question}\tFeedback - ${question}`,
    `1\tada@school.example\tAda Byron\t0\t\t${a}\t0\t`,
    `2\tbo@school.example\tBo\t0\t\t${b}\t0\t`,
  ],
  'a Google quiz': (question, a, b) => [
    `"Timestamp","Username","Total score","Name","Name [Score]","Name [Feedback]","${question}","${question} [Score]"`,
    `"2026/01/05 9:01:02 AM EST","ada@school.example","0.00 / 0","Ada Byron","-- / 0","","${a}","-- / 0"`,
    `"2026/01/05 9:02:02 AM EST","bo@school.example","0.00 / 0","Bo","-- / 0","","${b}","-- / 0"`,
  ],
  "a form with a quiz's plain total": (question, a, b) => [
    `Total score,Name,${question}`,
    `1,Ada Byron,${a}`,
    `0,Bo,${b}`,
  ],
  'a form with first and last names': (question, a, b) => [
    `Last name;Period;First name;${question}`,
    `Byron;3;Ada;${a}`,
    `;3;Bo;${b}`,
    ';;;',
  ],
  'a form with an answer of two lines': (question, a, b) => [
    `Name,Comments,${question}`,
    `Ada Byron,"Fun, 10 out of 10.\nAgain!",${a}`,
    `Bo,,${b}`,
  ],
  'a form with stray quotes': (question, a, b) => [`Name,Height,${question}`, `Ada Byron,5'2",${a}`, `Bo,5'9",${b}`],
  'a form in another language': (_, a, b) => ['日時,氏名,回答', `2026/01/05,Ada Byron,${a}`, `2026/01/05,Bo,${b}`],
  'a form with a line typed under it': (question, a, b) => [
    `Timestamp,Name,${question}`,
    `1/5/2026 9:01:02,Ada Byron,${a}`,
    `Bo ${b}`,
  ],
  'two forms with their columns in other orders': (question, a, b) => [
    `Name,${question}`,
    `Ada Byron,${a}`,
    `${question},Name`,
    `${b},Bo`,
  ],
};

const textsOf = (notes) => notes.map(({ text }) => text);

describe('result codes', () => {
  const [ada, bo] = [playSeason(bestPlay), playSeason(() => 'pass')];
  const [A, B] = [ada.result, bo.result];
  const read = (lines, choices) => readStandings(SEED, lines.join('\n'), choices);
  const namesIn = ({ students }) => students.map(({ name }) => name);

  test.each([
    ['plain lines', `Ada Byron ${A}\nBo ${B}`],
    ['a chat', `[10:42 AM] Ada Byron: ${A.toLowerCase()}\r\n\r\n10:43:07 Bo: ${B.replaceAll('-', ' ')}`],
    ['a form', `Timestamp,Name,Code\n1/5/2026 9:01:02,Ada Byron,${A}\n2026-01-05 09:02,"Bo","${B}"\n,,`],
    ['semicolons, code first', `Code;Nom;Date\n${A};Ada Byron;05.01.2026 09:01\n${B};Bo;5 Jan 2026`],
    ['a chat with senders above', `Ada Byron  10:33 AM\n${A}\n10:36:02 From Bo to Everyone:\n\tmine is ${B}`],
    ['a form with addresses', `ada@school.example,Ada Byron,${A}\nBo: Result code: ${B}.`],
    ['tabs and two name columns', `Ada\tByron\t${A}\nBo\t\t${B.replaceAll('-', '')}`],
    ...Object.entries(FORMS).map(([name, form]) => [name, form('Result code', A, B).join('\n')]),
  ])('are read from %s', (_, text) => {
    expect(read([text])).toMatchObject({
      students: [
        { name: 'Ada Byron', won: ada.won, cost: 0 },
        { name: 'Bo', won: bo.won, cost: bo.cost },
      ],
      notes: [],
    });
  });

  test('that are mistyped or from another season are pointed out by line, and the rest count', () => {
    const standings = read([`Cy ${A.slice(0, -2)}`, `Ada ${A}`, '', `Di ${playSeason(bestPlay, 'other').result}`]);
    expect(namesIn(standings)).toEqual(['Ada']);
    expect(textsOf(standings.notes)).toEqual([
      expect.stringMatching(/^Line 1: .* typing mistake/),
      expect.stringMatching(/^Line 4: .* another season/),
    ]);
  });

  test('in a chat come with every line that was not used, and every code with no name', () => {
    const { students, notes } = read(['Send your name, and your code', A, 'Bo 10:33 AM', `here is mine ${B}`]);
    expect(students).toMatchObject([
      { name: 'No name (line 2)', line: 2 },
      { name: 'here is mine', line: 4 },
    ]);
    expect(textsOf(notes)).toEqual([
      'Line 1: "Send your name, and your code" has no result code in it.',
      'Line 2: its result code has no name.',
      'Line 3: "Bo 10:33 AM" has no result code in it.',
    ]);
  });

  test('in a form come with its title, and with a row that has none, which is no new header', () => {
    const standings = read(['Period 3,,', 'ID,Name,Code', '1,Cy,I lost my code', `2,Ada,${A}`, `3,,${B}`]);
    expect(namesIn(standings)).toEqual(['Ada', 'No name (line 5)']);
    expect(standings.notes.map(({ line, isMistake }) => [line, isMistake])).toEqual([
      [1, false],
      [3, true],
      [5, true],
    ]);
  });

  test('count once under one name when a newer download is added, and twice under two names', () => {
    const older = FORMS['Microsoft Forms']('Code', A, B);
    const standings = read([...older, ...older, `6,1/5/26 9:03:02,1/5/26 9:03:40,anonymous,,Cy,${B}`]);
    expect(namesIn(standings)).toEqual(['Ada Byron', 'Bo', 'Cy']);
    expect(standings.tables).toMatchObject([{ name: [5], value: 6 }]);
    expect(textsOf(standings.notes)).toEqual(['Line 5: its name and code are already counted, as for 1 later line.']);
  });

  test('are read from the columns that the teacher picks', () => {
    const lines = ['Name,Team,First try,Second try', `Ada,Owls,${B},${A}`];
    const [{ id }] = read(lines).tables;
    expect(read(lines, { [id]: { name: [1], value: 3 } }).students).toMatchObject([{ name: 'Owls', cost: 0 }]);
  });
});

describe('scores', () => {
  test.each([
    ...Object.entries(FORMS).map(([name, form]) => [name, form('Your Bunco score', 7, 12).join('\n')]),
    ["a teacher's own sheet", 'ID,Name,Period,Total score\n1,Ada,3,7\n2,Bo,3,12'],
    ['a quiz that asks in other words', FORMS['a Microsoft quiz']('What did you get?', 7, 12).join('\n')],
  ])('are read from %s', (_, text) => {
    expect(readScores(text)).toMatchObject({ scores: [7, 12], notes: [] });
  });

  test.each(['Post your score here, please', 'Ada 7\nwhat score; the total?'])('in a chat outlast %j', (start) => {
    const { scores, notes, tables } = readScores(`${start}\nBo: 12\nCy 0`);
    expect(scores.slice(-2)).toEqual([12, 0]);
    expect(scores).toHaveLength(start.split('\n').length + 1);
    expect([textsOf(notes), tables]).toEqual([[expect.stringContaining('has no score in it')], []]);
  });

  test('that are unclear or impossible are pointed out by line, and the rest count', () => {
    const { scores, notes } = readScores('Ada 7 or 8\nBo -2\nCy 3');
    expect(scores).toEqual([3]);
    expect(textsOf(notes)).toEqual([
      'Line 1: "Ada 7 or 8" has more than one number, so its score isn\'t clear.',
      'Line 2: "-2" is not a whole number from 0 to 9999.',
    ]);
  });

  test("leave out a table's title, its total and its rows with no score, and say so", () => {
    const { scores, notes } = readScores('Room 12\nName,Score\nAda,7\nBo,away\nCy,#DIV/0!\nTotal,7');
    expect([scores, notes.map(({ line }) => line)]).toEqual([[7], [1, 4, 5, 6]]);
  });
});
