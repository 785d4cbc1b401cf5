/** The Linux tar.gz as a technician would unpack it, with its release fuses. `npm run package -- tar.gz` makes it. */
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, test } from '@playwright/test';
import { root } from '../../scripts/lib/project.js';
import { appEnvironment, ROOT_FLAGS } from '../../scripts/lib/runtimes.js';
import { writeCanvasZip } from '../support/classes.js';
import { NO_HARM, SECRET, setUpEscapes } from '../support/escapes.js';
import { temporaryFolder } from '../support/folders.js';
import { playerAt } from '../support/player.js';
import { BUNCO_SAMPLE, RAP_SCORES, RAP_SHEET } from '../support/samples.js';

const { name, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
let folder;
const installed = (path) => join(folder, 'Salle d’école 3', path);

test.beforeAll(() => {
  folder = temporaryFolder();
  mkdirSync(installed('.'));
  const archive = join(root, `release/${name}-${version}-linux-${process.arch}.tar.gz`);
  execFileSync('tar', ['-xzf', archive, '--strip-components=1', '-C', installed('.')]);
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

/** The fuses keep Playwright out of the main process, so it attaches to the window alone. Nothing is on its PATH. */
async function launch(...flags) {
  const args = [...ROOT_FLAGS, '--remote-debugging-port=0', `--data-dir=${join(folder, 'data')}`, ...flags];
  const app = spawn(installed(name), args, {
    cwd: folder,
    env: { ...appEnvironment(), PATH: '' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let address;
  for await (const line of createInterface(app.stderr)) {
    if ((address = /ws:\S+/.exec(line)?.[0])) break;
  }
  app.stderr.resume();
  const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  return { ...playerAt(page), kill: () => (app.kill('SIGKILL'), once(app, 'exit')) };
}

async function checkDropped({ page, button, field }, zip) {
  await button('Check').click();
  await field('Football').check();
  const { x, y } = await page.getByRole('region', { name: 'A class' }).boundingBox();
  const mouse = await page.context().newCDPSession(page);
  const data = { items: [], files: [zip], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await mouse.send('Input.dispatchDragEvent', { type, x: x + 30, y: y + 30, data });
  await button('Run').click();
}

/** Gives the words that check football with the command from the npm tarball. */
function installTarball() {
  const npm = (cwd, ...words) => execFileSync('npm', [...words, '--ignore-scripts', '--offline', '--silent'], { cwd });
  npm(root, 'pack', '--pack-destination', folder);
  npm(folder, 'install', '--global', '--prefix', join(folder, 'npm'), `./${name}-${version}.tgz`);
  return [join(folder, 'npm/bin/homeroom'), 'check', 'football'];
}

/** `check` gives the reports on a class zip, as text. */
async function expectSealed(check) {
  const escapes = await setUpEscapes(mkdtempSync(join(folder, 'escapes-')));
  const reports = await check(escapes.zip);
  for (const way of escapes.ways) expect(reports).toContain(way);
  expect(reports).not.toMatch(new RegExp(`${SECRET}|It was stopped when it tried|checker itself`));
  expect(await escapes.harmDone()).toEqual(NO_HARM);
}

test('it plays all three games, resumes one after being killed, and simulates', async () => {
  const first = await launch('--game=football', '--outcomes=15,15');
  await first.button('Pass').click();
  await expect(first.log).toContainText('Ball on the 10.');
  await first.kill();

  const arcade = await launch();
  try {
    await arcade.button('Resume Football').click();
    await arcade.button('Pass').click();
    await expect(arcade.log).toContainText('Touchdown! You won.');
    await arcade.button('Bunco').click();
    await arcade.type('all');
    await arcade.button('Skip').click();
    await expect(arcade.log).toContainText('Game Over');
    await arcade.button('Rap Battle').click();
    await arcade.type(...RAP_SHEET, ...RAP_SCORES);
    await expect(arcade.log).toContainText('Ada wins the battle!');
    await arcade.button('Odds').click();
    await arcade.button('Simulate').click();
    await expect(arcade.page.getByText('Finished, with seed')).toBeVisible();
  } finally {
    await arcade.kill();
  }
});

test('its window checks a class of turtle programs that is dropped on it', async () => {
  const arcade = await launch();
  try {
    await checkDropped(arcade, writeCanvasZip(join(folder, 'class.zip'), 'football', ['f01', 'f09']));
    await expect(arcade.page.locator('tbody tr')).toHaveText([/f09\s.*Broken/s, /f01\s*\d+\s*Followed/]);
  } finally {
    await arcade.kill();
  }
});

test('its command runs through a link, with no Node and no display', () => {
  const command = join(folder, 'homeroom');
  symlinkSync(installed('resources/bin/homeroom'), command);
  const tools = join(folder, 'tools');
  mkdirSync(tools);
  for (const tool of ['dirname', 'readlink']) symlinkSync(`/usr/bin/${tool}`, join(tools, tool));
  const run = (args, input) =>
    execFileSync(command, args, { cwd: folder, env: { PATH: tools }, input, stdio: 'pipe', encoding: 'utf8' });

  expect(run(['bunco', '--outcomes', BUNCO_SAMPLE], 'all\n')).toMatch(/Total score is 30\n.*\nGame Over\n$/);
  const { winRate } = JSON.parse(run(['simulate', 'football', '--threads', '2', '--json']));
  expect(winRate).toBeCloseTo(0.6302, 2);
  expect(() => run(['odds', 'rap'])).toThrow(expect.objectContaining({ status: 2 }));
});

test('its command checks programs in both languages', () => {
  const work = ['b06', 'b11'].map((student) => join(root, 'test/students/bunco', student));
  const lines = execFileSync(installed('resources/bin/homeroom'), ['check', 'bunco', '--json', ...work], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).verdict),
  ).toEqual(['followed', 'followed']);
});

test('the npm tarball, installed elsewhere, checks turtle programs with nothing on PATH', () => {
  const zip = writeCanvasZip(join(folder, 'turtles.zip'), 'football', ['f01', 'f20']);
  const words = [...installTarball(), '--class', zip];
  const table = execFileSync(process.execPath, words, { cwd: folder, env: { PATH: '' }, encoding: 'utf8' });
  expect(table).toContain('2 followed');
});

test('no program reaches a decoy file or a listener from its window', async () => {
  const arcade = await launch();
  try {
    await expectSealed(async (zip) => {
      await checkDropped(arcade, zip);
      await arcade.button('Check again').waitFor({ timeout: 0 });
      return arcade.page.getByRole('table', { name: 'Students by rules' }).textContent();
    });
  } finally {
    await arcade.kill();
  }
});

test('no program reaches a decoy file or a listener from the npm tarball', async () => {
  await expectSealed((zip) => {
    const words = [...installTarball(), '--class', zip, '--json'];
    return new Promise((resolve) => execFile(process.execPath, words, { cwd: folder }, (_, stdout) => resolve(stdout)));
  });
});

test('its fuses are set', async () => {
  const wire = await getCurrentFuseWire(installed(name));
  const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1';
  const fuses = {
    RunAsNode: true,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  };
  expect(Object.fromEntries(Object.keys(fuses).map((fuse) => [fuse, isOn(fuse)]))).toEqual(fuses);
});

test('its archive holds only built files, under 3 MB besides Python, and the licences lie beside it', () => {
  const archive = installed('resources/app.asar');
  const script = `console.log(JSON.stringify(['', '/dist'].map((path) => fs.readdirSync(process.argv[1] + path).sort())))`;
  const listing = execFileSync(installed(name), ['-e', script, archive], { env: { ELECTRON_RUN_AS_NODE: '1' } });
  expect(JSON.parse(listing)).toEqual([['dist', 'package.json'], ['app']]);
  const python = join(root, 'dist/app/python');
  const pythonBytes = readdirSync(python).reduce((total, file) => total + statSync(join(python, file)).size, 0);
  expect(statSync(archive).size - pythonBytes).toBeLessThan(3e6);
  expect(readFileSync(installed('resources/THIRD-PARTY-LICENSES.txt'), 'utf8')).toContain('== chart.js ==');
});
