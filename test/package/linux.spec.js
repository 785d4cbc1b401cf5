/** The Linux tar.gz as a technician would unpack it, with its release fuses. `npm run package -- tar.gz` makes it. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, test } from '@playwright/test';
import { root } from '../../scripts/lib/project.js';
import { appEnvironment, ROOT_FLAGS } from '../../scripts/lib/runtimes.js';
import { writeCanvasZip } from '../support/classes.js';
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
    const { page } = arcade;
    await arcade.button('Check').click();
    await arcade.field('Football').check();
    const { x, y } = await page.getByRole('region', { name: 'A class' }).boundingBox();
    const files = [writeCanvasZip(join(folder, 'class.zip'), 'football', ['f01', 'f09'])];
    const mouse = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await mouse.send('Input.dispatchDragEvent', {
        type,
        x: x + 30,
        y: y + 30,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await arcade.button('Run').click();
    await expect(page.locator('tbody tr')).toHaveText([/f09\s.*Broken/s, /f01\s*\d+\s*Followed/]);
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
  const npm = (cwd, ...words) => execFileSync('npm', [...words, '--ignore-scripts', '--offline', '--silent'], { cwd });
  npm(root, 'pack', '--pack-destination', folder);
  npm(folder, 'install', '--global', '--prefix', join(folder, 'npm'), `./${name}-${version}.tgz`);
  const zip = writeCanvasZip(join(folder, 'turtles.zip'), 'football', ['f01', 'f20']);
  const words = [join(folder, 'npm/bin/homeroom'), 'check', 'football', '--class', zip];
  const table = execFileSync(process.execPath, words, { cwd: folder, env: { PATH: '' }, encoding: 'utf8' });
  expect(table).toContain('2 followed');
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
