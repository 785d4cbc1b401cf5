/** A check as the command prints it: a table for several students and the details for each, or else JSON. */
import { markOf, type Marked } from '../check/marking/marks';
import { totalOf } from '../check/marking/rubric';
import type { ExampleLine, RuleReport, StudentReport, Verdict } from '../check/report';
import { exampleText, markLine } from '../check/reports/feedback-text';
import { codePlaces, findingText } from '../check/reports/finding-words';
import { distinct, range } from '../engine/lists';
import { describeSetup, type Setup } from '../engine/setup';
import { count, printable, type Tone } from '../engine/words';
import { paintText, print } from './output';

const LOOKS: Record<Verdict, { tone: Tone; mark: string }> = {
  followed: { tone: 'good', mark: '.' },
  broken: { tone: 'bad', mark: 'X' },
  unsure: { tone: 'announcer', mark: '?' },
};
const VERDICTS = ['followed', 'broken', 'unsure'] as const;
const LONGEST_NAME = 28;
const WIDEST_LINE = 110;
const RULE_COLUMN = 25;

const painted = (verdict: Verdict, text: string) => paintText(LOOKS[verdict].tone, text);

/** Wraps for a terminal. In a pipe each rule stays on one line, for grep. */
function printWrapped(lead: string, indent: number, text: string): void {
  const width = process.stdout.isTTY
    ? Math.max(Math.min(process.stdout.columns, WIDEST_LINE) - indent - 1, 20)
    : undefined;
  const plain = printable(text);
  const lines = width ? (plain.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'gu')) ?? []) : [plain];
  print(lead + lines.join(`\n${' '.repeat(indent)}`));
}

/** Each field is named here, so that none of a report's inner workings becomes a promise to scripts. */
export function jsonOf(marked: Marked, sameAs: string[]): Record<string, unknown> {
  const { student, game, games, verdict, notes, rules, origin } = marked.report;
  return {
    type: 'check',
    student,
    game,
    games,
    verdict,
    notes,
    rules: rules.map((rule) => ({ ...rule, replay: undefined })),
    id: origin?.id ?? null,
    late: origin?.isLate ?? false,
    sameAs,
    ...(marked.rubric && { mark: markOf(marked) ?? null, outOf: totalOf(marked.rubric) }),
  };
}

/** What follows a student's verdicts in the table. */
function standingOf(marked: Marked): string {
  const { rubric, report } = marked;
  const mark = markOf(marked);
  const markText = rubric && (mark === undefined ? 'no mark' : `${mark} of ${totalOf(rubric)}`);
  return [markText, report.origin?.isLate && 'late'].map((text) => (text ? `  ${text}` : '')).join('');
}

export function printTable(setup: Setup, students: Marked[], sameAs: string[][]): void {
  const reports = students.map(({ report }) => report);
  const names = reports.map(({ student }) => Array.from(printable(student)).slice(0, LONGEST_NAME).join(''));
  const width = Math.max(...names.map(({ length }) => length), 'Student'.length) + 2;
  const rules = reports[0]?.rules.map(({ rule }) => rule) ?? [];
  const margin = ' '.repeat(width + 10);

  print(`${describeSetup(setup)}. ${count(reports.length, 'student')}.`);
  print();
  // Each heading hangs from its own column, so that twelve rules fit in 80 characters.
  rules.forEach((rule, column) => print(`${margin}${paintText('note', '|  '.repeat(column))}${rule}`));
  print(
    `${'Student'.padEnd(width)}Verdict   ${paintText(
      'note',
      range(1, rules.length)
        .map(() => '|')
        .join('  '),
    )}`,
  );
  students.forEach((marked, row) => {
    const { verdict, rules: verdicts } = marked.report;
    const marks = verdicts.map((rule) => painted(rule.verdict, LOOKS[rule.verdict].mark)).join('  ');
    print(`${(names[row] ?? '').padEnd(width)}${painted(verdict, verdict.padEnd(10))}${marks}${standingOf(marked)}`);
  });
  print();
  const tally = (verdict: Verdict) =>
    `${reports.filter((report) => report.verdict === verdict).length} ${verdict} (${LOOKS[verdict].mark})`;
  print(`${VERDICTS.map(tally).join(', ')}.`);
  const alike = reports.flatMap(({ student }, row) =>
    sameAs[row]?.length ? [student, ...sameAs[row]].sort().join('; ') : [],
  );
  for (const names of distinct(alike)) printWrapped('', 0, `The same but for comments and spacing: ${names}.`);
}

function printExample(example: ExampleLine[]): void {
  for (const line of example) {
    const [{ typed, isWrong }, shown] = [line, exampleText(line)];
    const answer =
      typed === undefined ? '' : paintText('first', `${/\S$/.test(shown) ? ' ' : ''}<${typed || 'Enter'}>`);
    print(
      isWrong ? `    ${paintText('bad', `> ${shown}`)}${answer}` : `    ${paintText('note', '|')} ${shown}${answer}`,
    );
  }
}

function printRule(report: StudentReport, rule: RuleReport): void {
  printWrapped(
    `  ${painted(rule.verdict, rule.verdict.padEnd(10))}${rule.rule.padEnd(RULE_COLUMN - 12)}`,
    RULE_COLUMN,
    findingText(report, rule),
  );
  const places = codePlaces(report, rule);
  if (!rule.example && places.length === 0) return;
  print();
  if (rule.example) {
    print('    The shortest game that shows it, with <what was typed>:');
    printExample(rule.example);
  }
  for (const { words, code } of places) {
    print(`    ${printable(words)}:`);
    print(`      ${paintText('status', code)}`);
  }
  print();
}

/** In a class, the table has already said what was followed. */
export function printDetails(setup: Setup, marked: Marked, isInClass: boolean): void {
  const { report } = marked;
  const { student, verdict, games, notes } = report;
  if (isInClass && verdict === 'followed' && notes.length === 0) return;
  if (isInClass) print();
  const played = games > 0 ? ` ${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'} played.` : '';
  print(
    `${paintText('status', student)}: ${painted(verdict, verdict)}.${isInClass ? '' : ` ${describeSetup(setup)}.`}${played}`,
  );
  const mark = markLine(marked);
  if (mark && !isInClass) print(mark);

  const said = new Set<string>();
  for (const rule of report.rules) {
    if (isInClass && (rule.verdict === 'followed' || said.has(rule.why))) continue;
    printRule(report, said.has(rule.why) ? { rule: rule.rule, verdict: rule.verdict, why: 'Likewise.' } : rule);
    said.add(rule.why);
  }
  for (const note of notes) printWrapped(`  ${paintText('note', 'note'.padEnd(RULE_COLUMN - 2))}`, RULE_COLUMN, note);
}
