/**
 * `npm run accuracy -- <folder>...`, or `-- --half-written develop|score [--game G] [--sample N] [--keep DIR]`. See
 * docs/checking.md.
 */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../scripts/lib/build.js';
import { checkClass, grade, readLabels, rulesWith } from './labelled.js';

const FIGURES = {
  accused: 'Correct programs with any rule broken',
  passed: 'Faulty programs that came out followed',
  cleared: 'Correct programs with every rule followed',
  named: 'Faulty programs with the right rule broken',
  overblamed: 'Faulty programs also blamed for a rule they keep',
};

async function score(folder, game, labels) {
  const reports = await checkClass(game, join(folder, game));
  return labels.map((label) => {
    const report = reports.find(({ student }) => student === label.id);
    const marks = grade(label, report);
    if (!(marks.cleared || marks.named) || marks.overblamed) {
      const [wanted, broken] = [label.faults.map(({ rule }) => rule), rulesWith('broken', report)];
      console.log(`${label.id}: ${report.verdict}; broken [${broken}], labelled [${wanted}]`);
    }
    return marks;
  });
}

async function scoreFolders(folders) {
  const marks = [];
  for (const folder of folders) {
    const labels = readLabels(folder);
    for (const game of new Set(labels.map((label) => label.game))) {
      const ofGame = labels.filter((label) => label.game === game);
      marks.push(...(await score(folder, game, ofGame)));
    }
  }
  return { figures: FIGURES, marks };
}

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  options: { 'half-written': text, game: text, sample: text, keep: text },
  allowPositionals: true,
});
await ensureBuilt();
const half = values['half-written'];
// It needs the dependencies, which may only just have been installed.
const { scoreHalfWritten } = half ? await import('./half-written/index.js') : {};
const { figures, marks } = await (half ? scoreHalfWritten(half, values) : scoreFolders(positionals));
for (const [figure, words] of Object.entries(figures)) {
  const counted = marks.filter((mark) => figure in mark);
  console.log(`${words.padEnd(56)}${counted.filter((mark) => mark[figure]).length} of ${counted.length}`);
}
