import { html, type TemplateResult } from 'lit';
import type { GameView } from '../../main/host/play/view';
import { request } from '../common/bridge';

export function share({ code, marks }: GameView): TemplateResult {
  return html`<p class="big-code">${code}</p>
    <p>
      ${marks.includes('Scripted') ? "This code gives the same rules but a different game, since it doesn't hold scripted outcomes. A saved file does." : 'Everyone who starts from this code gets the same rules and the same luck.'}
    </p>
    <div class="side-by-side">
      <button class="primary" @click=${() => request('copyCode')}>Copy code</button>
      <button @click=${() => request('saveFile')}>Save game as a file</button>
    </div>
    <div class="side-by-side">
      <button @click=${() => request('copyTranscript')}>Copy transcript</button>
      <button @click=${() => request('exportTranscript')}>Export transcript</button>
    </div>`;
}
