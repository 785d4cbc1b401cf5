/** `npm run bench`, or `npm run bench -- odds` for one part. The method is in docs/performance.md. */
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { ensureBuilt, runScript } from '../../scripts/lib/project.js';
import { findElectron, findOnPath, hasDisplay, runNodeWithDisplay } from '../../scripts/lib/runtimes.js';
import { benchOdds } from './odds.js';
import { benchHistory, benchLaunch, benchMemory, benchMotion } from './window.js';

const WINDOW_PARTS = { launch: benchLaunch, memory: benchMemory, motion: benchMotion, history: benchHistory };
const PARTS = { ...WINDOW_PARTS, odds: benchOdds };

await runScript(async () => {
  const args = process.argv.slice(2);
  const unknown = args.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`The bench has no part "${unknown}". It has: ${Object.keys(PARTS).join(', ')}.`);
  await ensureBuilt();
  if (!hasDisplay() && findOnPath('xvfb-run')) return runNodeWithDisplay([fileURLToPath(import.meta.url), ...args]);

  console.log(`${cpus().length} × ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}`);
  for (const name of args.length > 0 ? args : Object.keys(PARTS)) {
    if (name in WINDOW_PARTS && !(findElectron() && hasDisplay())) {
      console.log(`Skipped ${name}: it needs Electron and a display. \`npm start\` downloads Electron.`);
    } else await PARTS[name]();
  }
  return 0;
});
