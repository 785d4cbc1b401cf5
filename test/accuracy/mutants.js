/** Makes faults by changing one constant or one comparison in a correct program. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SWAPS = { '<': '<=', '<=': '<', '>': '>=', '>=': '>', '==': '!=', '!=': '==' };
const TOKENS =
  /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:#|\/\/ ).*|\/\*[^]*?\*\/|(?<![\w.])(\d+(?:\.\d+)?)(?![\w.])| ([<>]=?|[=!]=)(?= )/g;
/** Drawing and pausing can't alter play, and would be most of the changes. */
const SCENERY =
  /\.(goto|setpos\w*|forward|fd|left|right|speed|setup|pensize|width|circle|dot|shapesize|sleep|setheading)\(|font=/;

function changesIn(text) {
  return [...text.matchAll(TOKENS)].flatMap(({ 0: token, 1: number, 2: comparison, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const code = text.split('\n')[line - 1].trim();
    if (!(number ?? comparison) || SCENERY.test(code)) return [];
    const changed = comparison
      ? ` ${SWAPS[comparison]}`
      : number.includes('.')
        ? (Number(number) * 1.2).toFixed(2)
        : Number(number) + 1;
    return {
      line,
      code,
      what: `${token.trim()} to ${String(changed).trim()}`,
      text: text.slice(0, index) + changed + text.slice(index + token.length),
    };
  });
}

/** Writes each mutant of the program in `folder` into `classFolder`, and gives what was changed in it, by name. */
export function writeMutants(folder, id, classFolder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(py|java)$/.test(name));
  const changes = files.flatMap((file) =>
    changesIn(readFileSync(join(folder, file), 'utf8')).map((change) => ({ ...change, file })),
  );
  return changes.map(({ file, text, ...change }, index) => {
    const name = `${id}-${index}`;
    cpSync(folder, join(classFolder, name), { recursive: true });
    writeFileSync(join(classFolder, name, file), text);
    return { name, id, file, ...change };
  });
}
