import { html, type TemplateResult } from 'lit';
import type { CodeLine } from '../../main/check/report';
import { request } from '../common/bridge';

/** Goes to a line, and leaves the caret on it. With several tabs, it names the file. */
export function lineButton(place: CodeLine, namesFile = false): TemplateResult {
  const go = async (event: Event) => {
    event.stopPropagation();
    await request('showLine', place);
    // By the next frame the editor has drawn the snapshot, and moved its caret.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('program-editor')?.focus());
  };
  return html`<button class="line-button" @click=${go}>
    ${namesFile ? `${place.file}, line` : 'Line'} ${place.line}
  </button>`;
}
