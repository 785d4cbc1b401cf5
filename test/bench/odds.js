/** The simulator beside a C loop, and the solver. */
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { COMMAND, root } from '../../scripts/lib/project.js';
import { temporaryFolder } from '../support/folders.js';
import { atLeast, atMost, interleaved, report, reportRatio } from './measure.js';

const ROUNDS = 5;
const GAMES = 1e8;
/** The C loop always passes. */
const STRATEGIES = { football: ['--strategy=pass'], bunco: [] };

const FOOTBALL = { start: 25, downs: 4, distance: 10, runMin: -3, runMax: 8, passChance: 50, passMin: 3, passMax: 15 };
const BUNCO = { rounds: 6, buncoPoints: 21, miniPoints: 5, roundCap: 0 };
const LARGEST = { start: 99, downs: 6, distance: 30, runMin: -10, runMax: 40, passMin: 1, passMax: 40 };
const SOLVES = [
  ['Football, default rules', 'football', FOOTBALL, 50],
  ['Bunco, default rules', 'bunco', BUNCO, 50],
  ['Football, largest rules', 'football', { ...FOOTBALL, ...LARGEST }, 3000],
  ['Bunco, largest awards', 'bunco', { ...BUNCO, buncoPoints: 100, miniPoints: 99 }, 3000],
  ['Bunco, largest cap', 'bunco', { ...BUNCO, buncoPoints: 100, miniPoints: 50, roundCap: 100 }, 3000],
];

/** Whole processes are timed, so Node's start and the compiling of the rules count against the simulator. */
function milliseconds(program, args) {
  const began = performance.now();
  execFileSync(program, args);
  return performance.now() - began;
}

const simulation = (game, games, threads) => [
  COMMAND,
  ...['simulate', game, `--games=${games}`, `--threads=${threads}`, ...STRATEGIES[game]],
];

function peakMegabytes(games) {
  const atExit = "process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  const args = [`--import=data:text/javascript,${atExit}`, ...simulation('football', games, 2)];
  return Number(execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n').at(-1)) / 1024;
}

/** In a new worker, as in the app, so nothing is warmed up or remembered. */
async function solveMilliseconds(game, rules) {
  const began = performance.now();
  const worker = new Worker(join(root, 'dist/app/odds-worker.cjs'));
  await once(worker, 'online');
  const started = performance.now();
  worker.postMessage({ name: 'solve', argument: { game, rules } });
  await once(worker, 'message');
  const solve = performance.now() - started;
  await worker.terminate();
  return { start: started - began, solve };
}

export async function benchOdds() {
  const folder = temporaryFolder();
  const baseline = join(folder, 'baseline');
  const hasBaseline = spawnSync('cc', ['-O2', join(root, 'test/bench/baseline.c'), '-o', baseline]).status === 0;
  if (!hasBaseline) console.log('Skipped the C loop: there is no compiler called cc.');

  for (const game of Object.keys(STRATEGIES)) {
    const [one, two, inC] = await interleaved(ROUNDS, [
      ...[1, 2].map((threads) => () => milliseconds(process.execPath, simulation(game, GAMES, threads))),
      ...(hasBaseline ? [() => milliseconds(baseline, [game, String(GAMES)])] : []),
    ]);
    if (inC)
      reportRatio(`Simulating ${game}, one thread, to the C loop`, GAMES / one, GAMES / inC, 'games/ms', atLeast(1));
    reportRatio(`Simulating ${game}, two threads, to one`, GAMES / two, GAMES / one, 'games/ms', atLeast(1.7));
  }
  rmSync(folder, { recursive: true });
  reportRatio('Peak memory at 1e9 games, to 1e6', peakMegabytes(1e9), peakMegabytes(1e6), 'MB', atMost(1.1));

  for (const [label, game, rules, limit] of SOLVES) {
    const [solve, start] = await interleaved(
      ROUNDS,
      ['solve', 'start'].map((part) => async () => (await solveMilliseconds(game, rules))[part]),
    );
    report(`Solving ${label}`, solve, ' ms', atMost(limit), `${(solve / start).toFixed(1)}× starting a worker`);
  }
}
