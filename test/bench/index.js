/** `npm run bench`, or `npm run bench -- odds` for one part. The method is in docs/performance.md. */
import { cpus } from 'node:os';
import { findElectron, hasDisplay } from '../../scripts/lib/runtimes.js';
import { runWindowScript } from '../support/window-script.js';
import { benchCheck } from './check.js';
import { benchOdds } from './odds.js';
import { benchPage } from './page.js';
import { benchRunaways } from './runaways.js';
import { benchHistory, benchKeys, benchLaunch, benchMemory, benchMotion } from './window.js';
import { benchRechecking, benchRunning } from './write.js';

const WINDOW_PARTS = {
  launch: benchLaunch,
  memory: benchMemory,
  keys: benchKeys,
  motion: benchMotion,
  history: benchHistory,
  run: benchRunning,
  recheck: benchRechecking,
};
const PARTS = { ...WINDOW_PARTS, page: benchPage, runaways: benchRunaways, odds: benchOdds, check: benchCheck };

async function bench() {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`The bench has no part "${unknown}". It has: ${Object.keys(PARTS).join(', ')}.`);

  console.log(`${cpus().length} × ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}`);
  for (const name of names) {
    if (name in WINDOW_PARTS && !(findElectron() && hasDisplay())) {
      console.log(`Skipped ${name}: it needs Electron and a display. \`npm start\` downloads Electron.`);
    } else await PARTS[name]();
  }
}

await runWindowScript(bench, { needsElectron: false });
