import { ensureBuilt } from '../../scripts/lib/build.js';
import { runScript } from '../../scripts/lib/project.js';
import { findOnPath, findOrDownloadElectron, hasDisplay, runNodeWithDisplay } from '../../scripts/lib/runtimes.js';

/** Runs a script that drives the built app, starting it again on a virtual display where there is no other. */
export function runWindowScript(work, { needsElectron = true } = {}) {
  return runScript(async () => {
    await ensureBuilt();
    if (!hasDisplay() && findOnPath('xvfb-run')) return runNodeWithDisplay(process.argv.slice(1));
    if (needsElectron && !(hasDisplay() && findOrDownloadElectron())) {
      throw new Error('This needs Electron and a display.');
    }
    await work();
    return 0;
  });
}
