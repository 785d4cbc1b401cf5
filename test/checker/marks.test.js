/** The command, from a download to the files that go back, and what it will never write over. */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipOf } from '../support/classes';
import { homeroom } from '../terminal/command';
import { BUNCO, changed, check, folderOf } from './programs';

const FAULTY = changed(BUNCO, 'points = 5', 'points = 6');
const worksheet = (ada = ',10.00,-,', bo = ',10.00,-,') =>
  `\ufeffIdentifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\n"Participant 11","Ada Lee",${ada}\n"Participant 12","Bo Ng",${bo}\n"Participant 13","Cy Oz",,10.00,-,\n`;

/** Words that start with @ are paths in a folder that holds `files`. */
function commandIn(files) {
  const folder = folderOf(files);
  const at = (name) => join(folder, name);
  const run = (line) =>
    homeroom(['check', 'bunco', ...line.split(' ').map((word) => word.replace(/^@(.*)/, (_, name) => at(name)))]);
  return { at, run, read: (name) => readFileSync(at(name), 'utf8') };
}

test("Moodle's download and worksheet give a filled worksheet and a zip to upload, and can be run again", () => {
  const { at, run, read } = commandIn({
    'class.zip': zipOf({
      'Ada Lee_11_assignsubmission_file/a.py': FAULTY,
      'Bo Ng_12_assignsubmission_file/b.py': `# Mine\n${FAULTY}`,
      'Cy Oz_13_assignsubmission_file/essay.pdf': '',
    }),
    'rubric.csv': 'Rule,Points\ndice,7.5\nmini-bunco,2.5\n',
    'sheet.csv': worksheet(),
  });
  const line =
    '--class @class.zip --json --rubric @rubric.csv --gradebook @sheet.csv --marks @out.csv --return @back.zip --csv @all.csv --feedback @pages';
  expect(run(line).status).toBe(3);
  const { json, stderr, status } = run(line);
  expect(status).toBe(3);
  expect(json).toMatchObject([
    { student: 'Ada Lee', id: '11', late: false, sameAs: ['Bo Ng'], mark: 7.5, outOf: 10 },
    { student: 'Bo Ng', sameAs: ['Ada Lee'] },
    { student: 'Cy Oz', sameAs: [], mark: null, outOf: 10 },
  ]);
  expect(stderr).toContain('No mark yet: Cy Oz.');
  const filled = '7.5,10.00,-,COMMENT';
  expect(read('out.csv').replace(/"Mark: 7.5 of 10.<br>mini-bunco: broken.*"/g, 'COMMENT')).toBe(
    worksheet(filled, filled),
  );
  const page = strFromU8(unzipSync(readFileSync(at('back.zip')))['Ada Lee_11_assignsubmission_file/feedback.html']);
  expect(page).toMatch(/Mark: 7.5 of 10.*0 of 2.5/s);
  expect(page).not.toContain('Bo Ng');
});

test('a rule that is skipped is out of the report, the verdict and the rubric', () => {
  const rubric = join(folderOf({ 'r.csv': 'Rule,Points\ndice,3\nmini-bunco,2' }), 'r.csv');
  const whole = check('bunco', FAULTY);
  const others = whole.rules.filter(({ verdict }) => verdict !== 'followed').flatMap(({ rule }) => ['--skip', rule]);
  const report = check('bunco', FAULTY, '--rubric', rubric, '--skip', 'Mini Bunco', ...others);
  expect(whole.broken).toEqual(['mini-bunco']);
  expect(report).toMatchObject({ status: 0, verdict: 'followed', mark: 3, outOf: 3 });
  expect(report.rule).not.toHaveProperty('mini-bunco');
});

const FILES = {
  'c1/aa.js': 'mine',
  'c1/bb.js': 'mine too',
  'c2/aa.js': 'theirs',
  'c.zip': zipOf({ 'aa.js': '', 'bb.js': '' }),
  'g.csv': 'Name,Quiz,Test\naa,1,\n',
  'who.csv': 'A,B\naa,\n',
  'own/aa.html': 'my page',
};

test.each([
  ['--csv @c1/aa.js @c1/bb.js', 1, "isn't a mark sheet"],
  ['--class @c.zip --csv @c.zip', 1, "one of this check's inputs"],
  ['--class @c1 --return @c.zip', 1, "isn't a zip of feedback"],
  ['--class @c1 --feedback @own', 1, "isn't this check's page"],
  ['--class @c1 --csv @new --return @c1/../new', 1, 'two results'],
  ['--class @c1 --gradebook @g.csv --column Test --marks @g.csv', 1, "one of this check's inputs"],
  ['--class @c1 --gradebook @g.csv --column Test --marks @who.csv', 1, "isn't this gradebook with marks"],
  ['--class @c1 --gradebook @g.csv --marks @new', 1, 'takes the marks: "Quiz" or "Test"'],
  ['--class @c1 --gradebook @g.csv --marks @new --column Tset', 1, 'has no column "Tset"'],
  ['--class @c1 --gradebook @who.csv --marks @new', 1, '--name-column'],
  ['--class @c1 --gradebook @who.csv --marks @new --name-column B', 1, 'Nobody in this class was matched'],
  ['--class @c1 --rubric @g.csv', 1, 'is no rubric'],
  ['--class @c1 --gradebook @g.csv', 2, 'give both'],
  ['--class @c1 --skip field', 2, 'no rule called "field"'],
])('%s is refused before the check starts', (line, status, words) => {
  const { at, run } = commandIn(FILES);
  const result = run(line);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
  expect(result.stderr.trimEnd().split('\n')).toHaveLength(1);
  for (const [name, contents] of Object.entries(FILES)) expect(readFileSync(at(name))).toEqual(Buffer.from(contents));
});

test("a second class's feedback never replaces a namesake's, even from the same path", () => {
  const { at, run, read } = commandIn(FILES);
  writeFileSync(at('c.zip'), zipOf({ 'aa.js': '', 'bb.js': '', 'cc.js': '' }));
  expect(run('--class @c.zip --feedback @pages').status).toBe(4);
  const page = read('pages/aa.html');
  copyFileSync(at('c.zip'), at('other.zip'));
  writeFileSync(at('c.zip'), zipOf({ 'aa.pdf': '', 'xx.js': '', 'yy.js': '' }));
  for (const path of ['@c2', '@other.zip', '@c.zip']) expect(run(`--class ${path} --feedback @pages`).status).toBe(1);
  expect(read('pages/aa.html')).toBe(page);
});
