/** Sets each language's runner up in a temporary folder. Their source is bundled as text, so it travels with the code. */
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { LIMITS } from '../../check/running/limits';
import type { SourceFile } from '../../check/running/records';
import type { Language } from '../../check/work';
import { Refusal } from '../../engine/refusal';
import { findInterpreter, type Interpreter } from './interpreters';
import type { Launch } from './running-program';

const SOURCES = import.meta.glob<string>(['../../check/running/python/**/*.py', '../../check/running/java/**/*.java'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Those that the Python runner has to load before the student's code does. */
const LIBRARIES = ['turtle', 'numpy', 'subprocess'];
/** One quick compiler and one collector thread suit a short run, beside other students' on the other cores. */
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xshare:auto'];

export interface Runner {
  language: Language;
  interpreter: Interpreter;
  folder: string;
}

export async function writeFiles(folder: string, files: { name: string; text: string | Uint8Array }[]): Promise<void> {
  for (const { name, text } of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
}

export async function prepareRunner(language: Language, chosen: string | undefined, parent: string): Promise<Runner> {
  const folder = join(parent, language);
  const prefix = `../../check/running/${language}/`;
  const files = Object.entries(SOURCES).flatMap(([path, text]) =>
    path.startsWith(prefix) ? [{ name: path.slice(prefix.length), text }] : [],
  );
  const [interpreter] = await Promise.all([findInterpreter(language, chosen), writeFiles(folder, files)]);
  if (language === 'java') {
    const args = [
      ...QUICK_START,
      '-m',
      'jdk.compiler/com.sun.tools.javac.Main',
      '-proc:none',
      ...files.map(({ name }) => name),
    ];
    await promisify(execFile)(interpreter.path, args, { cwd: folder, windowsHide: true }).catch(() => {
      throw new Refusal(`${interpreter.name} at ${interpreter.path} can't compile; give another JDK with --java.`);
    });
  }
  return { language, interpreter, folder };
}

/** `sources` are in `copy`, with the one to start from first. */
export function launchOf({ language, interpreter, folder }: Runner, copy: string, sources: SourceFile[]): Launch {
  const names = sources.map(({ name }) => name);
  // Nothing of the teacher's is passed on, but for what Windows needs to start any program.
  const bare = {
    SystemRoot: process.env.SystemRoot,
    HOME: copy,
    USERPROFILE: copy,
    TMPDIR: copy,
    TEMP: copy,
    LC_ALL: 'C.UTF-8',
  };
  const shared = { command: interpreter.path, cwd: folder };
  if (language === 'java') {
    const settings = ['user.language=en', 'user.country=US', 'file.encoding=UTF-8', 'java.awt.headless=true'];
    // A log's handler would outlast its game, so logging is set up by a class that sets up nothing.
    settings.push('java.util.logging.config.class=java.lang.Object');
    const flags = [...QUICK_START, `-Xmx${LIMITS.megabytes}m`, ...settings.map((setting) => `-D${setting}`)];
    return { ...shared, env: bare, args: [...flags, '-cp', '.', 'homeroom.Runner', copy, ...names] };
  }
  const libraries = LIBRARIES.filter((library) => sources.some(({ text }) => text.includes(library)));
  return {
    ...shared,
    env: {
      ...bare,
      PYTHONUTF8: '1',
      PYTHONHASHSEED: '0',
      PYTHONUSERBASE: interpreter.userBase,
      OPENBLAS_NUM_THREADS: '1',
    },
    args: ['-m', 'homeroom_runner', copy, names[0] ?? '', String(LIMITS.megabytes * 2 ** 20), ...libraries],
  };
}
