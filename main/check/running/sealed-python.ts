/**
 * The built-in Python. It is only as sealed as the place where it is loaded, so a platform loads it where there is
 * nothing to reach: no disk, no network, no `eval` and nobody else's work.
 */
// This must come before Pyodide.
import { binaries } from './python-shell';
import { loadPyodide, type PyodideAPI } from 'pyodide';
import lock from 'pyodide/pyodide-lock.json';
import createPyodideModule, { type LoadOptions } from 'pyodide/pyodide.asm.mjs';
import { LIMITS } from './limits';
import { runnerSources } from './runner-sources';

/** As in built_in.py. */
const FOLDER = '/work';
const MEGABYTE = 2 ** 20;
const WASM_PAGE = 2 ** 16;
/** Emscripten's number for a full disk. */
const NO_SPACE = 51;

export interface PythonBinaries {
  wasm: Uint8Array;
  library: Uint8Array;
}

export interface PythonImage extends PythonBinaries {
  /** Python's memory with the runner loaded, from which it starts ten times sooner. */
  snapshot: Uint8Array;
}

/** Takes a request and gives the last message, as text. `exchange` does the reverse for each question on the way. */
export type PlayGame = (request: string, exchange: (message: string) => string) => string;

export type LoadProgram = (files: { name: string; bytes: Uint8Array }[], entry: string) => PlayGame;

async function load({ wasm, library }: PythonBinaries, options: LoadOptions): Promise<PyodideAPI> {
  binaries.set('/pyodide.asm.wasm', wasm).set('/python_stdlib.zip', library);
  const ignore = () => undefined;
  const python = await loadPyodide({
    ...options,
    createPyodideModule,
    indexURL: '/',
    packageBaseUrl: '/',
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    jsglobals: {},
    env: { HOME: FOLDER, TMPDIR: FOLDER, PYTHONHASHSEED: '0' },
    stdin: () => null,
    stdout: ignore,
    stderr: ignore,
  });
  binaries.clear();
  return python;
}

function addFile({ FS }: PyodideAPI, path: string, contents: string | Uint8Array): void {
  FS.mkdirTree(path.replace(/[^/]*$/, ''));
  FS.writeFile(path, contents);
}

/** Python sees a failure to grow as a MemoryError. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on the memory that asked.
  const { grow } = prototype;
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * WASM_PAGE > LIMITS.builtInMegabytes * MEGABYTE) throw new RangeError();
    return grow.call(this, pages);
  };
}

interface Stored {
  contents: Uint8Array;
}
type Resize = (file: Stored, size: number) => void;

/** Files live outside Python's own memory, so they have a limit of their own. Gives a way to start the count again. */
function limitFiles({ FS }: PyodideAPI): () => void {
  const { filesystems, ErrnoError } = FS as unknown as {
    filesystems: { MEMFS: Record<'expandFileStorage' | 'resizeFileStorage', Resize> };
    ErrnoError: new (code: number) => Error;
  };
  let grown = 0;
  for (const name of ['expandFileStorage', 'resizeFileStorage'] as const) {
    const resize = filesystems.MEMFS[name];
    filesystems.MEMFS[name] = (file, size) => {
      const before = file.contents.length;
      if (size > before && grown + size - before > LIMITS.writtenMegabytes * MEGABYTE) throw new ErrnoError(NO_SPACE);
      resize(file, size);
      grown += Math.max(file.contents.length - before, 0);
    };
  }
  return () => (grown = 0);
}

export async function takeSnapshot(from: PythonBinaries): Promise<Uint8Array> {
  const python = await load(from, { _makeSnapshot: true });
  for (const { name, text } of runnerSources('python')) addFile(python, `/runner/${name}`, text);
  python.runPython('import sys; sys.path.append("/runner"); import homeroom_runner.built_in');
  return python.makeMemorySnapshot();
}

/** Starting takes far longer than loading a program, so it can be done before the program is known. */
export async function startPython(image: PythonImage): Promise<LoadProgram> {
  const python = await load(image, { _loadSnapshot: image.snapshot });
  // Like everything else that came from outside, it mustn't stay where a program could get hold of it.
  delete (python as unknown as { _api: { config: LoadOptions } })._api.config._loadSnapshot;
  return (files, entry) => loadProgram(python, files, entry);
}

function loadProgram(python: PyodideAPI, ...[files, entry]: Parameters<LoadProgram>): PlayGame {
  for (const { name, bytes } of files) addFile(python, `${FOLDER}/${name}`, new Uint8Array(bytes));
  limitMemory();
  const countFilesAfresh = limitFiles(python);

  let outside: Parameters<PlayGame>[1] | undefined;
  const exchange = (message: unknown) => {
    try {
      return outside?.(String(message));
    } catch {
      // An error from outside is an object from outside.
      return 'stop';
    }
  };
  const start = python.runPython('homeroom_runner.built_in.start') as (
    ...given: unknown[]
  ) => (request: string) => string;
  const play = start(entry, LIMITS.writtenMegabytes * MEGABYTE, exchange);
  return (request, reply) => {
    outside = reply;
    countFilesAfresh();
    return play(request);
  };
}
