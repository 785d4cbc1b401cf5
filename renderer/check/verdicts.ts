import { html, type TemplateResult } from 'lit';
import type { Verdict } from '../../main/check/report';
import { capitalize } from '../common/words';

export const VERDICTS = ['unsure', 'broken', 'followed'] as const;

/** Each has an outline of its own, so that none depends on its colour. */
const SHAPES: Record<Verdict, TemplateResult> = {
  followed: html`<svg viewBox="0 0 20 20" aria-hidden="true"><path class="stroke" d="M4 11l4 4 8-10" /></svg>`,
  broken: html`<svg viewBox="0 0 20 20" aria-hidden="true">
    <rect x="1" y="1" width="18" height="18" rx="3" />
    <path class="cut" d="M6 6l8 8M14 6l-8 8" />
  </svg>`,
  unsure: html`<svg viewBox="0 0 20 20" aria-hidden="true">
    <circle cx="10" cy="10" r="9.5" />
    <path class="cut" d="M7 7.5a3 3 0 1 1 4.5 2.5c-1 .6-1.5 1-1.5 2M10 15.2v.01" />
  </svg>`,
};

const UNDECIDED = html`<svg viewBox="0 0 20 20" aria-hidden="true">
  <path class="stroke" d="M10 2.5a7.5 7.5 0 1 0 .01 0" />
</svg>`;

/** With no verdict, it is a row of the teacher's own that they haven't come to. */
export function verdictMark(verdict?: Verdict, { showsWord = true, isOverruled = false } = {}): TemplateResult {
  const word = capitalize(verdict ?? 'undecided') + (isOverruled ? ', by the teacher' : '');
  return html`<span class="verdict ${verdict ?? 'unsure'} ${isOverruled ? 'overruled' : ''}" title=${word}
    >${verdict ? SHAPES[verdict] : UNDECIDED}<span class=${showsWord ? '' : 'visually-hidden'}>${word}</span></span
  >`;
}
