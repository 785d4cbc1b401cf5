/** Who handed in what, in the forms that class downloads take. Nothing here runs a program. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { feedbackNames } from '../../main/check/reports/feedback';
import { listWork } from '../../main/check/intake/read-work';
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
