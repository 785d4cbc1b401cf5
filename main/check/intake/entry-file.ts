/** Picks the file to start from, among a student's helpers, drafts and other assignments. */
import type { SourceFile } from '../running/records';
import type { Language } from '../work';
import { bestBy, distinct } from '../../engine/lists';
import { draftsAmong } from './drafts';
import { languageOf } from './source-text';

export interface Choice {
  language: Language;
  /** The file to start from, then those that it needs. */
  sources: SourceFile[];
}

const stem = (name: string) => name.replace(/^.*\/|\.\w+$/g, '');
const folderOf = (name: string) => name.replace(/[^/]*$/, '');

const javaCode = ({ text }: SourceFile) =>
  text.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\/.*|\/\*[^]*?\*\//g, ' ');
const hasMain = (file: SourceFile) => /\bvoid\s+main\s*\(/.test(javaCode(file));
const hasRun = (file: SourceFile) => /\bvoid\s+run\s*\(\s*\)/.test(javaCode(file));
const declaredIn = (file: SourceFile) =>
  [...javaCode(file).matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu)].map(([, name = '']) => name);

/** The files that each one names directly. Where two have the name, as drafts do, the nearer is meant. */
function findUses(files: SourceFile[]): Map<SourceFile, SourceFile[]> {
  const isJava = ({ name }: SourceFile) => languageOf(name) === 'java';
  const offers = new Map(
    files.map((file) => [
      file,
      isJava(file) ? declaredIn(file) : [stem(file.name), stem(folderOf(file.name).slice(0, -1))],
    ]),
  );
  const usesOf = (file: SourceFile) => {
    const code = isJava(file) ? javaCode(file) : (file.text.match(/^\s*(?:import|from)\s.*/gm) ?? []).join(' ');
    const words = distinct(code.match(/[\p{L}\d_$]+/gu) ?? []).filter(
      (word) => !isJava(file) || !offers.get(file)?.includes(word),
    );
    return words.flatMap((word) => {
      const offering = files.filter(
        (other) => other !== file && isJava(other) === isJava(file) && offers.get(other)?.includes(word),
      );
      const nearness = ({ name }: SourceFile) =>
        2 * Number(folderOf(name) === folderOf(file.name)) + Number(stem(name) === word);
      const nearest = bestBy(offering, nearness);
      return nearest && (isJava(file) || stem(nearest.name) === word || stem(nearest.name) === '__init__')
        ? [nearest]
        : [];
    });
  };
  return new Map(files.map((file) => [file, usesOf(file)]));
}

export function countClues(text: string, clues: RegExp): number {
  return distinct(text.toLowerCase().match(new RegExp(clues, 'g')) ?? []).length;
}

/** `wanted` is the teacher's own choice, by name. */
export function chooseEntry(files: SourceFile[], clues: RegExp, wanted?: string): Choice | undefined {
  const uses = findUses(files);
  const needs = (file: SourceFile) => {
    const found = new Set([file]);
    for (const reached of found) for (const used of uses.get(reached) ?? []) found.add(used);
    return [...found];
  };
  const cluesIn = (text: string) => countClues(text, clues);
  const relevance = (some: SourceFile[]) =>
    cluesIn(some.map(({ text }) => text).join('\n')) + cluesIn(some.map(({ name }) => stem(name)).join(' '));

  const isUsed = (file: SourceFile) =>
    files.some((other) => uses.get(other)?.includes(file) && !needs(file).includes(other));
  const drafts = draftsAmong(files.map(({ name }) => name));
  const score = (file: SourceFile) => {
    const fit = 10 * relevance(needs(file)) - (drafts.has(file.name) ? 25 : 0);
    if (languageOf(file.name) === 'python')
      return fit + (isUsed(file) ? 0 : 5) + Number(/^main$|final|latest/i.test(stem(file.name)));
    if (!hasMain(file) && !hasRun(file)) return fit - 1000;
    // A project's Main may run every assignment in turn, and then this one's own run method is the way in.
    const assignments = needs(file).filter((other) => other !== file && (hasRun(other) || hasMain(other)));
    const isMixed = assignments.length > 1 && assignments.some((other) => /static\s+void\s+run/.test(other.text));
    return fit + (hasMain(file) ? 5 : 0) - (isMixed ? 500 : 0);
  };

  const entry = files.find(({ name }) => name === wanted) ?? bestBy(files, score);
  const language = entry && languageOf(entry.name);
  return language && { language, sources: needs(entry) };
}
