/** What the Write screen is told. */
import type { CodeLine, Verdict } from '../../check/report';
import { NEEDS_DESKTOP } from '../../check/work';
import { describeSetup } from '../../engine/setup';
import { checksOf, ruleSheetOf, type RuleSheet } from '../lesson/rule-sheet';
import type { RulesFormView } from '../rules-form';
import type { Desk } from './desk';
import { isJava, isUnsaved } from './program';
import { linesToEdit, problemsIn, ruleInHand, type Checked } from './results';
import type { RunView } from './running';
import type { Write } from './write';

export interface Mark {
  line: number;
  kind: 'problem' | 'maybe' | 'running';
}

export interface EditorView {
  /** Tells this tab from every other, of any program. */
  key: string;
  name: string;
  isJava: boolean;
  isReadOnly: boolean;
  text: string;
  /** The editor takes the text only when this or the key changes. In between, its own is the later. */
  revision: number;
  marks: Mark[];
  pointer?: { line: number; cue: number };
}

export interface Finding {
  rule: string;
  verdict: Verdict;
  why: string;
  /** Its place among the problems, from 1. */
  turn?: number;
  lines: CodeLine[];
  /** True where the lines are only the likeliest. */
  isGuess: boolean;
  shownAt?: CodeLine;
  canShow: boolean;
}

export interface ResultsView {
  news?: string;
  notes: string[];
  isOutdated: boolean;
  problems: string[];
  finding?: Finding;
}

export interface WriteView {
  rulesForm: RulesFormView;
  assignment: string;
  /** The student whose program a teacher is running. */
  student?: string;
  tabs: { name: string; isUnsaved: boolean }[];
  editor: EditorView;
  conflicts: string[];
  caution?: string;
  canSaveInPlace: boolean;
  /** A rule has no verdict until the first check. */
  rules: { rule: string; what: string; verdict?: Verdict; waitsOn?: string }[];
  isChecking: boolean;
  results?: ResultsView;
  run?: RunView;
  sheet?: RuleSheet;
}

function findingOf(checked: Checked, desk: Desk): Finding | undefined {
  const inHand = ruleInHand(checked);
  if (!inHand) return undefined;
  const { rule, verdict, why, likely, shownAt, replay } = inHand;
  const turn = problemsIn(checked.report).indexOf(inHand) + 1;
  return {
    rule,
    verdict,
    why,
    turn: turn > 0 ? turn : undefined,
    lines: linesToEdit(inHand).flatMap((line) => desk.find(line, checked.files) ?? []),
    isGuess: likely !== undefined,
    shownAt: shownAt && desk.find(shownAt, checked.files),
    canShow: replay !== undefined,
  };
}

function resultsOf(checked: Checked, write: Write): ResultsView {
  return {
    news: checked.news,
    notes: checked.report.notes,
    isOutdated: write.isOutdated(checked),
    problems: problemsIn(checked.report).map(({ rule }) => rule),
    finding: findingOf(checked, write.desk),
  };
}

function marksOf(name: string, finding?: Finding, run?: RunView): Mark[] {
  const mark = (kind: Mark['kind'], place?: CodeLine) => (place?.file === name ? [{ line: place.line, kind }] : []);
  return [
    ...(finding?.lines ?? []).flatMap((line, place) => mark(place === 0 ? 'problem' : 'maybe', line)),
    ...mark('problem', run?.ending?.place),
    ...mark('running', run?.steps?.place),
  ];
}

function rulesOf({ setup, skipped, desk: { checked } }: Write): WriteView['rules'] {
  const checks = checksOf(setup);
  const whatOf = (name: string) => checks.find(({ rule }) => rule === name)?.what ?? '';
  return (
    checked?.report.rules.map(({ rule, verdict, waitsOn }) => ({ rule, what: whatOf(rule), verdict, waitsOn })) ??
    checks.filter(({ rule }) => !skipped.includes(rule))
  );
}

export function writeViewOf(write: Write, hasMachine: boolean): WriteView {
  const { desk, setup, visit, pointer, run: current } = write;
  const { shown, checked } = desk;
  const { name, text } = shown;
  const results = checked && resultsOf(checked, write);
  const run = current?.view((line) => desk.find(line, current.sources));
  return {
    rulesForm: write.form.view,
    assignment: describeSetup(setup),
    student: visit?.report.student,
    tabs: desk.program.files.map((file) => ({ name: file.name, isUnsaved: isUnsaved(file) })),
    editor: {
      key: `${desk.id} ${desk.program.files.findIndex((file) => file.name === name)}`,
      name,
      isJava: isJava(shown),
      isReadOnly: visit !== undefined,
      text,
      revision: desk.revision,
      marks: marksOf(name, results?.finding, run),
      pointer: pointer?.file === name ? pointer : undefined,
    },
    conflicts: [...desk.conflicts.keys()],
    caution:
      isJava(shown) && !hasMachine ? `This page can edit and save it, but not run it. ${NEEDS_DESKTOP}` : undefined,
    canSaveInPlace: hasMachine,
    rules: rulesOf(write),
    isChecking: write.checking !== undefined,
    results,
    run,
    sheet: write.showsSheet ? ruleSheetOf(setup) : undefined,
  };
}
