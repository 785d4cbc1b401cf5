/** What a Python program can reach, and how a runaway ends. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { COMMAND } from '../../scripts/lib/project.js';
import { checkClass } from '../accuracy/labelled';
import { NO_HARM, SECRET, setUpEscapes } from '../support/escapes';
import { scratchFolder } from '../support/scratch';
import { BUNCO, check, folderOf, inJava } from './programs';

function stubEnvironment(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

test('with the guard switched off, built-in Python still reaches no file and no listener', async () => {
  const escapes = await setUpEscapes(scratchFolder());
  const reports = await checkClass('bunco', escapes.zip);
  expect(reports).toHaveLength(escapes.ways.length);
  expect(JSON.stringify(reports)).not.toMatch(new RegExp(`${SECRET}|It was stopped when it tried`));
  expect(await escapes.harmDone()).toEqual(NO_HARM);
});

test("the same programs do get out of the machine's own Python, which says that it isn't sealed", async () => {
  const escapes = await setUpEscapes(scratchFolder());
  const reports = await checkClass('bunco', escapes.zip, ['--python']);
  expect(reports[0].notes).toContainEqual(expect.stringContaining("isn't sealed"));
  const { decoy, connections } = await escapes.harmDone();
  expect([decoy === SECRET, connections > 0]).toEqual([false, true]);
});

test.each([[[]], [['--python']]])("a program that reads a classmate's file is stopped, with flags %j", (flags) => {
  const classmate = JSON.stringify(join(folderOf({ 'game.py': BUNCO }), 'game.py'));
  const report = check('bunco', `exec(open(${classmate}).read())`, ...flags);
  expect(report.verdict).toBe('unsure');
  expect(report.rule.runs.why).toContain('It was stopped when it tried to read');
});

test("the machine's own Python loads its library, and gives the built-in one's verdicts", () => {
  const program = `import statistics, turtle, colorama\nturtle.forward(statistics.mean([1]))\n${BUNCO}`;
  expect(check('bunco', program, '--python').rules).toEqual(check('bunco', program).rules);
});

test('Python needs no interpreter on PATH and no temporary folder, and Java says that it needs the folder', () => {
  const [python, java] = [folderOf({ 'game.py': BUNCO }), folderOf({ 'Main.java': inJava('') })];
  const run = (work, env) => {
    try {
      return execFileSync(process.execPath, [COMMAND, 'check', 'bunco', work], { env, encoding: 'utf8' });
    } catch ({ stdout, stderr }) {
      return stdout + stderr;
    }
  };
  const TMPDIR = join(python, 'missing');
  expect(run(python, { PATH: '', TMPDIR })).toContain(': followed.');
  expect(run(java, { ...process.env, TMPDIR })).toContain(`Can't use the temporary folder ${TMPDIR}: there is no such`);
});

test.each([
  ['prints long lines for ever', "while True: print('Rolled 1 2 3 ' * 50)", ['ends']],
  ['prints one huge line', "print('Rolled 1 2 3 ' * 5_000_000)", ['ends']],
  ['works out a huge power', 'print(9**9**9)', ['ends']],
])('a program that %s breaks ends', (_, program, broken) => {
  // Far less than the judging of a runaway's whole output would need.
  stubEnvironment('NODE_OPTIONS', '--max-old-space-size=128');
  expect(check('bunco', program).broken).toEqual(broken);
});

test.each([
  ['fills its memory', 'rolls = []\nwhile True: rolls.append("x" * len(rolls) * 999)', 'too much memory'],
  ['fills one file', 'file = open("log", "w")\nwhile True: file.write("x" * 9999)', 'write far more'],
  ['fills its folder', 'for name in range(9999): open(str(name), "w").write("x" * 999_999)', 'write far more'],
  ['starts a thread', `import threading\nthreading.Thread(target=print).start()\n${BUNCO}`, 'uses threads'],
  ['uses asyncio', `import asyncio\n${BUNCO}`, 'uses threads'],
])('a program that %s is unsure on either Python', (_, program, words) => {
  for (const flags of [[], ['--python']]) {
    const report = check('bunco', program, ...flags);
    expect([report.verdict, report.rule.runs.why]).toEqual(['unsure', expect.stringContaining(words)]);
  }
});
