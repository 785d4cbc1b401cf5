/** The product's own TypeScript, for playing and outlining a program with no judge in between. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { runnerImport } from 'vite';
import { COMMAND, root } from '../../../scripts/lib/project.js';

const load = async (path) => (await runnerImport(join(root, 'main', path), { configFile: false })).module;

export const outline = await load('check/judging/cause/outline.ts');
export const { scatter } = await load('check/running/luck.ts');
const { startProgram } = await load('check/running/student-worker.ts');
const { ThisMachine } = await load('node/programs/machine.ts');
const { RunnerProcess } = await load('node/programs/runner-process.ts');
const { endProcessTree } = await load('node/programs/process-tree.ts');

const machine = new ThisMachine({ howToChoose: () => 'put it on PATH' });
const built = (name) => readFileSync(join(dirname(COMMAND), 'python', name));
const python = () => runInContext(`${built('realm.js')};sealedPython`, createContext(Object.create(null)));

/** Gives `use` a `Program`. The file to start from comes first in `sources`. */
export async function withProgram(sources, use) {
  const files = sources.map(({ name, text }) => ({ name, bytes: Buffer.from(text) }));
  const work = { language: outline.isJava(sources[0]) ? 'java' : 'python', sources, files };
  if (work.language === 'python') {
    const image = { wasm: built('python.wasm'), library: built('library.zip'), snapshot: built('snapshot.bin') };
    return use(await startProgram(work, { image }, { python, tell: () => undefined }));
  }
  return machine.withCopy(work, async (launch) => {
    let pid;
    const startProcess = () => new RunnerProcess(launch, (started) => (pid = started));
    try {
      return await use(await startProgram(work, { launch }, { startProcess }));
    } finally {
      if (pid) endProcessTree(pid);
    }
  });
}
