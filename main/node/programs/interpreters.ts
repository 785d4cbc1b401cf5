/** Asks one of this machine's own interpreters what it is. It is the one that was chosen, or else the one on PATH. */
import { execFile } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Interpreters, Language } from '../../check/work';
import { Refusal } from '../../engine/refusal';
import { printable } from '../../engine/words';

export interface Interpreter {
  path: string;
  /** As in "Python 3.11". */
  name: string;
  /** Where Python keeps the packages that this user installed. */
  userBase?: string;
}

const OLDEST = { pythonMinor: 8, java: 11 };
const ANSWER_MILLISECONDS = 20_000;
const isWindows = process.platform === 'win32';

const run = (path: string, args: string[]) =>
  promisify(execFile)(path, args, { timeout: ANSWER_MILLISECONDS, windowsHide: true }).then(
    ({ stdout }) => stdout,
    () => '',
  );

/** Launchers and shims name the real interpreter. */
async function askPython(path: string): Promise<Interpreter | undefined> {
  const script =
    'import sys,site;print(*sys.version_info[:2],*(s.encode().hex() for s in (sys.executable,site.getuserbase())))';
  const [major, minor, ...paths] = (await run(path, ['-I', '-c', script])).trim().split(' ');
  const [real, userBase] = paths.map((hex) => Buffer.from(hex, 'hex').toString());
  return major === '3' && Number(minor) >= OLDEST.pythonMinor && real
    ? { path: real, name: `Python 3.${minor ?? ''}`, userBase }
    : undefined;
}

async function askJava(path: string): Promise<Interpreter | undefined> {
  const version = Number(/^jdk\.compiler@(\d+)/m.exec(await run(path, ['--list-modules']))?.[1]);
  return version >= OLDEST.java ? { path, name: `Java ${version}` } : undefined;
}

const LANGUAGES = {
  python: { names: ['python3', 'python', 'py'], ask: askPython, wanted: `Python 3.${OLDEST.pythonMinor} or later` },
  java: { names: ['java'], ask: askJava, wanted: `JDK ${OLDEST.java} or later` },
};

const within = (folders: string[], names: string[]) =>
  folders.flatMap((folder) => names.map((name) => resolve(folder, isWindows ? `${name}.exe` : name)));

/** What a flag or a setting may name: the program, its folder or home, a command on PATH, or javac beside it. */
function pathsFor(language: Language, chosen?: string): string[] {
  const { names } = LANGUAGES[language];
  const { PATH = '', JAVA_HOME } = process.env;
  const onPath = PATH.split(delimiter).filter(Boolean);
  if (!chosen) return within(language === 'java' && JAVA_HOME ? [join(JAVA_HOME, 'bin'), ...onPath] : onPath, names);
  if (!existsSync(chosen)) return within(onPath, [chosen]);
  const folders = ['', 'bin', 'Contents/Home/bin'].map((part) => join(chosen, part));
  if (statSync(chosen).isDirectory()) return within(folders, names);
  return /javac(\.exe)?$/.test(chosen) ? within([dirname(realpathSync(chosen))], names) : [resolve(chosen)];
}

export async function findInterpreter(language: Language, interpreters: Interpreters): Promise<Interpreter> {
  const { ask, wanted } = LANGUAGES[language];
  const chosen = interpreters[language];
  for (const path of pathsFor(language, chosen)) {
    const found = existsSync(path) && (await ask(path));
    if (found) return found;
  }
  const trouble = chosen ? `${printable(chosen)} is no ${wanted}` : `No ${wanted} was found`;
  throw new Refusal(`${trouble}; install one, and ${interpreters.howToChoose(language)}.`);
}
