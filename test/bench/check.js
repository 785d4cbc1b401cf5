/** Classes of different programs, beside the build that BASELINE_COMMAND names, and a large class against a small one. */
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { zipSync } from 'fflate';
import { COMMAND, PAGE } from '../../scripts/lib/project.js';
import { findChromium } from '../../scripts/lib/runtimes.js';
import { temporaryFolder } from '../support/folders.js';
import { atMost, interleaved, report, reportRatio } from './measure.js';

/** For one program. A class takes long enough to be timed once. */
const ROUNDS = 3;
const GAMES = ['bunco', 'football', 'rap'];
const FOLDERS = ['test/students', 'test/students/harder'];

const examples = (game, extension) =>
  FOLDERS.flatMap((folder) => readdirSync(join(folder, game)).map((id) => join(folder, game, id))).filter((path) =>
    readdirSync(path, { recursive: true }).some((name) => name.endsWith(extension)),
  );

function classOf(scratch, name, programs) {
  programs.forEach((path, student) => cpSync(path, join(scratch, name, `s${student}`), { recursive: true }));
  return join(scratch, name);
}

function timed(args) {
  const start = performance.now();
  spawnSync(process.execPath, [...args, '--json'], { maxBuffer: Infinity });
  return performance.now() - start;
}

/** `checks` are the arguments of one or more checks, whose times are added. */
async function compare(label, checks, target, rounds = 1) {
  const commands = [COMMAND, process.env.BASELINE_COMMAND].filter(Boolean);
  const all = (command) => () => checks.reduce((total, words) => total + timed([command, 'check', ...words]), 0);
  const [ours, theirs] = await interleaved(rounds, commands.map(all));
  if (theirs) reportRatio(label, ours, theirs, 'ms', target);
  else report(label, ours, ' ms');
}

function checkCrowd(scratch, students) {
  const programs = examples('bunco', '.py');
  const folder = classOf(
    scratch,
    `crowd-${students}`,
    Array.from({ length: students }, (_, at) => programs[at % programs.length]),
  );
  const [spy, peak] = [join(scratch, 'spy.cjs'), join(scratch, 'peak')];
  const record = `require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(spy, `process.on('exit', () => ${record});`);
  const seconds = timed(['-r', spy, COMMAND, 'check', 'bunco', '--class', folder]) / 1000;
  return { seconds, megabytes: Number(readFileSync(peak, 'utf8')) / 1024 };
}

async function benchInPage(folder) {
  const executablePath = findChromium();
  if (!executablePath) return console.log('Skipped checking in the page: it needs Chrome or Chromium.');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.py'));
  const zip = zipSync(Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name))])));
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto(pathToFileURL(PAGE).href);
  await button('Check').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Check a class zip').click()]);
  await chooser.setFiles({ name: 'class.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await button('Run').click();
  const start = performance.now();
  await button('Check again').waitFor({ timeout: 0 });
  report(`${readdirSync(folder).length} Bunco programs in the page`, performance.now() - start, ' ms');
  await browser.close();
}

export async function benchCheck() {
  const scratch = temporaryFolder();
  // The examples of rap are all in Java.
  for (const game of ['bunco', 'football']) {
    const programs = examples(game, '.py');
    const check = [game, '--class', classOf(scratch, game, programs)];
    await compare(`${programs.length} ${game} programs in Python`, [check], atMost(0.5));
  }
  const inJava = GAMES.map((game) => [game, '--class', classOf(scratch, `${game}-java`, examples(game, '.java'))]);
  await compare(`${GAMES.flatMap((game) => examples(game, '.java')).length} programs in Java`, inJava, atMost(1.5));
  for (const [game, id] of [
    ['bunco', 'b11'],
    ['bunco', 'b07'],
    ['football', 'f01'],
    ['football', 'f09'],
  ])
    await compare(`One program, ${id}`, [[game, join(FOLDERS[0], game, id)]], atMost(1), ROUNDS);
  await benchInPage(join(scratch, 'bunco'));

  const [small, large] = [30, 300].map((students) => checkCrowd(scratch, students));
  reportRatio('A class of 300, against one of 30', large.seconds, small.seconds, 's', atMost(11));
  reportRatio('Its peak memory', large.megabytes, small.megabytes, 'MB', atMost(1.25));
  rmSync(scratch, { recursive: true });
}
