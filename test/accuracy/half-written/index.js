/** Checks half-written programs with the command, and holds each report against the slips that were made. */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkClass } from '../labelled.js';
import { halfWritten, originalsOf } from './make.js';

const FIGURES = {
  overblamed: 'Half-written programs blamed for a rule that they keep',
  caught: 'Those that play differently with a fair rule broken',
  placed: 'Findings whose line is one to edit',
  amongThree: 'Findings with such a line among the likely ones',
  sureAndPlaced: 'Findings given as sure whose line is one to edit',
};

/** Labelling takes as long as checking, so a folder that already holds this sample is used as it is. */
async function writeSample(folder, half, game, sample) {
  const path = join(folder, `${half}-${game}.json`);
  const kept = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
  if (kept.length === sample) return kept;
  for (const { id } of kept) rmSync(join(folder, half, game, id), { recursive: true, force: true });
  const labels = [];
  for await (const { sources, ...label } of halfWritten(originalsOf(half, game), sample)) {
    mkdirSync(join(folder, half, game, label.id), { recursive: true });
    for (const { name, text } of sources) writeFileSync(join(folder, half, game, label.id, name), text);
    labels.push(label);
  }
  writeFileSync(path, JSON.stringify(labels, undefined, 2));
  return labels;
}

/** One mark for the program, then one for each fair finding. */
function grade({ id, slips, mayBreak, toEdit, lacks }, report) {
  const broken = report.rules.filter(({ rule, verdict }) => verdict === 'broken' && !lacks.includes(rule));
  const fair = broken.filter(({ rule }) => mayBreak.includes(rule));
  const isToEdit = ({ file, line }) => toEdit.includes(`${file}:${line}`);
  const misses = [
    ...broken.filter((each) => !fair.includes(each)).map(({ rule, why }) => `blamed for ${rule}: ${why}`),
    ...fair
      .filter((each) => !isToEdit(each))
      .map(({ rule, line, likely }) => `${rule} points at ${likely?.map((each) => each.line).join(' or ') ?? line}`),
    ...(mayBreak.length > 0 && broken.length === 0 ? [`nothing broken, and ${report.verdict}`] : []),
  ];
  if (misses.length > 0) {
    const lines = toEdit.map((site) => site.split(':')[1]);
    console.log([`${id}: ${slips.join('; ')} (may break [${mayBreak}], edit [${lines}])`, ...misses].join('\n    '));
  }
  return [
    { overblamed: broken.length > fair.length, ...(mayBreak.length > 0 && { caught: fair.length > 0 }) },
    ...fair.map((finding) => ({
      placed: isToEdit(finding),
      amongThree: (finding.likely ?? [finding]).some(isToEdit),
      ...(finding.line && !finding.likely && { sureAndPlaced: isToEdit(finding) }),
    })),
  ];
}

/** `sample` is the number of programs for each game. */
export async function scoreHalfWritten(half, { game, sample = '60', keep }) {
  if (!['develop', 'score'].includes(half)) throw new Error('--half-written takes develop or score.');
  const folder = keep ?? mkdtempSync(join(tmpdir(), 'homeroom-half-written-'));
  const marks = [];
  try {
    for (const each of game ? [game] : ['bunco', 'football', 'rap']) {
      const labels = await writeSample(folder, half, each, Number(sample));
      const reports = new Map((await checkClass(each, join(folder, half, each))).map((one) => [one.student, one]));
      marks.push(...labels.flatMap((label) => grade(label, reports.get(label.id))));
    }
  } finally {
    if (!keep) rmSync(folder, { recursive: true });
  }
  return { figures: FIGURES, marks };
}
