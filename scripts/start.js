/** Opens the window, or failing that the page, or failing that the terminal menu. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ensureBuilt } from './lib/build.js';
import { COMMAND, PAGE, root, runNode, runScript } from './lib/project.js';
import { appEnvironment, findOnPath, findOrDownloadElectron, hasDisplay, ROOT_FLAGS } from './lib/runtimes.js';

/** An Electron that fails this soon never showed its window. */
const START_UP_MILLISECONDS = 5000;

const args = process.argv.slice(2);
const text = /** @type {const} */ ({ type: 'string', multiple: true });
const options = { game: text, seed: text, outcomes: text, rule: text };
/** The flags that the page and the terminal understand too. */
const gameFlags = parseArgs({ args, options, strict: false, tokens: true }).tokens.flatMap((token) =>
  token.kind === 'option' && token.name in options && token.value !== undefined ? [[token.name, token.value]] : [],
);

/** @param {string} reason */
function playInTerminal(reason) {
  console.error(`${reason}, so here is the terminal version.`);
  const game = gameFlags.find(([name]) => name === 'game')?.[1];
  const flags = gameFlags.filter(([name]) => name !== 'game').map(([name, value]) => `--${name}=${value}`);
  return runNode([COMMAND, ...(game === undefined ? [] : ['play', game, ...flags])]);
}

/**
 * Explorer takes an address with `=` in it for its own options, and opens a folder. It does open a file by its path.
 * @param {URL} address
 */
function pageLeadingTo(address) {
  const path = join(dirname(PAGE), 'start.html');
  writeFileSync(path, `<script>location.replace(${JSON.stringify(address.href)})</script>`);
  return path;
}

/** @param {string} reason */
async function playInBrowser(reason) {
  const address = pathToFileURL(PAGE);
  address.hash = new URLSearchParams(gameFlags).toString();
  const opener =
    process.platform === 'win32' ? 'explorer' : findOnPath(process.platform === 'darwin' ? 'open' : 'xdg-open');
  if (!opener) return playInTerminal(`${reason} and nothing here can open ${PAGE}`);

  console.error(`${reason}, so the page opens in your browser: ${address.href}`);
  const target = process.platform === 'win32' ? `"${pageLeadingTo(address)}"` : address.href;
  const browser = spawn(opener, [target], { detached: true, stdio: 'ignore', windowsVerbatimArguments: true });
  await once(browser, 'spawn');
  browser.unref();
  return 0;
}

await runScript(async () => {
  await ensureBuilt();
  if (!hasDisplay()) return playInTerminal('There is no display');
  const electron = findOrDownloadElectron();
  if (!electron) return playInBrowser("Electron can't be downloaded");

  const began = Date.now();
  const { status } = spawnSync(electron, [...ROOT_FLAGS, root, ...args], {
    cwd: process.env.INIT_CWD,
    env: appEnvironment(),
    stdio: 'inherit',
  });
  const neverStarted = status !== 0 && Date.now() - began < START_UP_MILLISECONDS;
  return neverStarted ? playInBrowser("Electron can't start here") : (status ?? 1);
});
