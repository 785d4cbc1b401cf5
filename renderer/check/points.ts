import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../common/forms';

export const pointsText = (points: number) => String(Number(points.toFixed(2)));

/** What is typed counts on Enter or on leaving the box. A refused number gives way to the one that still stands. */
export function pointsBox(
  label: string,
  points: number | undefined,
  give: (typed: string) => Promise<unknown>,
  { outOf, isTeachers = false }: { outOf?: number; isTeachers?: boolean } = {},
): TemplateResult {
  const text = points === undefined ? '' : pointsText(points);
  const onChange = async (event: Event) => {
    const [box, typed] = [event.target as HTMLInputElement, valueOf(event)];
    await give(typed);
    if (box.value === typed) box.value = box.defaultValue;
  };
  return html`<span class="points">
    <input
      class=${isTeachers ? 'teachers' : ''}
      aria-label=${label}
      inputmode="decimal"
      autocomplete="off"
      maxlength="12"
      placeholder="–"
      value=${text}
      .value=${guard([label, text], () => live(text))}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      @change=${onChange}
    />
    ${outOf === undefined ? nothing : html`<span class="dim">/ ${pointsText(outOf)}</span>`}
  </span>`;
}
