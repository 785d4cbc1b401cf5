/** Class downloads, made from the example programs. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zipSync } from 'fflate';
import { root } from '../../scripts/lib/project.js';

/** `files` are texts or bytes, by name. */
export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents)])));

/** Flat, as Canvas gives it, with each example's id as its student's name. */
export function writeCanvasZip(path, game, ids = readdirSync(join(root, 'test/students', game))) {
  const files = ids.flatMap((id, place) => {
    const folder = join(root, 'test/students', game, id);
    const names = readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name));
    return names.map((name) => [
      `${id}${place % 3 ? '' : '_LATE'}_${1000 + place}_${77000 + place}_${basename(name)}`,
      readFileSync(join(folder, name)),
    ]);
  });
  writeFileSync(path, zipOf(Object.fromEntries(files)));
  return path;
}
