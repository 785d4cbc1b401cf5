/** Puts the built-in Python beside the app, and packs it for the page. */
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { root } from './project.js';

const wasm = readFileSync(join(root, 'node_modules/pyodide/pyodide.asm.wasm'));
const library = readFileSync(join(root, 'node_modules/pyodide/python_stdlib.zip'));

/**
 * The app's own checking thread makes the snapshot, as the page's worker does on first use.
 * @param {string} app
 */
async function takeSnapshot(app) {
  setFlagsFromString('--disallow-code-generation-from-strings');
  const worker = new Worker(join(app, 'check-worker.cjs'));
  worker.postMessage({ snapshotOf: { wasm, library } });
  /** @type {Promise<{ snapshot?: Uint8Array, failure?: string }[]>} */
  const told = once(worker, 'message');
  const [news] = await told;
  await worker.terminate();
  setFlagsFromString('--no-disallow-code-generation-from-strings');
  if (!news?.snapshot) throw new Error(`The built-in Python didn't start. ${news?.failure ?? ''}`);
  return news.snapshot;
}

/**
 * @param {string} app The built app's folder.
 * @param {string} realm The script that loads Python.
 */
export async function writePython(app, realm) {
  const folder = join(app, 'python');
  mkdirSync(folder);
  for (const [name, contents] of Object.entries({ 'realm.js': realm, 'python.wasm': wasm, 'library.zip': library }))
    writeFileSync(join(folder, name), contents);
  writeFileSync(join(folder, 'snapshot.bin'), await takeSnapshot(app));
}

/**
 * In templates, which the browser neither shows nor runs. It reads plain text in short pieces much sooner than one long
 * script, and the home screen waits for that.
 * @param {string} worker
 */
export function packPython(worker) {
  return Object.entries({ 'check-worker.js': worker, 'python.wasm': wasm, 'library.zip': library })
    .map(([name, contents]) => {
      const pieces = gzipSync(contents)
        .toString('base64')
        .replace(/.{16384}/g, '$&<br>');
      return `<template id="${name}">${pieces}</template>`;
    })
    .join('\n');
}
