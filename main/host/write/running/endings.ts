/** How a run ended, in words for the person who is playing it. */
import { explainError } from '../../../check/judging/errors';
import type { CodeLine } from '../../../check/report';
import { LIMITS } from '../../../check/running/limits';
import type { Ending, Site } from '../../../check/running/records';

export interface EndingView {
  text: string;
  isTrouble: boolean;
  place?: CodeLine;
}

/** The innermost of a site's lines. */
export function lineAt(site: Site = ''): CodeLine | undefined {
  const [, file, line] = /^([^|]+):(\d+)/.exec(site) ?? [];
  return file ? { file: file.replaceAll('\\', '/'), line: Number(line) } : undefined;
}

function troubleIn(ending: Ending): string | undefined {
  const { kind, what = '', message } = ending;
  const troubles: Partial<Record<Ending['kind'], string>> = {
    uncompiled: `It can't start: ${explainError(ending)}.`,
    crashed: `It crashed: ${explainError(ending)}.`,
    flooded: 'It printed on and on, and was stopped. Look for a loop that never ends.',
    spun: 'It went round and round without asking anything, and was stopped. Look for a loop that never ends.',
    memory: 'It was stopped for using too much memory. Look for a list or a text that keeps growing.',
    refused: `It was stopped when it tried to ${what}, which no program may do here.`,
    unsupported: `It ${what}, which can't be run here.`,
    slow: `It gave no sign of life for ${LIMITS.silentSeconds} seconds, and was stopped.`,
    died: `It stopped without warning${message ? `: ${message}` : '.'}`,
  };
  return troubles[kind];
}

export function describeEnding(ending: Ending | 'stalled'): EndingView {
  if (ending === 'stalled') {
    const text = `It worked on one step for ${LIMITS.stalledSeconds} seconds, and was stopped. Look for a huge calculation.`;
    return { text, isTrouble: true };
  }
  const trouble = troubleIn(ending);
  if (trouble) return { text: trouble, isTrouble: true, place: lineAt(ending.site) };
  return { text: ending.kind === 'stopped' ? 'Stopped.' : 'The program has finished.', isTrouble: false };
}
