/** Compile errors and crashes in plain words. */
import type { Ending, Program } from '../running/records';

/** The first that matches "error: message" is given. */
const CAUSES: [RegExp, string][] = [
  [/^(Indentation|Tab)Error/, "the spaces at the start of this line don't line up with the lines around it"],
  [/^SyntaxError/, "Python can't read this line; look for a missing colon, bracket or quote here or just above"],
  [/^NameError/, 'a name is used before it has a value, or is spelled differently where it was made'],
  [/^UnboundLocalError/, "a function changes a variable that belongs outside it, or one that wasn't set on this path"],
  [
    /^TypeError.*(str.*(int|float)|(int|float).*str)/,
    'text and a number are mixed without turning one into the other, as str() and int() do',
  ],
  [/^TypeError.*NoneType/, 'a function gave nothing back on this path, and its result was used'],
  [/^TypeError/, 'a value of the wrong kind, or the wrong number of values, was used here'],
  [/^(IndexError|\w*IndexOutOfBounds)/, 'it reached for a position past the end of a list or a piece of text'],
  [/^KeyError/, "it looked up something that isn't in the dictionary"],
  [/^AttributeError/, 'the name after the dot is misspelled, or belongs to another kind of thing'],
  [/^(ZeroDivisionError|ArithmeticException)/, 'it divided by zero'],
  [/^(RecursionError|StackOverflowError)/, 'a function keeps calling itself and never stops'],
  [
    /^(ValueError.*(literal|convert)|NumberFormat|InputMismatch)/,
    "what was typed isn't the kind of number that this line reads",
  ],
  [/^NullPointerException/, 'a variable is used before anything was put in it'],
  [/^(NoSuchElement|IllegalState)Exception/, 'it reads from the keyboard after a Scanner on it was closed'],
  [/^(IllegalFormat|\w*FormatConversion|MissingFormat)/, "a % in the format doesn't fit the value given for it"],
  [/cant\.resolve/, "a name is misspelled, isn't imported, or is used outside the braces where it was declared"],
  [/might\.not\.have\.been\.initialized/, 'a variable is used on a path where it has no value yet'],
  [/already\.defined/, 'the same name is declared twice'],
  [/prob\.found\.req/, 'a value of one type is put where another type is needed'],
  [/unreported\.exception/, 'this call can throw an exception that nothing catches or declares'],
  [/non-static/, 'a static method uses something that belongs to an object'],
  [/missing\.ret/, "a method doesn't return a value on every path"],
  [
    /compiler\.err\.(expected|premature|illegal\.start|unclosed|not\.stmt|else)/,
    'a semicolon, bracket or quote is missing or extra, here or just above',
  ],
];

const JDK_CLASSES =
  /^(Scanner|Random|Array(List|s)|List|(Hash)?Map|Collections|DecimalFormat|Locale|TimeUnit|\w+Exception)$/;
const MODULES_OF_EVERY_PYTHON = /^(rand|turt|tim|mat)\w{0,3}$/i;

const FIRST_JAVA_WITH_COMPACT_FILES = 25;
const JAVA_TEXTS_AND_COMMENTS = /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\/.*|\/\*[^]*?\*\//g;

/** Whether it has `import module`, or a `main` outside any class that a closing brace too many doesn't explain. */
function isCompactJava(text: string): boolean {
  const code = text.replace(JAVA_TEXTS_AND_COMMENTS, ' ');
  const depthAfter = (part: string) => part.split('{').length - part.split('}').length;
  const hasBareMain = [...code.matchAll(/\bvoid\s+main\s*\(/g)].some(
    ({ index }) => depthAfter(code.slice(0, index)) === 0,
  );
  return (hasBareMain && depthAfter(code) >= 0) || /\bimport\s+module\s+\w/.test(code);
}

function needsNewerJava({ kind, error = '', message = '' }: Ending, { runtime, sources }: Program): boolean {
  if (kind !== 'uncompiled') return false;
  const version = Number(/^Java (\d+)/.exec(runtime)?.[1] ?? Infinity);
  const usesCompactFiles = /symbol:\s+\w+ IO\b/.test(message) || sources.some(({ text }) => isCompactJava(text));
  return /feature\.not\.supported|preview/.test(error) || (version < FIRST_JAVA_WITH_COMPACT_FILES && usesCompactFiles);
}

/** The interpreter's own words, on one line. */
function quoteError({ error = '', message = '' }: Ending): string {
  const words = message.split('\n').slice(0, 2).join(', ').replace(/\s+/g, ' ').trim();
  return error.startsWith('compiler.') ? words : [error, words].filter(Boolean).join(': ');
}

export function explainError(ending: Ending): string {
  const cause = CAUSES.find(([pattern]) => pattern.test(`${ending.error ?? ''}: ${ending.message ?? ''}`))?.[1];
  return cause ? `${cause} (${quoteError(ending)})` : quoteError(ending);
}

/** Why an error may be this machine's or the hand-in's, and not the student's. */
export function excuseFor(ending: Ending, program: Program): string | undefined {
  const { runtime, sources } = program;
  if (needsNewerJava(ending, program))
    return `It needs a newer Java than ${runtime}. Install the newest JDK, and check it again with that.`;
  const { error = '', message = '', site = '' } = ending;
  const missing = (what: string) => `It needs ${what}, which wasn't handed in and isn't part of ${runtime} here.`;
  const [, module] = /^No module named '(.+?)'/.exec(message) ?? [];
  if (module) {
    const isMisspelled = MODULES_OF_EVERY_PYTHON.test(module) && module !== 'turtle';
    return isMisspelled ? undefined : missing(`the module ${module}`);
  }
  if (error === 'FileNotFoundError') return missing(`a file (${message})`);
  if (error.includes('doesnt.exist'))
    return /package [a-z]+\./.test(message) ? missing(message.replace(/ does not exist/, '')) : undefined;

  const [, symbol] = /symbol:\s+(?:class|variable) ([A-Z]\w*[a-z]\w*)\b/.exec(message) ?? [];
  const isDeclared = sources.some(({ text }) => new RegExp(`\\w[\\]>]?\\s+${symbol ?? ''}\\s*[=;,{]`, 'i').test(text));
  if (symbol && !JDK_CLASSES.test(symbol) && !isDeclared) return missing(`the class ${symbol}`);

  const [file, line] = site.split(':');
  const code = sources.find(({ name }) => name === file)?.text.split('\n')[Number(line) - 1] ?? '';
  const minor = Number(/^Python 3\.(\d+)/.exec(runtime)?.[1] ?? Infinity);
  const isNewer =
    (error === 'SyntaxError' &&
      ((minor < 12 && message.includes('f-string')) || (minor < 10 && /^\s*match\b.*:/.test(code)))) ||
    (minor < 10 && /'type' object is not subscriptable|for \|: 'type'/.test(message));
  if (isNewer) return `It seems to be written for a newer version than ${runtime}; give one with --python.`;
  if (/call to 'print'|'raw_input'/.test(message))
    return "It seems to be written for Python 2, which the checker doesn't run.";
  return undefined;
}
