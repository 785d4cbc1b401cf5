import { html, type TemplateResult } from 'lit';
import type { Line } from '../../main/engine/words';

/** What comes before the words that a player typed, in the lines that end with them. */
const LEADS: Partial<Record<Line['tone'], string>> = { echo: '> ', first: ': ', second: ': ' };

/** Typed words keep their own direction, so that the "!" of a Hebrew line stays at its end. */
export function logLine({ tone, text }: Line): TemplateResult {
  const lead = LEADS[tone];
  const start = lead && text.includes(lead) ? text.indexOf(lead) + lead.length : undefined;
  const words = start === undefined ? text : html`${text.slice(0, start)}<bdi>${text.slice(start)}</bdi>`;
  return html`<p class=${tone}>${words}</p>`;
}
