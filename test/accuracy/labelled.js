/** Checks a folder of labelled programs, and holds each report against its label. The method is in docs/checking.md. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '../../scripts/lib/project.js';

export const readLabels = (folder) => JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'));

export const rulesWith = (verdict, report) =>
  report.rules.filter((rule) => rule.verdict === verdict).map(({ rule }) => rule);

export function checkClass(game, folder, flags = []) {
  return new Promise((resolve, reject) => {
    const words = [COMMAND, 'check', game, '--class', folder, '--json', ...flags];
    execFile(process.execPath, words, { maxBuffer: Infinity }, (_, stdout, stderr) => {
      if (stderr) reject(new Error(stderr));
      else
        resolve(
          stdout
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line)),
        );
    });
  });
}

/** In Java these are always left to the teacher. */
const DRAWING_RULES = ['field', 'ball'];

/** A fault's `or` lists other rules that it is fair to name. */
export function grade(label, report) {
  const broken = rulesWith('broken', report);
  const isJava = report.rules.some(({ why }) => why.startsWith('Java has no turtle'));
  const isCleared = ({ rule, verdict }) => verdict === 'followed' || (isJava && DRAWING_RULES.includes(rule));
  const fairRules = label.faults.map((fault) => [fault.rule, ...(fault.or ?? [])]);
  if (label.correct) return { accused: broken.length > 0, cleared: report.rules.every(isCleared) };
  return {
    passed: report.verdict === 'followed',
    named: fairRules.every((rules) => rules.some((rule) => broken.includes(rule))),
    overblamed: broken.some((rule) => !fairRules.flat().includes(rule)),
  };
}
