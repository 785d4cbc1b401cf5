/** `npm run accuracy -- <folder>...`, with `--mutants` to make faults from its correct programs. See docs/checking.md. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../scripts/lib/build.js';
import { checkClass, grade, readLabels, rulesWith } from './labelled.js';
import { writeMutants } from './mutants.js';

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

/** A report counts each kind of play, so a change that leaves it word for word the same has altered none. */
async function mutate(folder, game, labels) {
  const scratch = mkdtempSync(join(tmpdir(), 'homeroom-mutants-'));
  const correct = labels.filter((label) => label.correct).map(({ id }) => id);
  for (const id of correct) cpSync(join(folder, game, id), join(scratch, id), { recursive: true });
  const mutants = correct.flatMap((id) => writeMutants(join(scratch, id), id, scratch));
  const reports = new Map((await checkClass(game, scratch)).map((report) => [report.student, report]));
  rmSync(scratch, { recursive: true });

  const wording = (name) =>
    reports
      .get(name)
      .rules.map(({ why }) => why)
      .join();
  const tally = { broken: 0, unsure: 0, same: 0, different: 0 };
  for (const { name, id, file, line, what, code } of mutants) {
    const { verdict } = reports.get(name);
    const result = verdict === 'followed' ? (wording(name) === wording(id) ? 'same' : 'different') : verdict;
    tally[result]++;
    if (result !== 'broken') console.log(`${result} ${id}/${file}:${line}, ${what}: ${code}`);
  }
  console.log(game, tally);
  return [];
}

const { values, positionals } = parseArgs({ options: { mutants: { type: 'boolean' } }, allowPositionals: true });
await ensureBuilt();
const marks = [];
for (const folder of positionals) {
  const labels = readLabels(folder);
  for (const game of new Set(labels.map((label) => label.game))) {
    marks.push(
      ...(await (values.mutants ? mutate : score)(
        folder,
        game,
        labels.filter((label) => label.game === game),
      )),
    );
  }
}
for (const [figure, words] of Object.entries(values.mutants ? {} : FIGURES)) {
  const counted = marks.filter((mark) => figure in mark);
  console.log(`${words.padEnd(52)}${counted.filter((mark) => mark[figure]).length} of ${counted.length}`);
}
