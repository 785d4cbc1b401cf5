import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../../main/host/features';
import { request } from '../common/bridge';
import { icon } from '../common/icons';

/** Notices stay until they are dismissed or outdated: nothing here runs on a timer. */
export function notices({ notice, isSavingBroken }: Partial<Snapshot>): TemplateResult {
  return html`<div class="notices" role="status">
    ${
      isSavingBroken
        ? html`<p class="notice error">
            Nothing is being saved: the storage is full, read-only or out of reach. You can keep playing.
          </p>`
        : nothing
    }
    ${
      notice
        ? html`<p class="notice ${notice.tone}">
            ${notice.text}
            ${notice.offersUndo ? html`You can undo that until you quit. <button data-action="undelete" @click=${() => request('undoDelete')}>Undo</button>` : nothing}
            <button class="quiet" aria-label="Dismiss" @click=${() => request('dismissNotice')}>
              ${icon('close')}
            </button>
          </p>`
        : nothing
    }
  </div>`;
}
