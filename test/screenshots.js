/** `npm run screenshots`: makes the README's pictures from the real app. */
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/lib/project.js';
import { writeCanvasZip } from './support/classes.js';
import { temporaryFolder } from './support/folders.js';
import { launchWindow, resizeWindow } from './support/launch.js';
import { playerAt } from './support/player.js';
import { BUNCO_SAMPLE, SEASON } from './support/samples.js';
import { runWindowScript } from './support/window-script.js';

const answers = (texts) => [...texts].map((text) => ['answer', text]);

/** The first three drives of the sample season, by passes alone. */
const FIRST_DRIVES = [8, 6, 7].flatMap((plays) => [...answers('p'.repeat(plays)), ['control', 'resume']]);

/** For each picture: what shows that it is ready, and the requests that set its scene. */
const SCENES = {
  football: [
    'Chance to win:',
    ['startGame', { game: 'football', seed: 'Period 3', outcomes: '4,0,9,-2,6,4' }],
    ...answers('rpprr'),
    ['toggleCoach'],
  ],
  bunco: [
    'Mini-bunco!',
    ['toggleCoach'],
    ['startGame', { game: 'bunco', seed: 'Period 3', outcomes: BUNCO_SAMPLE }],
    ...answers('r'.repeat(10)),
  ],
  rap: [
    'wins the battle!',
    ['startGame', { game: 'rap', seed: 'Period 3' }],
    ['useSampleSheet'],
    ['goOnAir'],
    ...answers(['82', '88', '79', '90', '85', '91']),
  ],
  odds: ['Run is better', ['go', 'odds']],
  season: ['Drive 4 of 10', ['changeSettings', { speed: 'none' }], ['startGame', { game: SEASON }], ...FIRST_DRIVES],
};

async function checkAClass(app, page, folder) {
  const { button } = playerAt(page);
  const filePaths = [writeCanvasZip(join(folder, 'Period 3.zip'), 'football')];
  await app.evaluate(({ dialog }, chosen) => (dialog.showOpenDialog = async () => chosen), { filePaths });
  for (const name of ['Check', 'Check a class zip', 'Run']) await button(name).click();
  await button('Cancel').waitFor();
  await button('Check again').waitFor({ timeout: 300_000 });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'assets/screenshots/check.png') });
  await button('f09').click();
  await page.locator('.hljs-keyword').first().waitFor();
  await page.screenshot({ path: join(root, 'assets/screenshots/student.png') });
}

async function writeAProgram(page) {
  const { button, request, log } = playerAt(page);
  await request('write', { game: 'football' });
  const program = readFileSync(join(root, 'test/students/football/f01/overtime.py'), 'utf8');
  await page.getByRole('textbox', { name: 'Your program' }).fill(program.replace('spot <= marker', 'spot < marker'));
  await button('Check my program').click();
  await button('Show me').click({ timeout: 300_000 });
  await log.click();
  await button('Step back').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'assets/screenshots/show-me.png') });
  await button('Back to the rules').click();
  await button('Run').click();
  await log.getByText('r or p?').waitFor();
  await page.keyboard.type('r\nr\n');
  await log.getByText('r or p?').nth(2).waitFor();
  await page.screenshot({ path: join(root, 'assets/screenshots/write.png') });
}

await runWindowScript(async () => {
  const folder = temporaryFolder();
  const { app, page } = await launchWindow(folder);
  const { request } = playerAt(page);
  try {
    await page.getByRole('main').waitFor();
    await resizeWindow(app, page, 1280, 720);
    await request('changeSettings', { theme: 'dark' });
    await writeAProgram(page);
    await checkAClass(app, page, folder);
    for (const [name, [text, ...requests]] of Object.entries(SCENES)) {
      for (const message of [...requests, ['control', 'skip']]) await request(...message);
      await page.getByText(text).last().waitFor();
      await page.screenshot({ path: join(root, `assets/screenshots/${name}.png`), animations: 'disabled' });
    }
  } finally {
    await app.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
