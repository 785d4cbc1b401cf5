/** One student's work, read and ready to run, as plain data that can be posted to a worker. */
import { distinct } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import type { SourceFile } from '../running/records';
import type { Language, Work } from '../work';
import { chooseEntry } from './entry-file';
import { someOf } from './file-names';
import { listWork, type Listing } from './read-work';
import { languageOf, readCode } from './source-text';

const OTHER_LANGUAGES: Record<string, string> = {
  js: 'JavaScript',
  ts: 'TypeScript',
  c: 'C',
  cpp: 'C++',
  cs: 'C#',
  rb: 'Ruby',
  go: 'Go',
  kt: 'Kotlin',
  swift: 'Swift',
  sb3: 'Scratch',
};

export interface Submission {
  language: Language;
  /** The file to start from, then those that it needs. */
  sources: SourceFile[];
  /** All that the program will see, with its code in UTF-8. */
  files: { name: string; bytes: Uint8Array }[];
  /** Every file that it could be started from. */
  starts: string[];
  notes: string[];
}

function whyNothingRuns({ files, unread }: Listing): string {
  const names = files.map(({ name }) => name);
  if (names.length === 0) return `Nothing was handed in${unread.length > 0 ? ` but ${someOf(unread)}` : ''}.`;
  const notebook = names.find(languageOf);
  if (notebook) return `The notebook ${notebook} is damaged, so its code can't be read.`;
  const [language] = distinct(names.flatMap((name) => OTHER_LANGUAGES[name.toLowerCase().replace(/.*\./, '')] ?? []));
  if (language) return `It is written in ${language}, and the checker runs only Python and Java.`;
  return `There is no Python or Java program here, only ${someOf([...names, ...unread])}.`;
}

/** Names every file that the program makes no use of. What a tool left in the project is no news, unless it is code. */
function notesOnTheRest({ files, unread }: Listing, code: SourceFile[], sources: SourceFile[]): string[] {
  const notRun = code.filter((file) => !sources.includes(file)).map(({ name }) => name);
  const isUsed = (name: string) =>
    code.some((file) => file.name === name) || sources.some(({ text }) => text.includes(name.replace(/.*\//, '')));
  const notRead = [...files.map(({ name }) => name).filter((name) => !isUsed(name)), ...unread.filter(languageOf)];
  return [
    ...(notRun.length > 0 ? [`It was run from ${sources[0]?.name ?? ''}, and not from ${someOf(notRun)}.`] : []),
    ...(notRead.length > 0 ? [`Also handed in, and not checked: ${someOf(notRead)}.`] : []),
  ];
}

/** `clues` are the assignment's words, which tell its file from a project's others. */
export async function submissionIn(listing: Listing, clues: RegExp, startFrom?: string): Promise<Submission> {
  const code = await readCode(listing.files);
  const choice = chooseEntry(code, clues, startFrom);
  if (!choice) throw new Refusal(whyNothingRuns(listing));
  const { language, sources } = choice;

  const files: Submission['files'] = code.map(({ name, text }) => ({ name, bytes: new TextEncoder().encode(text) }));
  for (const file of listing.files)
    if (!languageOf(file.name)) files.push({ name: file.name, bytes: await file.read() });
  const starts = code.map(({ name }) => name);
  return { language, sources, files, starts, notes: notesOnTheRest(listing, code, sources) };
}

export async function readSubmission(work: Work, clues: RegExp): Promise<Submission> {
  return submissionIn(await listWork(work), clues, work.startFrom);
}
