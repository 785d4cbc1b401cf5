/** The runners: errors in plain words, the guards, and work that can't be run. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { BUNCO, changed, check, example, inJava } from './programs';

test.each([
  ['a misspelled name', changed(BUNCO, 'total += points', 'total += pionts'), 12, 'spelled differently'],
  ['a missing colon', changed(BUNCO, 'while True:', 'while True'), 4, 'missing colon'],
  ['a missing semicolon', { 'Main.java': inJava('int total = 0') }, 2, 'semicolon'],
  ['an index past the end', { 'Main.java': inJava('int[] dice = new int[3];\ndice[3] = 1;') }, 3, 'past the end'],
])('%s gives its line and a plain cause', (_, work, line, cause) => {
  const report = check('bunco', work);
  expect(report.broken).toEqual(['runs']);
  expect(report.rule.runs).toMatchObject({ line, why: expect.stringContaining(cause) });
});

test('the nextLine after nextInt trap is named, at the nextLine', () => {
  const [name] = readdirSync('test/students/rap/r05');
  const source = example(`rap/r05/${name}`);
  const { why, line } = check('rap', { [name]: source }).rule.questions;
  expect(why).toContain('nextLine after nextInt');
  expect(source.split('\n')[line - 1]).toContain('nextLine()');
});

test.each([
  ['prints for ever', 'while True:\n    print("roll")\n'],
  [
    'spins in silence, and catches everything',
    'while True:\n    try:\n        pass\n    except BaseException:\n        pass\n',
  ],
  ['spins in Java', { 'Main.java': inJava('int roll = 1;\nwhile (roll > 0) roll = 2;') }],
])('a program that %s breaks ends', (_, work) => {
  expect(check('bunco', work).broken).toEqual(['ends']);
});

test.each([
  ['writes a file', (path) => `open(${path}, "w").write("x")`],
  ['starts a program', (path) => `import subprocess\nsubprocess.run(["touch", ${path}])`],
  ['writes a file in Java', (path) => ({ 'Main.java': inJava(`new java.io.FileWriter(${path}).close();`) })],
  ['starts a program in Java', (path) => ({ 'Main.java': inJava(`new ProcessBuilder("touch", ${path}).start();`) })],
  ['makes a socket', () => 'import socket\nsocket.socket()'],
])('a program that %s is stopped first, and is unsure', (_, programFor) => {
  const target = join(scratchFolder(), 'left-behind');
  const report = check('bunco', programFor(JSON.stringify(target)));
  expect(report).toMatchObject({ verdict: 'unsure', status: 4 });
  expect(report.rule.runs.why).toContain('It was stopped when it tried to');
  expect(existsSync(target)).toBe(false);
});

test("clearing the screen, sleeping and a high-score file are harmless, and the student's folder isn't touched", () => {
  const report = check(
    'bunco',
    `import os, time\nos.system("cls")\ntime.sleep(60)\nopen("best.txt", "w").close()\n${BUNCO}`,
  );
  expect(report.verdict).toBe('followed');
  expect(readdirSync(report.folder)).toEqual(['game.py']);
});

test("a file named like a library, and a project's other assignments, don't get in the way", () => {
  const work = { 'json.py': 'raise SystemExit', 'week1/hello.py': 'print("Hello")', 'week5/bunco.py': BUNCO };
  expect(check('bunco', work).verdict).toBe('followed');
});

test.each([
  [{ 'game.js': 'let total = 0;' }, [], 'written in JavaScript'],
  [{ 'essay.docx': '' }, [], 'only essay.docx'],
  [{ 'hw.ipynb': '{' }, [], 'notebook hw.ipynb is damaged'],
  [{}, [], 'Nothing was handed in'],
  [{ 'game.py': BUNCO }, ['--python', 'no-such-python'], 'give its path with --python'],
  [{ 'Main.java': inJava('') }, ['--java', 'no-such-java'], 'give its path with --java'],
  [{ 'game.py': 'import pygame_of_my_own' }, [], 'needs the module pygame_of_my_own'],
])("work that can't be run is unsure, and says why: %j %j", (work, flags, why) => {
  const report = check('bunco', work, ...flags);
  expect(report).toMatchObject({ verdict: 'unsure', status: 4 });
  expect(report.rule.runs.why).toContain(why);
  expect(report.rules).toHaveLength(10);
});

const notebookOf = (...cells) =>
  JSON.stringify({ cells: cells.map(([cell_type, source]) => ({ cell_type, source: source.split(/(?<=\n)/) })) });
const waitingFor = (clock) => `import time, datetime\nend = ${clock} + 60\nwhile ${clock} < end: pass\n${BUNCO}`;

test.each([
  [
    'a notebook',
    { 'hw.ipynb': notebookOf(['markdown', '# Bunco!'], ['code', '!pip install x\n%time'], ['code', BUNCO]) },
  ],
  ['a .pyw file', { 'hw.pyw': BUNCO }],
  [
    'colorama',
    `from colorama import Fore, init\ninit(autoreset=True)\n${changed(BUNCO, '"Round"', 'Fore.RED + "Round"')}`,
  ],
  [
    'termcolor',
    `from termcolor import colored\n${changed(BUNCO, '"Round"', 'colored("Round", "red", "on_blue", ["bold"])')}`,
  ],
  ['a wait for perf_counter', waitingFor('time.perf_counter()')],
  ['a wait for monotonic', waitingFor('time.monotonic()')],
  ['a wait for datetime', waitingFor('datetime.datetime.now().timestamp()')],
  [
    'a helper named like a library',
    {
      'game.py': 'import statistics\nstatistics.play()',
      'statistics.py': `def play():\n${BUNCO.replace(/^(?=.)/gm, '    ')}`,
    },
  ],
  ['a file that must not be there yet', `open("best.txt", "x").close()\n${BUNCO}`],
])('%s is run like any other work', (_, work) => {
  expect(check('bunco', work).verdict).toBe('followed');
});
