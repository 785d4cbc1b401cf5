/** The checker against one start of Python for each game, and a large class against a small one. */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '../../scripts/lib/project.js';
import { temporaryFolder } from '../support/folders.js';
import { atLeast, atMost, interleaved, report, reportRatio } from './measure.js';
import { machinesPython } from './python.js';

const ROUNDS = 5;
const STARTS = 40;
const PROGRAMS = [
  { game: 'football', work: 'test/students/football/f01', imports: 'random, turtle', target: 20 },
  { game: 'bunco', work: 'test/students/bunco/b11', imports: 'random', target: 10 },
];

function timed(program, args) {
  const start = performance.now();
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });
  return { ...result, milliseconds: performance.now() - start };
}

async function benchProgram(python, { game, work, imports, target }) {
  const check = () => timed(process.execPath, [COMMAND, 'check', game, work, '--json', '--python', python]);
  const { games } = JSON.parse(check().stdout);
  const start = () => timed(python, ['-c', `import ${imports}`]);
  if (start().status !== 0) return console.log(`Skipped checking ${game}: this Python can't import ${imports}.`);
  const [checking, starting] = await interleaved(ROUNDS, [
    () => check().milliseconds,
    () => (Array.from({ length: STARTS }, start).reduce((total, one) => total + one.milliseconds, 0) / STARTS) * games,
  ]);
  const details = `${checking.toFixed(0)} against ${starting.toFixed(0)} ms, for ${games} games`;
  report(`Checking ${game}, against a start for each game`, starting / checking, '×', atLeast(target), details);
}

function checkClass(python, students) {
  const folder = temporaryFolder();
  for (let student = 0; student < students; student++) {
    cpSync(`test/students/bunco/${student % 2 ? 'b07' : 'b11'}`, join(folder, 'class', String(student)), {
      recursive: true,
    });
  }
  const [spy, peak] = [join(folder, 'spy.cjs'), join(folder, 'peak')];
  writeFileSync(
    spy,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  const { milliseconds } = timed(process.execPath, [
    '-r',
    spy,
    COMMAND,
    'check',
    'bunco',
    '--class',
    join(folder, 'class'),
    '--json',
    '--python',
    python,
  ]);
  const megabytes = Number(readFileSync(peak, 'utf8')) / 1024;
  rmSync(folder, { recursive: true });
  return { seconds: milliseconds / 1000, megabytes };
}

export async function benchCheck() {
  const python = machinesPython();
  if (!python) return console.log('Skipped check: it needs Python.');
  for (const program of PROGRAMS) await benchProgram(python, program);

  const [small, large] = [30, 300].map((students) => checkClass(python, students));
  reportRatio('A class of 300, against one of 30', large.seconds, small.seconds, 's', atMost(11));
  reportRatio('Its peak memory', large.megabytes, small.megabytes, 'MB', atMost(1.25));
}
