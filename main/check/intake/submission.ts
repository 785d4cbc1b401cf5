/** One student's work, read and ready to run, as plain data that can be posted to a worker. */
import { distinct } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import type { SourceFile } from '../running/records';
import type { Language, Work } from '../work';
import { chooseEntry } from './entry-file';
import type { FileItem } from './items';
import { listWork } from './read-work';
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

function whyNothingRuns(files: FileItem[]): string {
  const names = files.map(({ name }) => name);
  if (names.length === 0) return 'Nothing was handed in.';
  const notebook = names.find(languageOf);
  if (notebook) return `The notebook ${notebook} is damaged, so its code can't be read.`;
  const [language] = distinct(names.flatMap((name) => OTHER_LANGUAGES[name.toLowerCase().replace(/.*\./, '')] ?? []));
  if (language) return `It is written in ${language}, and the checker runs only Python and Java.`;
  return `There is no Python or Java program here, only ${names.slice(0, 3).join(', ')}.`;
}

/** `clues` are the assignment's words, which tell its file from a project's others. */
export async function readSubmission(work: Work, clues: RegExp): Promise<Submission> {
  const { files: listed, notes } = await listWork(work);
  const code = await readCode(listed);
  const choice = chooseEntry(code, clues, work.startFrom);
  if (!choice) throw new Refusal(whyNothingRuns(listed));
  const { language, sources, rivals } = choice;
  if (rivals.length > 0) notes.push(`It was run from ${sources[0]?.name ?? ''}, and not from ${rivals.join(' or ')}.`);

  const files: Submission['files'] = code.map(({ name, text }) => ({ name, bytes: new TextEncoder().encode(text) }));
  for (const file of listed) if (!languageOf(file.name)) files.push({ name: file.name, bytes: await file.read() });
  return { language, sources, files, starts: code.map(({ name }) => name), notes };
}
