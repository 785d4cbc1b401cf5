/** Which files are code, and the code that each holds. */
import * as v from 'valibot';
import { decodeText } from '../../engine/decode-text';
import type { SourceFile } from '../running/records';
import type { Language } from '../work';
import type { FileItem } from './items';

const ENDINGS: Record<Language, RegExp> = { python: /\.(py|pyw|ipynb)$/i, java: /\.java$/i };

export const languageOf = (name: string) => (['python', 'java'] as const).find((one) => ENDINGS[one].test(name));

const Notebook = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ cells: v.array(v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) })) }),
);

/** Lines such as `%time` and `!pip install` are for the notebook, and no Python. `pass` keeps a block from being empty. */
function codeOfNotebook(json: string): string | undefined {
  const { success, output } = v.safeParse(Notebook, json);
  if (!success) return undefined;
  const cells = output.cells.filter((cell) => cell.cell_type === 'code').map(({ source }) => [source].flat().join(''));
  return `${cells.join('\n\n')}\n`.replace(/^[%!].*\n/gm, '').replace(/^([ \t]+)(%%?|!)[a-z].*/gm, '$1pass');
}

/** A notebook that is damaged holds no code, and is left out. */
export async function readCode(files: FileItem[]): Promise<SourceFile[]> {
  const code: SourceFile[] = [];
  for (const file of files.filter(({ name }) => languageOf(name))) {
    const written = decodeText(await file.read());
    const text = /\.ipynb$/i.test(file.name) ? codeOfNotebook(written) : written;
    if (text !== undefined) code.push({ name: file.name, text: text.replace(/\r\n?/g, '\n') });
  }
  return code;
}
