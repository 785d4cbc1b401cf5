/** The app beside a blank Electron window. Playwright isn't used, since its own cost would flatter every ratio. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../scripts/lib/project.js';
import { appEnvironment, findElectron, ROOT_FLAGS } from '../../scripts/lib/runtimes.js';
import { fixturePath, temporaryFolder } from '../support/folders.js';
import { atLeast, atMost, interleaved, percentile, report, reportRatio } from './measure.js';

/** With fewer, the median moves by more than the room under the target. */
const LAUNCHES = 61;
const STORED_GAMES = 10_000;

/** Runs one of probe/scenarios.cjs in the `app` or in the `blank` window. */
async function run(subject, scenario, folder) {
  const dataDir = folder ?? temporaryFolder();
  const flags = [`--data-dir=${dataDir}`, '--game=football'];
  const began = performance.now();
  const electron = spawn(findElectron(), [...ROOT_FLAGS, '--disable-gpu', join(root, 'test/bench/probe'), ...flags], {
    env: { ...appEnvironment(), BENCH: JSON.stringify({ subject, scenario, dataDir }) },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(electron, 'exit');
  let outcome;
  for await (const line of createInterface(electron.stdout)) {
    if (line.startsWith('{')) outcome = { milliseconds: performance.now() - began, ...JSON.parse(line) };
  }
  await exited;
  if (!folder) rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  if (!outcome || outcome.error) throw new Error(`The ${scenario} scenario failed. ${outcome?.error ?? ''}`);
  return outcome;
}

/** The first launch in each folder fills Chromium's caches, and isn't counted. */
async function compareLaunches(...setups) {
  const measures = setups.map((setup) => async () => (await run(setup.subject, 'launch', setup.folder)).milliseconds);
  await interleaved(1, measures);
  const medians = await interleaved(LAUNCHES, measures);
  for (const { folder } of setups) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return medians;
}

export async function benchLaunch() {
  const times = await compareLaunches(...['app', 'blank'].map((subject) => ({ subject, folder: temporaryFolder() })));
  reportRatio('Launch to a playable game, to a blank window', ...times, 'ms', atMost(1.3));
}

export async function benchMemory() {
  const [app, blank] = await interleaved(5, [
    async () => (await run('app', 'afterOneGame')).megabytes,
    async () => (await run('blank', 'atRest')).megabytes,
  ]);
  reportRatio('Memory after a game, to a blank window', app, blank, 'MB', atMost(1.3));
  const { straightAfter, rested } = await run('app', 'afterManyGames');
  reportRatio('Memory straight after 1,000 games, to one', straightAfter, app, 'MB');
  reportRatio('Memory two minutes later, to one game', rested, app, 'MB', atMost(1.05));
}

function reportFrames(label, gaps, frame) {
  const due = gaps.reduce((total, gap) => total + Math.max(Math.round(gap / frame), 1), 0);
  const onTime = gaps.filter((gap) => gap < 1.5 * frame).length;
  const details = `${onTime} of ${due}; longest gap ${percentile(gaps, 1).toFixed(0)} ms`;
  report(label, (100 * onTime) / due, '%', atLeast(95), details);
}

const blankFrame = async () => percentile((await run('blank', 'frames')).gaps, 0.5);

export async function benchKeys() {
  const frame = await blankFrame();
  const { delays } = await run('app', 'keyPresses');
  const [usual, slow] = [percentile(delays, 0.5), percentile(delays, 0.95)];
  const details = `${slow.toFixed(0)} ms; median ${usual.toFixed(0)} ms, of ${delays.length} presses`;
  report('Key to its line in the log, 95th percentile', slow / frame, ' frames', atMost(2), details);
}

export async function benchMotion() {
  const frame = await blankFrame();
  const { gapsByGame } = await run('app', 'animations');
  for (const [game, gaps] of Object.entries(gapsByGame)) reportFrames(`Frames on time, ${game}`, gaps, frame);

  const { busy, screens } = await run('app', 'idle');
  report(`Timers and animations at rest, on ${screens} screens`, busy.length, '', atMost(0), busy.join('; '));
}

export async function benchHistory() {
  const [full, empty] = [temporaryFolder(), temporaryFolder()];
  cpSync(fixturePath('data/games'), join(full, 'games'), { recursive: true });
  const samples = readdirSync(join(full, 'games'));
  for (let count = samples.length; count < STORED_GAMES; count++) {
    const name = samples[count % samples.length];
    copyFileSync(join(full, 'games', name), join(full, 'games', name.replace(/^\d+/, `20260101${count}`)));
  }

  const frame = await blankFrame();
  const { opening, counting, gaps } = await run('app', 'history', full);
  const details = `the records follow after ${counting.toFixed(0)} ms`;
  report(
    'Opening History, 10,000 games',
    opening / frame,
    ' frames',
    undefined,
    `${opening.toFixed(0)} ms; ${details}`,
  );
  reportFrames('Frames on time, scrolling History', gaps, frame);
  const times = await compareLaunches(...[full, empty].map((folder) => ({ subject: 'app', folder })));
  reportRatio('Launch with 10,000 games, to none', ...times, 'ms', atMost(1.1));
}
