/** Our turtle, against Python's own on a real Tk. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { findOnPath, findPython } from '../../scripts/lib/runtimes.js';
import { coloursNamed, DRAWINGS, MISTAKES, NAMES, OURS_ALONE, randomWalk } from './turtle/scenarios';

const pythonWithTk = findPython('tkinter');
const python = pythonWithTk ?? findPython();
const hasRealTk = Boolean(pythonWithTk && findOnPath('xvfb-run'));
/** The monitor is the size that our turtle takes it to be. */
const ON_A_DISPLAY = ['xvfb-run', '-a', '-s', '-screen 0 1600x900x24'];

function play(side, programs) {
  const [command, ...given] = [...(side === 'real' ? ON_A_DISPLAY : []), python, '-B', 'test/checker/turtle/driver.py'];
  const input = JSON.stringify(programs);
  const { status, stdout, stderr } = spawnSync(command, [...given, side], { input, maxBuffer: 2 ** 26 });
  expect(status, String(stderr)).toBe(0);
  return JSON.parse(stdout);
}

/** Gives `ours` with each number that is close to Python's replaced by it, so that only real differences show. */
function snapped(ours, real, tolerance) {
  if (typeof ours === 'number') return Math.abs(ours - real) <= tolerance ? real : ours;
  if (!ours || !real || typeof ours !== 'object') return ours;
  const entries = Object.entries(ours).map(([key, value]) => [key, snapped(value, real[key], tolerance)]);
  return Array.isArray(ours) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** Tk joins a turtle's moves into long lines, so lines are compared one stretch at a time. */
function piecesOf({ shapes }) {
  return shapes
    .filter(({ kind, fill, outline }) => fill || outline || kind === 'image')
    .flatMap(({ points, turtle, width, text, ...rest }) => {
      const look = { ...rest, width: Number(width), text: rest.kind === 'image' ? basename(text) : text };
      const starts = [...points.keys()].filter((at) => at % 2 === 0);
      if (rest.kind === 'line') return starts.slice(1).map((at) => ({ look, points: points.slice(at - 2, at + 2) }));
      // Tk may drop a last corner that is the same as the first.
      const isAtStart = (at) => Math.hypot(points[at] - points[0], points[at + 1] - points[1]) < 0.2;
      const last = starts.findLast((at) => !isAtStart(at)) ?? 0;
      return [{ look: { ...look, isTurtle: Boolean(turtle) }, points: points.slice(0, last + 2) }];
    });
}

/** The order isn't compared, because one of Tk's long lines is all at one depth. Ours are rounded to 0.1. */
function unmatched(ours, real) {
  const key = ({ look }) => JSON.stringify(Object.entries(look).sort());
  const missing = real.map((piece) => ({ key: key(piece), points: piece.points }));
  const extra = ours.filter((piece) => {
    const wanted = key(piece);
    const isClose = (points) => points.every((part, at) => Math.abs(part - piece.points[at]) < 0.11);
    const at = missing.findIndex(
      ({ key, points }) => key === wanted && points.length === piece.points.length && isClose(points),
    );
    if (at >= 0) missing.splice(at, 1);
    return at < 0;
  });
  return { extra, missing };
}

// Xvfb is only on Linux.
test.runIf(process.env.REQUIRE_ALL_TESTS && process.platform === 'linux')(
  'a Python with tkinter, and xvfb-run, are installed',
  () => {
    expect(hasRealTk).toBe(true);
  },
);

describe.runIf(hasRealTk)("beside Python's own turtle", () => {
  const table = readFileSync('main/check/running/python/homeroom_runner/turtle/colour_names.py', 'utf8');
  const colours = [...table.matchAll(/(\w+)((?::[\da-f]{6})+)/g)].flatMap(([, name, shades]) =>
    Array.from(shades.match(/:/g), (_, shade) => `${name}${shade || ''}`),
  );
  const drawings = {
    ...DRAWINGS,
    'every colour name': coloursNamed([...colours, ...Array.from({ length: 101 }, (_, level) => `grey${level}`)]),
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((seed) => [`random walk ${seed}`, randomWalk(seed)])),
  };
  const sources = { ...drawings, ...MISTAKES, names: NAMES };
  const results = {};

  beforeAll(() => {
    const programs = Object.values(sources).map((source) => ({ source }));
    for (const side of ['real', 'painted', 'unpainted']) {
      const played = play(side, programs);
      Object.keys(sources).forEach((name, at) => (results[name] = { ...results[name], [side]: played[at] }));
    }
  }, 300_000);

  test.each(Object.keys(drawings))('%s', (name) => {
    const { real, painted, unpainted } = results[name];
    expect([real.error, painted.error, unpainted.error]).toEqual([null, null, null]);
    expect(snapped(painted.notes, real.notes, 1e-7)).toEqual(real.notes);
    expect([unpainted.notes, unpainted.log]).toEqual([painted.notes, painted.log]);
    // A window that has been closed can't be read.
    if (!real.background) return;
    expect(painted.background).toBe(real.background);
    expect(unmatched(piecesOf(painted), piecesOf(real))).toEqual({ extra: [], missing: [] });
  });

  test.each(Object.keys(MISTAKES))('%s is the same error', (name) => {
    const { real, painted, unpainted } = results[name];
    expect(real.error).not.toBeNull();
    expect([painted.error, unpainted.error]).toEqual([real.error, real.error]);
  });

  test('a fill lies under its outline', () => {
    const { real, painted } = results['a fill under its outline'];
    const kinds = (result) => piecesOf(result).flatMap(({ look }) => (look.isTurtle ? [] : look.kind));
    expect(kinds(painted)).toEqual(kinds(real));
  });

  test('every public name is there, with the same parameters and defaults', () => {
    const { real, painted } = results.names;
    const ours = new Set(painted.notes.map(String));
    expect([real.error, painted.error]).toEqual([null, null]);
    expect(real.notes.map(String).filter((name) => !ours.has(name))).toEqual([]);
  });
});

describe.runIf(python).each(['painted', 'unpainted'])('with nobody at the window, %s', (side) => {
  let results;
  beforeAll(() => {
    const programs = OURS_ALONE.map(([, source, answers]) => ({ source, answers }));
    results = play(side, programs);
  }, 300_000);

  test.each(OURS_ALONE.map(([name, , , expected], at) => [name, expected, at]))('%s', (_, expected, at) => {
    expect(results[at]).toMatchObject({ error: null, ...expected });
  });
});

test.runIf(python)('a slow turtle takes time to watch, unless the tracer is off', () => {
  const timed = (setting) => ({ source: `${setting}; host.milliseconds = 0; t.fd(100); note(host.milliseconds)` });
  const results = play('painted', ['t.speed(1)', 't.speed(6)', 't.speed(0)', 's.tracer(0)'].map(timed));
  expect(results.flatMap(({ notes }) => notes[0])).toEqual([310, 40, 0, 0]);
});
