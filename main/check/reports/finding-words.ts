/** How a finding points at the code and at other rules, in the same words wherever it is shown. */
import type { CodeLine, RuleReport, StudentReport } from '../report';

export interface CodePlace extends CodeLine {
  kind: 'cause' | 'likely' | 'shown';
  /** Leads up to the line of code. */
  words: string;
  code: string;
}

function placesIn({ verdict, file, line, likely, shownAt }: RuleReport): Omit<CodePlace, 'code'>[] {
  const at = (place: CodeLine) => `${place.file}, line ${place.line}`;
  const shown = shownAt ? [{ ...shownAt, kind: 'shown' as const, words: `It came out at ${at(shownAt)}` }] : [];
  if (likely?.length) {
    const lead = (index: number) => (index === 0 ? 'The cause is likely at' : 'Or else at');
    const causes = likely.map((one, index) => ({
      ...one,
      kind: 'likely' as const,
      words: `${lead(index)} ${at(one)}`,
    }));
    return [...causes, ...shown];
  }
  if (file === undefined || line === undefined) return shown;
  const words = `Look at ${at({ file, line })}${verdict === 'broken' ? ', the line to edit' : ''}`;
  return [{ file, line, kind: 'cause', words }, ...shown];
}

/** The line to edit or the likely ones, and then where the slip came out. */
export function codePlaces({ sources }: StudentReport, rule: RuleReport): CodePlace[] {
  const codeAt = ({ file, line }: CodeLine) => sources.find(({ name }) => name === file)?.text.split('\n')[line - 1];
  return placesIn(rule).map((place) => ({ ...place, code: codeAt(place)?.trim() ?? '' }));
}

/** Which broken rule to mend first, where there are several, and what an unsure one waits on. */
export function turnOf({ rules }: StudentReport, { order, waitsOn }: RuleReport): string | undefined {
  if (waitsOn) return `Waits on ${waitsOn}`;
  if (order === undefined || rules.filter(({ verdict }) => verdict === 'broken').length < 2) return undefined;
  const before = rules.find((other) => other.order === order - 1);
  return before ? `Mend after ${before.rule}` : 'Mend first';
}

/** The finding with its turn, unless it already names the rule that it waits on. */
export function findingText(report: StudentReport, rule: RuleReport): string {
  const turn = rule.waitsOn && rule.why.includes(rule.waitsOn) ? undefined : turnOf(report, rule);
  return turn ? `${rule.why} ${turn}.` : rule.why;
}
