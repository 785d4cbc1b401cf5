/** The `.homeroom` format, which docs/file-format.md describes. Loading plays the answers again, so it checks them. */
import * as v from 'valibot';
import type { Game } from './game';
import { listRules, readRules, writeRules } from './house-rules';
import { isShortSeed } from './luck';
import { Playthrough, ScriptMismatch } from './playthrough';
import { attempt, Refusal } from './refusal';
import { checkOutcomes, MOST_OUTCOMES, type Setup } from './setup';
import { count, quote } from './words';

export const EXTENSION = 'homeroom';
const FORMAT = 'homeroom-arcade-game';
const VERSION = 1;
export const MAX_BYTES = 1024 * 1024;
/** The longest script, and as many again for the seed to finish the game. */
const MOST_ANSWERS = 2 * MOST_OUTCOMES;

const texts = v.array(v.string());
const Envelope = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const Contents = v.object({
  version: v.literal(VERSION),
  game: v.string(),
  date: v.pipe(
    v.string(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
  seed: v.pipe(v.string(), v.check(isShortSeed)),
  rules: v.record(v.string(), v.union([v.number(), v.string()])),
  script: texts,
  answers: texts,
  outcomes: texts,
  tookBackDraw: v.boolean(),
  draft: v.optional(texts),
  redo: v.fallback(v.optional(v.pipe(texts, v.maxLength(MOST_ANSWERS))), undefined),
});
type Contents = v.InferOutput<typeof Contents>;

export interface SavedGame {
  playthrough: Playthrough;
  /** The sheet as typed so far, for a game that opens with one. */
  draft?: string[];
}

/** A file that a later release wrote. It isn't damaged, so it is left where it is. */
export class TooNew extends Refusal {}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal('This file is over 1 MB, too big to be a saved game or a list.');
}

/** Only the app's own copy `keepsUndo`: what was taken back isn't for a file that is handed on. */
export function writeSavedGame({ playthrough, draft }: SavedGame, { keepsUndo = false } = {}): string {
  const redo = keepsUndo ? playthrough.undone.map(({ answer }) => String(answer)) : [];
  const { game, seed, rules, script } = playthrough.setup;
  const contents: Contents = {
    version: VERSION,
    game: game.id,
    date: playthrough.date,
    seed,
    rules: writeRules(rules),
    script: [...script],
    answers: playthrough.answers,
    outcomes: playthrough.outcomes,
    tookBackDraw: playthrough.tookBackDraw,
    draft,
    redo: redo.length > 0 ? redo : undefined,
  };
  return `${JSON.stringify({ format: FORMAT, ...contents }, undefined, 2)}\n`;
}

export function readSavedGame(games: readonly Game[], text: string): SavedGame {
  const contents = readContents(text);
  const game = games.find(({ id }) => id === contents.game);
  if (!game) throw new TooNew(`This file is for a game that this version doesn't have: ${quote(contents.game)}.`);

  if (contents.answers.length > MOST_ANSWERS) throw new Refusal('This file holds more answers than any game can have.');

  const stranger = Object.keys(contents.rules).find(
    (name) => !listRules(game.houseRules).some((rule) => rule.name === name),
  );
  if (stranger !== undefined) throw new TooNew(`This file has a rule from a later version: ${quote(stranger)}.`);
  const rules = readRules(game.houseRules, contents.rules);
  checkOutcomes(game, rules, contents.script);
  const setup = { game, rules, seed: contents.seed, script: contents.script };
  const { draft } = contents;
  const asSeeded = attempt(() => replay(setup, contents));
  if (!(asSeeded instanceof Refusal)) return { playthrough: asSeeded, draft };

  // The file's outcomes are what happened. Where the seed gives others, they act as a script, which marks the game.
  checkOutcomes(game, rules, contents.outcomes);
  const script = [...contents.outcomes, ...contents.script.slice(contents.outcomes.length)];
  return { playthrough: replay({ ...setup, script }, contents), draft };
}

/** Whether the text is meant as one, even if it is from a later release. */
export function isSavedGame(text: string): boolean {
  return v.is(v.pipe(v.string(), v.trim(), v.parseJson(), Envelope), text);
}

function readContents(text: string): Contents {
  if (text.trim() === '') throw new Refusal('This file is empty.');
  const notOurs = new Refusal('This file is not a Homeroom Arcade game.');
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw text.trimStart().startsWith('{') ? new Refusal('This file is cut short or damaged.') : notOurs;
  }

  if (!v.is(Envelope, json)) throw notOurs;
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new TooNew(`This file is from a newer version of Homeroom Arcade (format ${json.version}).`);
  }
  const { success, output, issues } = v.safeParse(Contents, json);
  if (success) return output;
  throw new Refusal(`This file is damaged: its ${quote(v.getDotPath(issues[0]) ?? '')} is missing or wrong.`);
}

function replay(setup: Setup, { date, tookBackDraw, answers, outcomes, redo = [] }: Contents): Playthrough {
  let playthrough = new Playthrough(setup, date, { tookBackDraw });
  for (const [index, answer] of answers.entries()) {
    const which = `Answer ${index + 1} in this file, ${quote(answer)},`;
    if (playthrough.isOver) throw new Refusal(`${which} comes after the end of the game.`);
    const next = attempt(() => playthrough.play(answer));
    if (next instanceof ScriptMismatch) throw new Refusal(`${which} can't give the outcome that is saved with it.`);
    if (next instanceof Refusal) throw new Refusal(`${which} is not one that the rules allow.`);
    playthrough = next;
  }

  const drawn = playthrough.outcomes;
  if (JSON.stringify(drawn) !== JSON.stringify(outcomes)) {
    throw new Refusal(`This file holds ${count(outcomes.length, 'outcome')}, but its answers need ${drawn.length}.`);
  }
  return playthrough.withRedo(redo);
}
