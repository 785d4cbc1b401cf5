/** Finds this machine's own Python and JDK: the ones that the students' work was written for. */
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Language } from '../../check/work';
import { distinct } from '../../engine/lists';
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
const program = (name: string) => (isWindows ? `${name}.exe` : name);

const run = (path: string, args: string[]) =>
  promisify(execFile)(path, args, { timeout: ANSWER_MILLISECONDS, windowsHide: true }).then(
    ({ stdout }) => stdout,
    () => '',
  );

/** The folders in `parent`, newest version first. */
function inside(parent: string | undefined, ...rest: string[]): string[] {
  if (!parent || !existsSync(parent)) return [];
  const names = readdirSync(parent).sort((one, other) => other.localeCompare(one, 'en', { numeric: true }));
  return names.map((name) => join(parent, name, ...rest));
}

const onPath = () => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

/** An app started from the Dock has a short PATH, and Windows installers leave PATH alone, so those places come next. */
function pythonFolders(): string[] {
  const { LOCALAPPDATA = '', ProgramFiles = '', SystemRoot = '' } = process.env;
  const conda = ['anaconda3', 'miniconda3'].map((name) => join(homedir(), name, isWindows ? '' : 'bin'));
  const programs = join(LOCALAPPDATA, 'Programs');
  return isWindows
    ? [
        ...onPath(),
        SystemRoot,
        ...inside(join(programs, 'Python')),
        ...inside(ProgramFiles),
        join(programs, 'Thonny'),
        ...conda,
      ]
    : [
        ...onPath(),
        ...inside('/Library/Frameworks/Python.framework/Versions', 'bin'),
        '/opt/homebrew/bin',
        '/usr/local/bin',
        ...conda,
      ];
}

function javaFolders(): string[] {
  const { JAVA_HOME, ProgramFiles = '' } = process.env;
  const vendors = ['Java', 'Eclipse Adoptium', 'Microsoft', 'Amazon Corretto', 'Zulu', 'BellSoft'];
  const macs = ['/', homedir()].map((top) => join(top, 'Library/Java/JavaVirtualMachines'));
  return [
    ...(JAVA_HOME ? [join(JAVA_HOME, 'bin')] : []),
    ...onPath(),
    ...inside(join(homedir(), '.jdks'), 'bin'),
    ...macs.flatMap((folder) => inside(folder, 'Contents/Home/bin')),
    ...(isWindows
      ? vendors.flatMap((vendor) => inside(join(ProgramFiles, vendor), 'bin'))
      : inside('/usr/lib/jvm', 'bin')),
    ...(isWindows ? inside(join(ProgramFiles, 'JetBrains'), 'jbr/bin') : ['/opt/homebrew/opt/openjdk/bin']),
  ];
}

/** Without Apple's developer tools, these only open a dialog that offers to install something. */
function isAppleStub(path: string): boolean {
  if (process.platform !== 'darwin' || dirname(path) !== '/usr/bin') return false;
  return (
    path.endsWith('java') ||
    !['/Library/Developer/CommandLineTools/usr/bin/python3', '/Applications/Xcode.app'].some(existsSync)
  );
}

/** Launchers and shims name the real interpreter. The Microsoft Store's stub answers nothing, and is passed over. */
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
  python: {
    names: isWindows ? ['py', 'python', 'python3'] : ['python3', 'python'],
    folders: pythonFolders,
    ask: askPython,
    wanted: `Python 3.${OLDEST.pythonMinor} or later`,
  },
  java: { names: ['java'], folders: javaFolders, ask: askJava, wanted: `JDK ${OLDEST.java} or later` },
};

/** What a flag or a setting may name: the program, its folder or home, a command on PATH, or javac beside it. */
function foldersOrFile(chosen: string, names: string[]): string[] {
  const within = (folders: string[], some: string[]) =>
    folders.flatMap((folder) => some.map((name) => join(folder, program(name))));
  if (!existsSync(chosen)) return within(onPath(), [chosen]);
  if (statSync(chosen).isDirectory())
    return within(
      ['', 'bin', 'Contents/Home/bin'].map((part) => join(chosen, part)),
      names,
    );
  return [/javac(\.exe)?$/.test(chosen) ? join(dirname(realpathSync(chosen)), program('java')) : chosen];
}

/** Refuses, in a sentence that says what to install or which flag to give. */
export async function findInterpreter(language: Language, chosen?: string): Promise<Interpreter> {
  const { names, folders, ask, wanted } = LANGUAGES[language];
  const paths = chosen
    ? foldersOrFile(chosen, names)
    : folders().flatMap((folder) => names.map((name) => join(folder, program(name))));
  for (const path of distinct(paths)) {
    const found = existsSync(path) && !isAppleStub(path) && (await ask(path));
    if (found) return found;
  }
  throw new Refusal(
    chosen
      ? `${printable(chosen)} is no ${wanted}; install one, and give its path with --${language}.`
      : `No ${wanted} was found; install one, or give its path with --${language}.`,
  );
}
