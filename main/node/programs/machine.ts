/** Sets up Java, or the machine's own Python, in a temporary folder. Built-in Python needs none of this. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Submission } from '../../check/intake/submission';
import { LIMITS } from '../../check/running/limits';
import { runnerSources } from '../../check/running/runner-sources';
import type { Launch } from '../../check/running/student-worker';
import type { Machine } from '../../check/running/workshop';
import type { Interpreters, Language } from '../../check/work';
import { Refusal } from '../../engine/refusal';
import { explain } from '../files';
import { findInterpreter, type Interpreter } from './interpreters';
import { startSweeper, type Sweeper } from './sweeper';

/** One quick compiler and one collector thread suit a short run, beside other students' on the other cores. */
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xshare:auto'];
/** The compiler and Java itself take about 100 MB more. */
const JAVA_HEAP_MEGABYTES = 192;
const ALL_OF_IT = { recursive: true, force: true, maxRetries: 5 };

const noRoom = (error: unknown) => explain(error, 'use the temporary folder', tmpdir());

async function writeFiles(folder: string, files: { name: string; bytes: string | Uint8Array }[]): Promise<void> {
  for (const { name, bytes } of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
}

async function compileRunner(
  { path, name }: Interpreter,
  folder: string,
  files: string[],
  sweeper?: Sweeper,
): Promise<void> {
  const args = [...QUICK_START, '-m', 'jdk.compiler/com.sun.tools.javac.Main', '-proc:none', ...files];
  // The sweeper waits for the compiler, which would make the folder again to put its classes in.
  const compiler = spawn(path, args, {
    cwd: folder,
    windowsHide: true,
    stdio: [sweeper?.input ?? 'ignore', 'ignore', 'ignore'],
  });
  await once(compiler, 'exit').catch(() => undefined);
  if (compiler.exitCode !== 0)
    throw new Refusal(`${name} at ${path} can't compile. It may be damaged, or the temporary folder ${tmpdir()} full.`);
}

function launchOf(interpreter: Interpreter, runnerFolder: string, copy: string, work: Submission): Launch {
  const names = work.sources.map(({ name }) => name);
  const shared = { runtime: interpreter.name, command: interpreter.path, cwd: runnerFolder };
  // Nothing of the teacher's is passed on, but for what Windows needs to start any program.
  const { SystemRoot } = process.env;
  const env = { SystemRoot, HOME: copy, USERPROFILE: copy, TMPDIR: copy, TEMP: copy, LC_ALL: 'C.UTF-8' };
  if (work.language === 'java') {
    const settings = ['user.language=en', 'user.country=US', 'file.encoding=UTF-8', 'java.awt.headless=true'];
    // A log's handler would outlast its game, so logging is set up by a class that sets up nothing.
    settings.push('java.util.logging.config.class=java.lang.Object');
    const flags = [...QUICK_START, `-Xmx${JAVA_HEAP_MEGABYTES}m`, ...settings.map((setting) => `-D${setting}`)];
    return { ...shared, env, args: [...flags, '-cp', '.', 'homeroom.Runner', copy, ...names] };
  }
  const usesNumpy = work.sources.some(({ text }) => text.includes('numpy'));
  const limits = [LIMITS.megabytes, LIMITS.writtenMegabytes, LIMITS.stalledSeconds].map(String);
  return {
    ...shared,
    env: {
      ...env,
      PYTHONUTF8: '1',
      PYTHONHASHSEED: '0',
      PYTHONUSERBASE: interpreter.userBase,
      OPENBLAS_NUM_THREADS: '1',
    },
    args: ['-m', 'homeroom_runner', copy, names[0] ?? '', ...limits, ...(usesNumpy ? ['numpy'] : [])],
  };
}

export class ThisMachine implements Machine {
  private made?: string;
  private sweeper?: Sweeper;
  private readonly runners: Partial<Record<Language, Promise<Interpreter>>> = {};

  constructor(private readonly interpreters: Interpreters) {}

  async withCopy<Result>(submission: Submission, use: (launch: Launch) => Promise<Result>): Promise<Result> {
    const { language, files } = submission;
    const interpreter = await (this.runners[language] ??= this.setUpRunner(language));
    const copy = await mkdtemp(join(this.folder, 'work-')).catch(noRoom);
    try {
      await writeFiles(copy, files).catch(noRoom);
      return await use(launchOf(interpreter, join(this.folder, language), copy, submission));
    } finally {
      await rm(copy, ALL_OF_IT);
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(Object.values(this.runners));
    process.off('exit', this.removeFolder);
    this.removeFolder();
    await this.sweeper?.dismiss();
  }

  private get folder(): string {
    if (this.made) return this.made;
    try {
      this.made = mkdtempSync(join(tmpdir(), 'homeroom-check-'));
    } catch (error) {
      return noRoom(error);
    }
    process.once('exit', this.removeFolder);
    this.sweeper = startSweeper(this.made);
    return this.made;
  }

  private readonly removeFolder = (): void => {
    if (this.made) rmSync(this.made, ALL_OF_IT);
  };

  private async setUpRunner(language: Language): Promise<Interpreter> {
    const interpreter = await findInterpreter(language, this.interpreters);
    const folder = join(this.folder, language);
    const files = runnerSources(language).map(({ name, text }) => ({ name, bytes: text }));
    await writeFiles(folder, files).catch(noRoom);
    if (language === 'java')
      await compileRunner(
        interpreter,
        folder,
        files.map(({ name }) => name),
        this.sweeper,
      );
    return interpreter;
  }
}
