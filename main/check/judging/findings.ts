/** Gathers the verdicts on one program, and turns the games behind them into evidence. */
import { distinct, groupBy } from '../../engine/lists';
import { isAnswer, isText, type Entry, type GameRecord, type Site } from '../running/records';
import { replayOf } from '../running/replay';
import type { Lead } from './cause';
import type { CodeLine, ExampleLine, RuleReport, Verdict } from '../report';

const LINES_BEFORE = 24;
const LINES_AFTER = 3;
const LONGEST_LINE = 300;
/** A line that is reached from this many others is a helper for printing, and its caller says more. */
const CALLERS_OF_A_HELPER = 3;

export interface Evidence {
  record?: GameRecord;
  /** What to mark in the record. With none, the mark goes on its last line. */
  entry?: Entry;
  /** The line of code, if it isn't the entry's. */
  site?: Site;
  /** For the search for the line to edit, where the judge doesn't know it. */
  lead?: Omit<Lead, 'record' | 'entry'>;
  slip?: string;
}

function linesOf({ entries }: GameRecord, wrong?: Entry): ExampleLine[] {
  const lines: ExampleLine[] = [];
  let open: ExampleLine | undefined;
  let marksNext = false;
  for (const entry of entries) {
    marksNext ||= entry === wrong;
    if (!isText(entry) && !isAnswer(entry)) continue;
    if (!open || entry.kind === 'window') {
      if (isText(entry) && entry.text.trim() === '') continue;
      open = { kind: entry.kind === 'window' ? 'window' : 'text', text: '' };
      lines.push(open);
    }
    if (isAnswer(entry)) open.typed = entry.text;
    else open.text = (open.text + entry.text).slice(0, LONGEST_LINE);
    if (marksNext) open.isWrong = true;
    marksNext = false;
    if (isAnswer(entry) || !entry.isOpen) open = undefined;
  }
  const last = lines.at(-1);
  if (last && !lines.some(({ isWrong }) => isWrong)) last.isWrong = true;
  // The numbers along a drawn field would bury the game.
  return lines.filter(({ kind, text, isWrong }) => isWrong || kind !== 'window' || /\p{L}\p{L}/u.test(text));
}

function exampleOf(record: GameRecord, wrong?: Entry): ExampleLine[] {
  const lines = linesOf(record, wrong);
  const marked = lines.findIndex(({ isWrong }) => isWrong);
  const [first, end] = [Math.max(marked - LINES_BEFORE, 0), marked + 1 + LINES_AFTER];
  const gap = (isCut: boolean): ExampleLine[] => (isCut ? [{ kind: 'gap', text: '' }] : []);
  return [...gap(first > 0), ...lines.slice(first, end), ...gap(end < lines.length)];
}

function locate(site: Site, record?: GameRecord): Partial<CodeLine> {
  const [innermost = '', caller] = site.split('|');
  const printing = distinct(record?.entries.filter(isText).map((entry) => entry.site) ?? []);
  const callers = groupBy(printing, (other) => other.split('|')[0]).get(innermost) ?? [];
  const isHelper = distinct(callers.map((other) => other.split('|')[1])).length >= CALLERS_OF_A_HELPER;
  const [, file, line] = /^(.+):(\d+)$/.exec((isHelper && caller) || innermost) ?? [];
  return file ? { file: file.replaceAll('\\', '/'), line: Number(line) } : {};
}

/** The first verdict on a rule stands, so a judge says what is broken, then what it can't tell, then the rest. */
export class Findings<Rule extends string = string> {
  readonly notes: string[] = [];
  /** For each broken rule whose line to edit has yet to be found. */
  readonly leads = new Map<string, Lead>();
  private readonly reports = new Map<string, RuleReport>();

  /** The rule whose slip keeps the cases of others from coming up. */
  obstacle?: string;

  /** In the order that they were found, which is the order to mend them in. */
  rulesThatAre(...verdicts: Verdict[]): string[] {
    return [...this.reports.values()].filter(({ verdict }) => verdicts.includes(verdict)).map(({ rule }) => rule);
  }

  followed(rule: Rule, why: string): void {
    this.add({ rule, verdict: 'followed', why });
  }

  /** Followed if the case came up at all. If it didn't, and something is broken, the rule waits on that. */
  followedIn(cases: number, rule: Rule, why: string, whatNeverCameUp: string): void {
    if (cases > 0) this.followed(rule, why);
    else if (this.rulesThatAre('broken').length === 0)
      this.unsure(rule, `${whatNeverCameUp} never came up in a game that could be judged.`);
  }

  broken(rule: Rule, why: string, evidence: Evidence = {}): void {
    this.add({ rule, verdict: 'broken', why }, evidence);
  }

  unsure(rule: Rule, why: string, evidence: Evidence = {}): void {
    this.add({ rule, verdict: 'unsure', why }, evidence);
  }

  waits(rule: Rule, on: string): void {
    const isBroken = this.reports.get(on)?.verdict === 'broken';
    if (isBroken)
      this.add({ rule, verdict: 'unsure', why: `This can't be judged until ${on} is put right.`, waitsOn: on });
    else this.unsure(rule, `This can't be judged while ${on} is unsure.`);
  }

  note(text: string): void {
    if (!this.notes.includes(text)) this.notes.push(text);
  }

  get(rule: Rule): RuleReport | undefined {
    return this.reports.get(rule);
  }

  private add(report: RuleReport, { record, entry, site, slip, lead }: Evidence = {}): void {
    if (this.reports.has(report.rule)) return;
    const where = site ?? entry?.site ?? record?.entries.filter(isText).at(-1)?.site ?? '';
    if (record && lead && report.verdict === 'broken') this.leads.set(report.rule, { ...lead, record, entry });
    const example = record && exampleOf(record, entry);
    this.reports.set(report.rule, {
      ...report,
      ...(slip && { slip, why: `${report.why} It ${slip}.` }),
      ...locate(where, record),
      ...(example?.length && { example }),
      ...(record && { replay: replayOf(record, entry) }),
    });
  }
}

export const figure = (amount: number) => amount.toLocaleString('en');
