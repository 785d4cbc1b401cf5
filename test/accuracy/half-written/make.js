/** Makes half-written programs, and labels each with no help from the checker's judges. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/project.js';
import { ORIGINALS, rulesServedBy } from './originals.js';
import { outline, scatter, withProgram } from './product.js';
import { SLIP_KINDS, slipsIn, textOf } from './slips.js';

const GAMES_COMPARED = 60;
const MOST_QUESTIONS = 200;
const ANSWERS = { football: ['r', 'p'], bunco: [''], rap: ['5', '12', '16', '17', '18', '19', '24', '30'] };
const SLIPS_IN_TURN = [1, 1, 2, 1, 3];
/** Work that is half-written lacks more than it gets wrong, so statements are dropped most often. */
const KINDS_TO_PICK = [...SLIP_KINDS, 'drop', 'drop', 'indent'];
const MOST_TRIES = 50;

const pick = (items, ...seed) => items[Math.floor(scatter(...seed) * items.length)];
const sourcesOf = (files) => files.map(({ name, lines }) => ({ name, text: textOf(lines) }));

function read(original) {
  const folder = join(root, 'test/students', original.path);
  const sources = readdirSync(folder)
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }))
    .sort((one, other) => other.text.length - one.text.length);
  const files = sources.map(({ name, text }, place) => ({
    name,
    lines: text
      .split('\n')
      .map((line, index) => ({ text: line, rules: rulesServedBy(original, name, index + 1, place === 0) })),
  }));
  const start = files.find(({ lines }) => textOf(lines).includes('void main(')) ?? files[0];
  const [game, id] = original.path.split('/').slice(-2);
  return { answers: ANSWERS[game], ...original, game, id, files: [start, ...files.filter((file) => file !== start)] };
}

/** Each half gets every other one of a game's Python programs, and of its Java ones, in a seeded order. */
export function originalsOf(half, game) {
  const place = ({ path, files }) => Number(outline.isJava(files[0])) + scatter(path);
  return ORIGINALS.map(read)
    .filter((original) => original.game === game)
    .sort((one, other) => place(one) - place(other))
    .filter((_, index) => index % 2 === ['develop', 'score'].indexOf(half));
}

/** In every other game a draw often repeats the last, since three dice alike would otherwise be rare. */
function playGame(program, answers, seed) {
  let [questions, draws, last] = [0, 0, 0.1];
  const respond = ({ keys }) =>
    ++questions > MOST_QUESTIONS ? undefined : { text: pick(keys ?? answers, 'answer', seed, questions) };
  const luck = () =>
    (last = seed % 2 && scatter('repeat', seed, ++draws) < 0.7 ? last : scatter('draw', seed, ++draws));
  return program.play(seed, respond, { luck, mostEntries: 3000, mostMilliseconds: 300, wantsDrawings: seed === 0 });
}

async function playGames(program, answers) {
  const records = [];
  for (let seed = 0; seed < GAMES_COMPARED; seed++) {
    records.push(await playGame(program, answers, seed));
    if (['spun', 'flooded', 'uncompiled'].includes(records.at(-1).ending.kind)) break;
  }
  return records;
}

const shownIn = ({ entries, ending, drawings }) =>
  JSON.stringify([entries.map(({ text, size, least }) => text ?? [size, least]), ending.kind, drawings]);

/** The rules that it is fair to call broken, or undefined if it doesn't compile, which would be too easy to judge. */
async function fairRules(original, sources, taggedRules) {
  original.shown ??= (await withProgram(sourcesOf(original.files), (own) => playGames(own, original.answers))).map(
    shownIn,
  );
  const records = await withProgram(sources, (program) => playGames(program, original.answers));
  const has = (test) => records.some(({ ending }) => test(ending));
  if (has(({ kind }) => kind === 'uncompiled')) return undefined;
  if (records.every((record, seed) => shownIn(record) === original.shown[seed])) return [];
  const isEndless = ({ kind, error = '' }) =>
    /spun|flooded|stopped/.test(kind) || /Recursion|StackOverflow/.test(error);
  const seen = [has(({ kind }) => kind === 'crashed') && 'runs', has(isEndless) && 'ends'];
  return [...new Set([...taggedRules, ...seen.filter(Boolean)])];
}

function withSlips(original, count, seed) {
  let { files } = original;
  const slips = [];
  for (let turn = 0; slips.length < count && turn < MOST_TRIES; turn++) {
    const kind = pick(KINDS_TO_PICK, seed, turn);
    const choices = files.flatMap(({ name, lines }) => slipsIn(name, lines, kind).map((slip) => ({ ...slip, name })));
    const slip = pick(choices, `${seed} where`, turn);
    if (!slip) continue;
    slips.push(slip);
    files = files.map((file) => (file.name === slip.name ? { name: file.name, lines: slip.lines } : file));
  }
  return { files, slips };
}

/** A larger sample begins with the same programs as a smaller one. */
export async function* halfWritten(originals, sample) {
  const made = new Set();
  for (let index = 0; index < sample; index++) {
    const [original, turn] = [originals[index % originals.length], Math.floor(index / originals.length)];
    const id = `${original.id}-${turn}`;
    for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
      const { files, slips } = withSlips(original, SLIPS_IN_TURN[turn % SLIPS_IN_TURN.length], `${id} ${attempt}`);
      const sources = sourcesOf(files);
      if (made.has(JSON.stringify(sources))) continue;
      made.add(JSON.stringify(sources));
      const mayBreak = await fairRules(
        original,
        sources,
        slips.flatMap(({ rules }) => rules),
      );
      if (!mayBreak) continue;
      const toEdit = files.flatMap(({ name, lines }) =>
        lines.flatMap(({ isToEdit, holdsGap }, at) =>
          isToEdit || (holdsGap && mayBreak.includes('ends')) ? `${name}:${at + 1}` : [],
        ),
      );
      yield { id, sources, slips: slips.map(({ what }) => what), mayBreak, toEdit, lacks: original.lacks ?? [] };
      break;
    }
  }
}
