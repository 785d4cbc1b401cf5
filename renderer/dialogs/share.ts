import { html, type TemplateResult } from 'lit';
import type { TableView } from '../../main/host/table-view';
import { call } from '../common/bridge';

export function share({ code }: TableView): TemplateResult {
  return html`<p class="big-code">${code}</p>
    <p>Everyone who starts from this code gets the same rules and the same luck. It doesn't hold scripted outcomes.</p>
    <div class="side-by-side">
      <button class="primary" @click=${() => call('copyCode')}>Copy code</button>
      <button @click=${() => call('saveFile')}>Save game as a file</button>
    </div>
    <div class="side-by-side">
      <button @click=${() => call('copyTranscript')}>Copy transcript</button>
      <button @click=${() => call('exportTranscript')}>Export transcript</button>
    </div>`;
}
