/** The Write screen in the window and in the page, beside the machine's own Python where that can do the same. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { PAGE } from '../../scripts/lib/project.js';
import { findChromium } from '../../scripts/lib/runtimes.js';
import { temporaryFolder } from '../support/folders.js';
import { launchWindow } from '../support/launch.js';
import { playerAt } from '../support/player.js';
import { atMost, interleaved, percentile, report } from './measure.js';
import { machinesPython } from './python.js';

const ROUNDS = 5;
const QUESTIONS = 50;
/** Time to read the last result, in which the next Python starts. */
const BETWEEN_RUNS = 2000;

const example = (path) => readFileSync(`test/students/${path}`, 'utf8');
/** One game has too few questions, so it is played over and over in one program. */
const repeated = (source) =>
  `for _game in range(${QUESTIONS}):\n    exec(${JSON.stringify(source)}, {'__name__': '__main__'})\n`;

const RUNS = [
  { name: 'Bunco', game: 'bunco', source: repeated(example('bunco/b03/dice_art.py')), answer: '', isPlain: true },
  { name: 'turtle football', game: 'football', source: repeated(example('football/f17/lab_football.py')), answer: 'r' },
];
const CHECKS = [
  { name: 'correct', game: 'football', source: example('football/f13/drive.py'), target: 1000 },
  { name: 'faulty', game: 'football', source: example('football/f09/college_ot.py'), target: 2000 },
];

/** Runs in the view. It times a request until the frame after the snapshot that shows what was waited for. */
function installTimer() {
  let [latest, onSnapshot] = [];
  window.arcade.onSnapshot(({ write }) => {
    latest = write;
    onSnapshot?.();
  });
  window.timeRequest = async (name, argument) => {
    const [before, began] = [latest, performance.now()];
    let hasBegun = false;
    const isDone = {
      runProgram: ({ run }) => run && run.id !== before.run?.id && (run.lines.length > 0 || run.picture),
      answerProgram: ({ run }) => run.answers > before.run.answers && run.state !== 'working',
      checkProgram: ({ isChecking, results }) => !isChecking && results && hasBegun,
    }[name];
    void window.arcade.request(name, argument);
    await new Promise((resolve) => {
      onSnapshot = () => {
        hasBegun ||= latest.isChecking;
        if (isDone(latest)) resolve();
      };
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (latest.run?.ending?.isTrouble) throw new Error(latest.run.ending.text);
    return performance.now() - began;
  };
}

/** Runs in the view. Each key is timed from its own time stamp to the end of the next frame. */
function timeKeys() {
  const times = [];
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp))),
  );
  return times;
}

const PLATFORMS = {
  async window() {
    const folder = temporaryFolder();
    const { app, page } = await launchWindow(folder);
    return { page, close: () => app.close().then(() => rmSync(folder, { recursive: true, maxRetries: 5 })) };
  },

  async page() {
    const browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage();
    await page.goto(pathToFileURL(PAGE).href);
    return { page, close: () => browser.close() };
  },
};

/** Starts the app afresh, and gives `use` the program typed into Write. */
async function withProgram(platform, { game, source }, use) {
  const { page, close } = await PLATFORMS[platform]();
  try {
    const { request } = playerAt(page);
    await page.getByRole('main').waitFor();
    await page.evaluate(installTimer);
    await request('changeSettings', { speed: 'none' });
    await request('write', { game });
    const editor = page.getByRole('textbox', { name: 'Your program' });
    await editor.fill(source);
    const time = (name, argument) => page.evaluate((message) => window.timeRequest(...message), [name, argument]);
    const timeAgain = async (name) => {
      await page.waitForTimeout(BETWEEN_RUNS);
      await editor.press('ControlOrMeta+End');
      await page.keyboard.type('\n# again');
      return time(name);
    };
    return await use({ page, time, timeAgain });
  } finally {
    await close();
  }
}

async function timeOwnPython(python, { source, answer }) {
  const began = performance.now();
  const child = spawn(python, ['-u', '-c', source]);
  await once(child.stdout, 'data');
  const start = performance.now() - began;
  await new Promise((resolve) => setTimeout(resolve, 100));
  const asked = performance.now();
  child.stdin.write(`${answer}\n`);
  await once(child.stdout, 'data');
  const reply = performance.now() - asked;
  child.kill();
  return { start, reply };
}

async function benchRun(platform, program, python) {
  const own = python && program.isPlain ? await timeOwnPython(python, program) : undefined;
  const beside = (part) => (own ? `the machine's own Python: ${own[part].toFixed(1)} ms` : '');
  const label = (what) => `${platform}, ${program.name}: ${what}`;
  await withProgram(platform, program, async ({ time, timeAgain }) => {
    report(label('first Run'), await time('runProgram'), ' ms', atMost(3000), beside('start'));
    const [later] = await interleaved(ROUNDS, [() => timeAgain('runProgram')]);
    report(label('a later Run'), later, ' ms', atMost(300), beside('start'));
    const replies = [];
    while (replies.length < QUESTIONS + 2) replies.push(await time('answerProgram', program.answer));
    report(label('the first replies'), percentile(replies.slice(0, 5), 0.5), ' ms', atMost(100), beside('reply'));
    report(label('the 50th reply'), percentile(replies.slice(-5), 0.5), ' ms', atMost(100), beside('reply'));
  });
}

async function benchSecondCheck(platform, program) {
  await withProgram(platform, program, async ({ page, time, timeAgain }) => {
    const keys = await page.evaluateHandle(timeKeys);
    let isChecked = false;
    const first = time('checkProgram').then(() => (isChecked = true));
    while (!isChecked) await page.keyboard.type(' ', { delay: 100 });
    await first;
    const slowKey = percentile(await keys.jsonValue(), 0.95);
    report(`${platform}: a key while checking, 95th percentile`, slowKey, ' ms');
    const [later] = await interleaved(ROUNDS, [() => timeAgain('checkProgram')]);
    report(`${platform}: a second check, ${program.name}`, later, ' ms', atMost(program.target));
  });
}

const platforms = () => (findChromium() ? ['window', 'page'] : ['window']);

export async function benchRunning() {
  const python = machinesPython();
  for (const platform of platforms()) for (const program of RUNS) await benchRun(platform, program, python);
}

export async function benchRechecking() {
  for (const platform of platforms()) for (const program of CHECKS) await benchSecondCheck(platform, program);
}
