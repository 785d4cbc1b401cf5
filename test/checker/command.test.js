import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import papaparse from 'papaparse';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/project.js';
import { zipOf } from '../support/classes';
import { homeroom } from '../terminal/command';
import { BUNCO, changed, folderOf } from './programs';

const FAULTY = changed(BUNCO, 'points = 5', 'points = 6');

test('a broken rule comes with the marked output and the line to edit, the same every time', () => {
  const words = ['check', 'bunco', join(folderOf({ 'hw.py': FAULTY }), 'hw.py')];
  const { stdout, status } = homeroom(words);
  expect(status).toBe(3);
  expect(stdout).toMatch(/^hw: broken\. .* \d+ games played\.$/m);
  expect(stdout).toMatch(/^ {2}broken +mini-bunco .*worth 5 points, but the program gave 6\./m);
  expect(stdout).toMatch(/^ {4}> Round 1 rolled \[(\d), \1, \1\] for 6 points/m);
  expect(stdout).toContain('Look at hw.py, line 9, the line to edit');
  expect(stdout).not.toContain('\x1b');
  expect(homeroom(words).stdout).toBe(stdout);
});

test("a class is a table in order of name, and one student's trouble stops nobody else", () => {
  const folder = folderOf({ 's10.py': BUNCO, 's2/hw.py': FAULTY, 's3.txt': '', '.DS_Store': '' });
  const { stdout, status } = homeroom(['check', 'bunco', '--class', folder]);
  expect(stdout.match(/^s\d+ +\w+/gm).map((row) => row.split(/ +/))).toEqual([
    ['s2', 'broken'],
    ['s3', 'unsure'],
    ['s10', 'followed'],
  ]);
  expect(status).toBe(3);
});

test("a program's escape codes reach the terminal as text", () => {
  const folder = folderOf({ 'hw.py': changed(FAULTY, '"Round"', '"\\x1b]0;title\\x07\\x08Round"') });
  const { stdout } = homeroom(['check', 'bunco', folder]);
  expect(stdout).toContain('Round 1 rolled');
  expect(['\x1b', '\x07', '\x08'].filter((code) => stdout.includes(code))).toEqual([]);
});

test.each([
  [['bunco', 'no-such-folder'], 1],
  [['chess', 'test/students'], 2],
  [['bunco', 'test/students', '--rule', 'rounds=9'], 2],
])('check %j is refused in one sentence', (words, status) => {
  const result = homeroom(['check', ...words]);
  expect(result).toMatchObject({ status, stdout: '' });
  expect(result.stderr.trimEnd().split('\n')).toHaveLength(1);
});

test('playing a game loads none of the checker', () => {
  const spy = join(
    folderOf({
      'spy.cjs':
        "process.on('exit', () => console.log(Object.keys(require.cache).map((file) => fs.readFileSync(file, 'utf8')).some((code) => code.includes('homeroom_' + 'runner'))));\nconst fs = require('fs');",
    }),
    'spy.cjs',
  );
  const loadsChecker = (...words) =>
    execFileSync(process.execPath, ['-r', spy, COMMAND, ...words], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .at(-1);
  expect(loadsChecker('bunco', '--auto')).toBe('false');
  expect(loadsChecker('check', 'bunco', folderOf({ 'hw.py': BUNCO }))).toBe('true');
});

test("a class zip gives a mark sheet and a page each, in which students' words stay text", () => {
  const marked = changed(FAULTY, '"Round"', '"<script>Round"');
  const folder = folderOf({
    'class.zip': zipOf({ '=aa.py': `\ufeff${marked.replaceAll('\n', '\r\n')}`, 'bb.py': marked }),
  });
  const [csv, pages] = [join(folder, 'marks.csv'), join(folder, 'pages')];
  const { json } = homeroom([
    'check',
    'bunco',
    '--class',
    join(folder, 'class.zip'),
    '--json',
    '--csv',
    csv,
    '--feedback',
    pages,
  ]);
  expect(json[0].rules.map(({ why, line }) => [why, line])).toEqual(json[1].rules.map(({ why, line }) => [why, line]));

  const [first] = papaparse.parse(readFileSync(csv, 'utf8'), { header: true }).data;
  expect(first).toMatchObject({
    Student: "'=aa",
    dice: 'followed',
    'mini-bunco': 'broken',
    'First finding': expect.stringContaining('gave 6'),
  });
  const page = readFileSync(join(pages, 'bb.html'), 'utf8');
  expect(page).toContain('&#60;script&#62;Round 1');
  expect(page).not.toMatch(/<script|=aa/);
});
