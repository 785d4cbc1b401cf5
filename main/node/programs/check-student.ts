/** Checks one student's work, in a temporary copy. */
import { mkdtemp, rm } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { judge, unjudged, type Checker, type Judgement } from '../../check/judging/checker';
import type { Program } from '../../check/running/records';
import type { Language, Work } from '../../check/work';
import { decodeText } from '../../engine/decode-text';
import type { RuleValues } from '../../engine/house-rules';
import { distinct } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { checkerFor } from '../../games/checkers';
import { chooseEntry, languageOf } from '../../check/intake/entry-file';
import { gameIn } from '../../check/intake/guess-game';
import { readWork, type WorkFile } from '../../check/intake/read-work';
import { launchOf, writeFiles, type Runner } from './runners';
import { RunningProgram, type ProcessWatcher } from './running-program';
import { whyUnjudged } from './why-unjudged';

const OTHER_LANGUAGES: Record<string, string> = {
  '.js': 'JavaScript',
  '.ts': 'TypeScript',
  '.c': 'C',
  '.cpp': 'C++',
  '.cs': 'C#',
  '.rb': 'Ruby',
  '.go': 'Go',
  '.kt': 'Kotlin',
  '.swift': 'Swift',
  '.ipynb': 'a notebook',
  '.sb3': 'Scratch',
};

export interface Workbench {
  /** Where temporary copies go. */
  folder: string;
  runner(language: Language): Promise<Runner>;
  watch: ProcessWatcher;
}

function whyNothingRuns(files: WorkFile[]): string {
  if (files.length === 0) return 'Nothing was handed in.';
  const [language] = distinct(files.flatMap(({ name }) => OTHER_LANGUAGES[extname(name).toLowerCase()] ?? []));
  if (language) return `It is written in ${language}, and the checker runs only Python and Java.`;
  return `There is no Python or Java program here, only ${files
    .slice(0, 3)
    .map(({ name }) => name)
    .join(', ')}.`;
}

async function check(work: Work, checker: Checker, rules: RuleValues, bench: Workbench): Promise<Judgement> {
  const { files, notes } = await readWork(work);
  const code = files
    .filter(({ name }) => languageOf(name))
    .map(({ name, bytes }) => ({ name, text: decodeText(bytes).replace(/\r\n?/g, '\n') }));
  const choice = chooseEntry(code, checker.clues, work.startFrom);
  if (!choice) throw new Refusal(whyNothingRuns(files));
  const { language, sources, rivals } = choice;
  const runner = await bench.runner(language);
  if (rivals.length > 0) notes.push(`It was run from ${sources[0]?.name ?? ''}, and not from ${rivals.join(' or ')}.`);

  const copy = await mkdtemp(join(bench.folder, 'work-'));
  const running = new RunningProgram(launchOf(runner, copy, sources), bench.watch);
  try {
    await writeFiles(copy, [
      ...code,
      ...files.filter(({ name }) => !languageOf(name)).map(({ name, bytes }) => ({ name, text: bytes })),
    ]);
    const program: Program = {
      language,
      runtime: runner.interpreter.name,
      sources,
      play: (...game) => running.play(...game),
    };
    const judgement = await judge(checker, program, rules);
    const meant = judgement.verdict === 'followed' ? undefined : gameIn(sources);
    if (meant && checkerFor(meant) !== checker)
      notes.unshift(`By its words this is the ${meant} assignment, so check it as that.`);
    return { ...judgement, notes: [...notes, ...judgement.notes], files: code.map(({ name }) => name) };
  } finally {
    await running.close();
    await rm(copy, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** One student's trouble is their own result, and never stops the rest of a class. */
export function checkStudent(work: Work, checker: Checker, rules: RuleValues, bench: Workbench): Promise<Judgement> {
  return check(work, checker, rules, bench).catch((error: unknown) => unjudged(checker, whyUnjudged(error)));
}
