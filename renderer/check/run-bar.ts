import { html, type TemplateResult } from 'lit';
import type { CheckView } from '../../main/host/check/view';
import { request } from '../common/bridge';

/** Progress and Cancel while a check runs, and Check again once it is over. */
export function runBar({ open }: CheckView, student?: string): TemplateResult {
  const progress = open?.progress;
  const act = () => (progress ? request('cancelCheck') : request('checkAgain', student));
  return html`<span class="row end run-bar" role="status">
      ${progress && html`<progress aria-label="Students checked" max=${progress.total} value=${progress.done}></progress>`}
      ${progress && html`<span class="dim">${progress.total > 1 ? `${progress.done} of ${progress.total}` : 'Checking…'}</span>`}
    </span>
    <button class="run-button" @click=${act}>${progress ? 'Cancel' : 'Check again'}</button>`;
}

export const exportButtons = () =>
  html`<button class="quiet" @click=${() => request('exportMarks')}>Export</button>
    <button class="quiet" @click=${() => request('saveFeedback')}>Save feedback</button>`;
