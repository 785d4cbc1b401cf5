/** A check in words: a table for several students, and the details for each. */
import {
  codeAt,
  whereToLook,
  type ExampleLine,
  type RuleReport,
  type StudentReport,
  type Verdict,
} from '../check/report';
import { range } from '../engine/lists';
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

export function printTable(setup: Setup, reports: StudentReport[]): void {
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
  reports.forEach(({ verdict, rules: verdicts }, row) => {
    const marks = verdicts.map((rule) => painted(rule.verdict, LOOKS[rule.verdict].mark)).join('  ');
    print(`${(names[row] ?? '').padEnd(width)}${painted(verdict, verdict.padEnd(10))}${marks}`);
  });
  print();
  const tally = (verdict: Verdict) =>
    `${reports.filter((report) => report.verdict === verdict).length} ${verdict} (${LOOKS[verdict].mark})`;
  print(`${VERDICTS.map(tally).join(', ')}.`);
}

function printExample(example: ExampleLine[]): void {
  for (const { kind, text, typed, isWrong } of example) {
    const shown = kind === 'gap' ? '...' : printable(kind === 'window' ? `[in the window] ${text}` : text);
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
    rule.why,
  );
  if (!rule.example && !rule.file) return;
  print();
  if (rule.example) {
    print('    The shortest game that shows it, with <what was typed>:');
    printExample(rule.example);
  }
  if (rule.file) {
    print(`    ${printable(whereToLook(rule))}`);
    print(`      ${paintText('status', codeAt(report, rule)?.trim() ?? '')}`);
  }
  print();
}

/** In a class, the table has already said what was followed. */
export function printDetails(setup: Setup, report: StudentReport, isInClass: boolean): void {
  const { student, verdict, games, notes } = report;
  if (isInClass && verdict === 'followed' && notes.length === 0) return;
  if (isInClass) print();
  const played = games > 0 ? ` ${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'} played.` : '';
  print(
    `${paintText('status', student)}: ${painted(verdict, verdict)}.${isInClass ? '' : ` ${describeSetup(setup)}.`}${played}`,
  );

  const said = new Set<string>();
  for (const rule of report.rules) {
    if (isInClass && (rule.verdict === 'followed' || said.has(rule.why))) continue;
    printRule(report, said.has(rule.why) ? { rule: rule.rule, verdict: rule.verdict, why: 'Likewise.' } : rule);
    said.add(rule.why);
  }
  for (const note of notes) printWrapped(`  ${paintText('note', 'note'.padEnd(RULE_COLUMN - 2))}`, RULE_COLUMN, note);
}
