/** Rebuilds and restarts the app on each change. The game on stage is saved, so its card offers Resume. */
import { spawn } from 'node:child_process';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { build, ensureBuilt } from './lib/build.js';
import { PAGE, root, runScript, SOURCE_FOLDERS } from './lib/project.js';
import { appEnvironment, findOrDownloadElectron, hasDisplay, ROOT_FLAGS } from './lib/runtimes.js';

/** An editor's save is several changes in a row. */
const SETTLE_MILLISECONDS = 150;

await runScript(async () => {
  await ensureBuilt();
  const electron = hasDisplay() ? findOrDownloadElectron() : undefined;
  if (!electron) console.error(`Electron can't run here. Open ${PAGE}, and reload it after each rebuild.`);

  /** @type {import('node:child_process').ChildProcess | undefined} */
  let app;
  const restart = () => {
    app?.removeAllListeners('exit').kill();
    if (!electron) return;
    app = spawn(electron, [...ROOT_FLAGS, root, ...process.argv.slice(2)], { env: appEnvironment(), stdio: 'inherit' });
    app.on('exit', () => process.exit());
  };

  const rebuild = async () => {
    await build();
    console.error('Rebuilt.');
    restart();
  };
  let building = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let settling;
  for (const folder of SOURCE_FOLDERS) {
    watch(join(root, folder), { recursive: true }, () => {
      clearTimeout(settling);
      settling = setTimeout(() => {
        building = building.then(rebuild).catch((/** @type {unknown} */ error) => console.error(String(error)));
      }, SETTLE_MILLISECONDS);
    });
  }
  restart();
  return 0;
});
