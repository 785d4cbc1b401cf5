/** Who handed in what, in the forms that class downloads take. Nothing here runs a program. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { feedbackNames } from '../../main/check/reports/feedback';
import { listWork } from '../../main/check/intake/read-work';
import { readSubmission } from '../../main/check/intake/submission';
import { zipOf } from '../support/classes';
import { workAt } from '../support/intake';
import { scratchFolder } from '../support/scratch';

function asZip(files) {
  const path = join(scratchFolder(), 'class.zip');
  writeFileSync(path, zipOf(files));
  return path;
}

function asFolder(files) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

async function contentsOf(path) {
  const { work } = await workAt(path);
  const show = async (file) => `${file.name}=${Buffer.from(await file.read())}`;
  const filesOf = async (one) => (await Promise.all((await listWork(one)).files.map(show))).join(' ');
  return Object.fromEntries(await Promise.all(work.map(async (one) => [one.student, await filesOf(one)])));
}

const DOWNLOADS = {
  Canvas: [
    {
      'aa_LATE_12345_67890_As1_Rap-1.java': 'new',
      'aa_12345_67001_As1_Rap.java': 'old',
      'aa_12345_67891_Main.java': 'main',
      'bb_222_67892_bunco.py.txt': 'one',
      'bb_333_67893_essay.docx': 'other',
    },
    { aa: 'As1_Rap.java=new Main.java=main', 'bb (222)': 'bunco.py=one', 'bb (333)': 'essay.docx=other' },
  ],
  Moodle: [
    {
      'Aa Éé_12345_assignsubmission_file_/bunco (1).py': 'a',
      'Bb_2_assignsubmission_file/hw.zip': zipOf({ 'src/b.py': 'b', '__MACOSX/._b.py': '' }),
    },
    { 'Aa Éé': 'bunco.py=a', Bb: 'src/b.py=b' },
  ],
  Blackboard: [
    {
      'HW_4_a_a_attempt_2026-03-01-22-29-43_my_game.py': 'old',
      'HW_4_a_a_attempt_2026-03-02-08-00-00_game.py': 'new',
      'HW_4_a_a_attempt_2026-03-02-08-00-00.txt': 'receipt',
      'HW_4_bb_attempt_2026-03-01-10-00-00.txt': 'receipt',
    },
    { a_a: 'game.py=new', bb: '' },
  ],
  Brightspace: [
    {
      '12345-67890 - Aa Bb-Cc - Mar 1, 2026 1029 PM/game.py': 'new',
      '12345-67890 - Aa Bb-Cc - Mar 1, 2026 1130 AM/game.py': 'old',
      '222-67890 - Dd - Feb 28, 2026 905 AM - game - final.py': 'd',
      'index.html': '',
    },
    { 'Aa Bb-Cc': 'game.py=new', Dd: 'game - final.py=d' },
  ],
  Schoology: [
    {
      'Lee, Ada - s486002/Revision 1 - On time/game.py': 'old',
      'Lee, Ada - s486002/Revision 2 - Late/game.py': 'newer',
      'Lee, Ada - s486002/Revision 10 - Late/game.py': 'new',
      'Ng, Bo - s486003/Revision 1 - On time/game.py': 'b',
    },
    { 'Lee, Ada': 'game.py=new', 'Ng, Bo': 'game.py=b' },
  ],
  'Schoology, with one student': [
    { 'Lee, Ada - s486002/Revision 1/game.py': 'old', 'Lee, Ada - s486002/Revision 2/game.py': 'new' },
    { 'Lee, Ada': 'game.py=new' },
  ],
  Teams: [
    {
      'Submitted files/Ada Lee/Bunco/Version 1/game.py': 'old',
      'Submitted files/Ada Lee/Bunco/Version 2/game.py': 'new',
      'Working files/Ada Lee/Bunco/game.py': 'draft',
      'Working files/Bo Ng/Bunco/game.py': 'draft',
    },
    { 'Ada Lee': 'Bunco/game.py=new', 'Bo Ng': '' },
  ],
  'Canvas, anonymous': [
    { 'anon_Ab3xY_901_game.py': 'a', 'anon_Ab3xY_902_dice.py': 'd', 'LATE_anon_12345_903_game.py': 'b' },
    { anon_Ab3xY: 'dice.py=d game.py=a', anon_12345: 'game.py=b' },
  ],
  'Canvas, with small ids, texts and links': [
    {
      'leeada_87_950_game.py': 'a',
      'leeada_87_951_dice.py': 'd',
      'ngbo_12345_text.html': 't',
      'ozcy_LATE_12346_link.html': 'l',
      'poedi_9_952_Main.class': 'c',
    },
    { leeada: 'dice.py=d game.py=a', ngbo: 'text.html=t', ozcy: 'link.html=l', poedi: 'Main.class=c' },
  ],
  "Canvas's copies": [
    {
      'aa_111_9001_game-7.py': 'g',
      'aa_111_9002_dice-0b8f3c52-6e1d-4a57-9c20-7d41e5a9b3f6.py': 'd',
      'bb_222_9003_hw-1.py': 'one',
      'bb_222_9004_hw-2.py': 'two',
    },
    { aa: 'dice.py=d game.py=g', bb: 'hw-1.py=one hw-2.py=two' },
  ],
  "Moodle's groups": [
    { 'Default group_assignsubmission_file_game.py': 'g', 'Default group_assignsubmission_file_dice.py': 'd' },
    { 'Default group': 'dice.py=d game.py=g' },
  ],
  Gradescope: [
    {
      'export/submission_1001/game.py': 'a',
      'export/submission_1002/game.py': 'b',
      'export/submission_metadata.yml':
        "---\nsubmission_1001:\n  :submitters:\n  - :name: Ada Lee\n    :sid: '007'\n  :created_at: 2026-03-01 22:29:43.0 Z\n" +
        'submission_1002:\n  :submitters:\n  - :name: Bo Ng\n    :sid:\n  - :name: Cy Oz\n',
    },
    { 'Ada Lee': 'game.py=a', 'Bo Ng & Cy Oz': 'game.py=b' },
  ],
  'a Drive folder': [
    { 'Main - Ada Lee.java': 'm', 'Game - Ada Lee.java': 'g', 'game - Bo van Ng (1).py': 'b' },
    { 'Ada Lee': 'Game.java=g Main.java=m', 'Bo van Ng': 'game.py=b' },
  ],
  'names before a title': [
    { 'Ada - Bunco Game.py': 'a', 'Bo - Bunco Game.py': 'b' },
    { 'Ada - Bunco Game': 'Ada - Bunco Game.py=a', 'Bo - Bunco Game': 'Bo - Bunco Game.py=b' },
  ],
  'numbered copies with no platform': [
    { 'bunco.py': 'a', 'bunco (1).py': 'b', 'bunco(2).py': 'c' },
    { bunco: 'bunco.py=a', 'bunco (1)': 'bunco.py=b', 'bunco(2)': 'bunco.py=c' },
  ],
  "names that only look like Canvas's": [
    { 'hw_2026_1001_one.py': 'a', 'hw_2026_1002_two.py': 'b', 'hw_2026_0003_three.py': 'c' },
    {
      hw_2026_1001_one: 'hw_2026_1001_one.py=a',
      hw_2026_1002_two: 'hw_2026_1002_two.py=b',
      hw_2026_0003_three: 'hw_2026_0003_three.py=c',
    },
  ],
  'a folder with no work in it': [
    { 'aa/.gitkeep': '', 'bb/b.py': 'b' },
    { aa: '', bb: 'b.py=b' },
  ],
  "a student's own Version 1, beside later work": [
    { 'aa/Version 1/game.py': 'old', 'aa/game.py': 'new', 'bb.py': 'b' },
    { aa: 'game.py=new Version 1/game.py=old', bb: 'bb.py=b' },
  ],
  'a wrapper folder': [
    {
      'x.zip/aa.py': 'a',
      'x.zip/._aa.py': '',
      'x.zip/bb/b.py': 'b',
      'x.zip/cc.zip': zipOf({ 'c.py': 'c' }),
      '__MACOSX/x.zip/._bb': '',
    },
    { aa: 'aa.py=a', bb: 'b.py=b', cc: 'c.py=c' },
  ],
};

describe.each(Object.entries(DOWNLOADS))('%s', (_, [files, students]) => {
  test.each([asZip, asFolder])('gives each student their own latest files, %o', async (make) => {
    expect(await contentsOf(make(files))).toEqual(students);
  });
});

/** A plain name isn't flagged as UTF-8, so other bytes are put in its place afterwards. */
function withRawName(bytes) {
  const zip = Buffer.from(zipOf({ 'XXXXXX.py': 'a' }));
  for (let at; (at = zip.indexOf('XXXXXX')) >= 0;) Buffer.from(bytes).copy(zip, at);
  const path = join(scratchFolder(), 'class.zip');
  writeFileSync(path, zip);
  return path;
}

test.each([
  ['zip -r', Buffer.from('Renée'), 'Renée'],
  ['macOS', Buffer.from('José'.normalize('NFD')), 'José'],
  ['Windows', [0x4d, 0x81, 0x6c, 0x6c, 0x65, 0x72], 'Müller'],
])('an accent in a name survives a zip from %s', async (_, bytes, name) => {
  expect(Object.keys(await contentsOf(withRawName(bytes)))).toEqual([name]);
});

test.each([
  [['football_v1.py', 'football_latest.py'], 'football_latest.py'],
  [['football_v2.py', 'football_v10.py'], 'football_v10.py'],
  [['football_v1.py', 'football.py'], 'football.py'],
  [['football_old.py', 'golden_football.py'], 'golden_football.py'],
  [['FootballTest.py', 'my_football.py'], 'my_football.py'],
  [['hw-1.py', 'hw-2.py'], 'hw-2.py'],
])('of %j, %s is run, and the other is named', async (names, wanted) => {
  const { work } = await workAt(asFolder(Object.fromEntries(names.map((name) => [`aa/${name}`, 'print(1)']))));
  const { sources, notes } = await readSubmission(work[0], /football/);
  expect(sources[0].name).toBe(wanted);
  expect(notes).toEqual([`It was run from ${wanted}, and not from ${names.find((name) => name !== wanted)}.`]);
});

test('whatever is passed over is named', async () => {
  const folder = asFolder({
    '.hidden.py': '',
    'aa/Revision 1/game.py': '',
    'aa/Revision 2 - Late/game.py': '',
    'aa/Revision 2 - Late/game (1).py': 'open("words.txt")',
    'aa/Revision 2 - Late/words.txt': '',
    'aa/Revision 2 - Late/essay.pdf': '',
    'bb/Main.class': '',
  });
  const { work, notes } = await workAt(folder);
  expect(notes).toEqual(["Passed over as nobody's work: .hidden.py."]);
  expect(await listWork(work[0])).toMatchObject({
    isLate: true,
    notes: [
      'Revision 2 - Late was taken, and not Revision 1.',
      'game (1).py was taken as the latest copy, in place of game.py.',
    ],
  });
  expect((await readSubmission(work[0], /bunco/)).notes).toEqual(['Also handed in, and not checked: essay.pdf.']);
  await expect(readSubmission(work[1], /bunco/)).rejects.toThrow('Nothing was handed in but Main.class.');
});

test('a zip entry that points outside is skipped with a note', async () => {
  const { work, notes } = await workAt(
    asZip({ '../up.py': '', '/top.py': '', 'aa.zip': zipOf({ '..\\up.py': '', 'a.py': '' }), 'bb.py': '' }),
  );
  expect([work.map(({ student }) => student), notes.length]).toEqual([['aa', 'bb'], 2]);
  expect(await listWork(work[0])).toMatchObject({
    files: [{ name: 'a.py' }],
    notes: [expect.stringContaining('points outside')],
  });
});

test.each([
  ['zips in zips', [1, 2, 3].reduce((inner) => zipOf({ 'in.zip': inner }), zipOf({ 'a.py': '' })), 'too deep'],
  ['a huge file', zipOf({ 'a.py': Buffer.alloc(51 * 2 ** 20) }), 'too big'],
  ['a broken zip', 'PK and no more', 'is damaged'],
])("%s in one student's work is refused in a sentence", async (_, contents, words) => {
  const { work } = await workAt(asFolder({ 'aa.zip': contents }));
  await expect(listWork(work[0])).rejects.toThrow(words);
});

test('too many students are refused at once', async () => {
  const files = Object.fromEntries(Array.from({ length: 2001 }, (_, student) => [`${student}.py`, '']));
  await expect(workAt(asZip(files))).rejects.toThrow('at most 2,000 students');
});

test("a student's name makes a file name of its own, which leads nowhere else", () => {
  expect(feedbackNames(['../up', 'Aa', 'aa', 'CON', 'Zoë: "Z"', ''])).toEqual([
    '_up.html',
    'Aa.html',
    'aa (2).html',
    'CON_.html',
    'Zoë_ _Z_.html',
    '_.html',
  ]);
});
