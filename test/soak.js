/** `npm run soak`: kills the real app at a random moment in fast play, and checks that nothing shown was lost. */
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND } from '../scripts/lib/project.js';
import { temporaryFolder } from './support/folders.js';
import { launchWindow } from './support/launch.js';
import { RAP_SCORES, RAP_SHEET } from './support/samples.js';
import { runWindowScript } from './support/window-script.js';

const KILLS = 50;
const GAMES = ['football', 'bunco', 'rap'];

/** Runs in the page. Answers as fast as the app will take them, and reports each position that it is sent. */
async function playForever([game, rapAnswers]) {
  let play;
  window.arcade.onSnapshot((snapshot) => {
    ({ play } = snapshot);
    console.log(JSON.stringify({ seed: play.seed, moves: play.moves }));
  });
  for (;;) {
    await window.arcade.request('control', 'skip');
    if (play.phase === 'finished') await window.arcade.request('playAgain');
    await window.arcade.request('submit', game === 'rap' ? rapAnswers[play.moves] : 'r');
  }
}

/** The file with the most answers for each seed. A file that isn't whole fails the soak. */
function gamesOnDisk(folder) {
  const games = new Map();
  for (const name of readdirSync(join(folder, 'games')).filter((file) => file.endsWith('.homeroom'))) {
    const path = join(folder, 'games', name);
    const { seed, answers } = JSON.parse(readFileSync(path, 'utf8'));
    if (answers.length >= (games.get(seed)?.moves ?? 0)) games.set(seed, { path, moves: answers.length });
  }
  return games;
}

const isFinished = (path) =>
  execFileSync(process.execPath, [COMMAND, 'replay', path, '--json'], { stdio: 'pipe' }).includes('"end"');

/** Gives every position that the app showed, from the one that it resumed at. */
async function playUntilKilled(folder, game) {
  const { app, page } = await launchWindow(folder, { game });
  await page.getByRole('log').waitFor();
  const shown = [];
  page.on('console', (message) => message.type() === 'log' && shown.push(JSON.parse(message.text())));
  // The kill is what ends this.
  page.evaluate(playForever, [game, [...RAP_SHEET, ...RAP_SCORES]]).catch(() => undefined);
  await page.waitForEvent('console', () => shown.length > 5);
  await sleep(Math.random() * 700);
  app.process().kill('SIGKILL');
  await once(app.process(), 'exit');
  return shown;
}

await runWindowScript(async () => {
  const folder = temporaryFolder();
  const [mostShown, unfinished] = [new Map(), new Map()];
  let resumed = 0;
  for (let kill = 1; kill <= KILLS; kill++) {
    const game = GAMES[kill % GAMES.length];
    const fail = (fault) => assert.fail(`Kill ${kill}, in ${game}: ${fault}. The data is in ${folder}.`);
    const shown = await playUntilKilled(folder, game);

    const left = unfinished.get(game);
    if (left && (shown[0].seed !== left.seed || shown[0].moves < left.moves)) fail('it did not resume');
    if (left) resumed++;

    const onDisk = gamesOnDisk(folder);
    for (const { seed, moves } of shown) mostShown.set(seed, Math.max(moves, mostShown.get(seed) ?? 0));
    for (const [seed, moves] of mostShown) {
      if ((onDisk.get(seed)?.moves ?? 0) < moves) fail(`game ${seed} lost an answer`);
    }
    if (existsSync(join(folder, 'damaged'))) fail('a file was damaged');

    // The answer that was on its way at the kill may have ended the game, so the file is asked.
    const last = shown.at(-1);
    unfinished.set(game, last.moves > 0 && !isFinished(onDisk.get(last.seed).path) ? last : undefined);
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  const answers = [...mostShown.values()].reduce((total, moves) => total + moves);
  console.log(`${KILLS} kills, ${mostShown.size} games, ${answers} answers shown, ${resumed} resumes. None was lost.`);
});
