/** Builds the desktop app and the command into dist/app, and the page into one HTML file. */
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import { LicenceCollector } from './licences.js';
import { COMMAND, PAGE, root } from './project.js';
import { packPython, writePython } from './python.js';
import { scopeStageStyles } from './stage-styles.js';

const APP = join(root, 'dist/app');
/** The oldest runtime that the tests use: Electron 25. */
const TARGETS = { node: 'node18', browser: 'chrome114' };

/**
 * @param {LicenceCollector} licences
 * @param {import('vite').InlineConfig} config
 */
function bundle(licences, config) {
  const plugins = () => [licences.plugin()];
  const css = { postcss: { plugins: [scopeStageStyles] } };
  const shared = { configFile: false, root, css, logLevel: 'warn', plugins: plugins(), worker: { plugins } };
  return build(mergeConfig({ ...shared, build: { emptyOutDir: false, reportCompressedSize: false } }, config));
}

/**
 * @param {string} entry
 * @param {string} name
 * @returns {import('vite').InlineConfig}
 */
function forNode(entry, name, banner = '') {
  const output = {
    format: /** @type {const} */ ('cjs'),
    entryFileNames: name,
    // What is loaded on first use, such as the checker, gets a file of its own.
    chunkFileNames: name.replace('.cjs', '-[name].cjs'),
    postBanner: banner,
  };
  return {
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      minify: true,
      outDir: APP,
      target: TARGETS.node,
      rolldownOptions: { external: ['electron'], output },
    },
  };
}

/** @type {import('vite').InlineConfig} */
const RENDERER = {
  root: join(root, 'renderer'),
  base: './',
  build: {
    outDir: join(APP, 'renderer'),
    assetsDir: '',
    // One style sheet, so that a screen looks the same whichever others have been opened.
    cssCodeSplit: false,
    // The first screen waits for the fonts, so they come in the style sheet and not by requests of their own.
    assetsInlineLimit: () => true,
    target: TARGETS.browser,
    modulePreload: false,
  },
};

/** @type {import('vite').InlineConfig} */
const PAGE_PARTS = {
  // Vite's helper for dynamic imports names import.meta, but has nothing to load in a single file.
  define: { 'import.meta': '{}' },
  build: {
    write: false,
    target: TARGETS.browser,
    cssCodeSplit: false,
    assetsInlineLimit: () => true,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: join(root, 'preload/page-entry.ts'), output: { format: 'iife', codeSplitting: false } },
  },
};

/**
 * A script that holds Pyodide. Its ways of loading things under Node are never taken, and are left out.
 * @param {string} entry
 * @returns {import('vite').InlineConfig}
 */
function withPython(entry) {
  const output = { format: /** @type {const} */ ('iife'), name: 'sealedPython', codeSplitting: false };
  const rolldownOptions = {
    input: join(root, entry),
    external: [/^node:/, 'ws'],
    preserveEntrySignatures: /** @type {const} */ ('strict'),
    checks: { eval: false, commonJsVariableInEsm: false },
    output,
  };
  return {
    define: { 'import.meta': '{}' },
    build: {
      write: false,
      target: TARGETS.browser,
      modulePreload: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions,
    },
  };
}

/** @param {Awaited<ReturnType<typeof build>>} parts */
const filesOf = (parts) => ('output' in parts ? parts.output : []);
/** @param {Awaited<ReturnType<typeof build>>} parts */
const codeOf = (parts) =>
  filesOf(parts)
    .map((file) => (file.type === 'chunk' ? file.code : ''))
    .join('');

/**
 * The policy names the one script and the one style sheet by their hashes, so nothing else can run or load.
 * @param {Awaited<ReturnType<typeof build>>} parts
 * @param {string} python It comes after the script, so that the home screen doesn't wait for it.
 * @param {string} licences
 */
function assemblePage(parts, python, licences) {
  const files = filesOf(parts);
  const script = codeOf(parts).replace(/<(\/script|!--)/gi, '\\x3c$1');
  const style = files
    .map((file) => (file.type === 'asset' && file.fileName.endsWith('.css') ? String(file.source) : ''))
    .join('');
  const hash = (/** @type {string} */ text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy =
    `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
    "font-src data:; img-src data:; worker-src blob: data:; base-uri 'none'; form-action 'none'";
  const icon = readFileSync(join(root, 'assets/icon.svg'), 'base64');
  const head =
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />` +
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}" /><style>${style}</style>`;

  return readFileSync(join(root, 'renderer/index.html'), 'utf8')
    .replace(/<script.*<\/script>/, () => head)
    .replace(
      '</body>',
      () => `<script>${script}</script>\n${python}\n<!--\n${licences.replaceAll('--', '- -')}\n-->\n</body>`,
    );
}

export async function bundleAll() {
  const licences = new LicenceCollector();
  rmSync(APP, { recursive: true, force: true });
  await bundle(licences, forNode('main/desktop/main.ts', 'main.cjs'));
  await bundle(licences, forNode('preload/desktop.ts', 'preload.cjs'));
  await bundle(licences, forNode('main/node/odds-worker.ts', 'odds-worker.cjs'));
  await bundle(licences, forNode('main/node/standings-worker.ts', 'standings-worker.cjs'));
  await bundle(licences, forNode('main/node/programs/check-worker.ts', 'check-worker.cjs'));
  await bundle(licences, forNode('main/terminal/homeroom.ts', 'homeroom.cjs', '#!/usr/bin/env node'));
  await bundle(licences, RENDERER);
  await writePython(APP, codeOf(await bundle(licences, withPython('main/node/programs/python-realm.ts'))));
  const python = packPython(codeOf(await bundle(licences, withPython('main/page/check-worker.ts'))));
  const pageParts = await bundle(licences, PAGE_PARTS);

  chmodSync(COMMAND, 0o755);
  copyFileSync(join(root, 'assets/icons/256x256.png'), join(APP, 'icon.png'));
  writeFileSync(join(APP, 'THIRD-PARTY-LICENSES.txt'), licences.text());
  writeFileSync(PAGE, assemblePage(pageParts, python, licences.text()));
}
