/** The program's tabs, and what can be done with its files. */
import { html, nothing, type TemplateResult } from 'lit';
import type { WriteView } from '../../main/host/write/view';
import { request } from '../common/bridge';
import { moreMenu } from '../common/menu';

const MORE = {
  'New Python program': () => request('newProgram', 'python'),
  'New Java program': () => request('newProgram', 'java'),
  'Open a folder': () => request('openProgram', 'folder'),
};
const SAVE_AS = { 'Save as': () => request('saveProgram', { asksWhere: true }) };

export function fileBar({ tabs, editor, student, canSaveInPlace }: WriteView): TemplateResult {
  const tab = ({ name, isUnsaved }: WriteView['tabs'][number]) =>
    html`<button class="file-tab" aria-current=${name === editor.name} @click=${() => request('showTab', name)}>
      <bdi>${name}</bdi
      >${isUnsaved ? html`<span role="img" aria-label="not saved" title="Not saved to a file">•</span>` : nothing}
    </button>`;
  const actions = html`<button class="quiet" @click=${() => request('openProgram', 'program')}>Open</button>
    <button class="quiet" @click=${() => request('saveProgram', { asksWhere: false })}>Save</button>
    ${moreMenu({ ...MORE, ...(canSaveInPlace && SAVE_AS) })}`;
  return html`<div class="file-bar">
    <div class="file-tabs" role="group" aria-label="Files">${tabs.map(tab)}</div>
    ${student === undefined ? actions : html`<span class="dim">Read-only</span>`}
  </div>`;
}

export function conflictNotice(name: string): TemplateResult {
  const settle = (keepsOurs: boolean) => () => request('settleFile', { name, keepsOurs });
  return html`<div class="caution row" role="alert">
    <p><bdi>${name}</bdi> was changed in another editor, and here too.</p>
    <button class="end" @click=${settle(true)}>Keep mine</button>
    <button @click=${settle(false)}>Take the other editor's</button>
  </div>`;
}
