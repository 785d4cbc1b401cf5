/** A program that is being written, as it is stored. */
import * as v from 'valibot';
import type { Language } from '../../check/work';
import { Refusal } from '../../engine/refusal';

/** With its text as last saved beside it, a program this big still fits in one slot of the work in progress. */
const MOST_KILOBYTES = 100;

const ProgramFile = v.object({
  name: v.string(),
  text: v.string(),
  /** Its text when it was last opened or saved. */
  saved: v.optional(v.string()),
  /** Where Save writes it. Nothing has one in a browser, or if it came out of a zip or a notebook. */
  path: v.optional(v.string()),
});
export type ProgramFile = v.InferOutput<typeof ProgramFile>;

export const Program = v.object({
  files: v.tupleWithRest([ProgramFile], ProgramFile),
  /** What was opened. The program's pictures and other files are read from there each time that it runs. */
  openedFrom: v.array(v.string()),
});
export type Program = v.InferOutput<typeof Program>;

export function emptyProgram(game: string, language: Language): Program {
  return { files: [{ name: language === 'java' ? 'Main.java' : `${game}.py`, text: '' }], openedFrom: [] };
}

export const isUnsaved = ({ text, saved = '' }: ProgramFile) => text !== saved;

export const isJava = ({ name }: { name: string }) => name.endsWith('.java');

/** A notebook is edited as the code in its cells. */
export const tabNameOf = (name: string) => name.replace(/\.ipynb$/i, '.py');

export function isTooBig(files: readonly { text: string }[]): boolean {
  return new TextEncoder().encode(JSON.stringify(files.map(({ text }) => text))).length > MOST_KILOBYTES * 1024;
}

export function refuseIfTooBig(files: readonly { text: string }[]): void {
  if (isTooBig(files)) throw new Refusal(`A program can have at most ${MOST_KILOBYTES} KB of code here.`);
}
