import { html, type TemplateResult } from 'lit';
import type { Settings } from '../../main/host/storage/settings';
import '../check/interpreter-choice';
import { request } from '../common/bridge';
import { selectField } from '../common/forms';
import { capitalize } from '../common/words';

export function settingsForm(settings: Settings, hasMachine: boolean): TemplateResult {
  const choice = <Name extends 'theme' | 'textSize' | 'speed'>(name: Name, label: string, values: Settings[Name][]) =>
    selectField(
      label,
      values.map((value) => [value, capitalize(value)]),
      settings[name],
      (value) => request('changeSettings', { [name]: value }),
    );

  const toggle = (name: 'sound' | 'shortcuts' | 'keepGames', label: string, hint: string) =>
    html`<label class="switch">
      <input
        type="checkbox"
        .checked=${settings[name]}
        @change=${(event: Event) => request('changeSettings', { [name]: (event.target as HTMLInputElement).checked })}
      />
      <span><b>${label}</b> <span class="dim">${hint}</span></span>
    </label>`;

  return html`<div class="side-by-side">
      ${choice('theme', 'Theme', ['system', 'light', 'dark'])}
      ${choice('textSize', 'Text size', ['small', 'normal', 'large', 'largest'])}
      ${choice('speed', 'Animation speed', ['slow', 'normal', 'fast', 'none'])}
    </div>
    ${toggle('sound', 'Sound', 'A whistle, dice and a beat.')}
    ${toggle('shortcuts', 'Single-key shortcuts', 'R runs or rolls, P passes, and / starts a command.')}
    ${toggle('keepGames', 'Keep my games', 'Turn this off on a shared login, and no more games or checks are stored.')}
    ${hasMachine ? html`<interpreter-choice language="python"></interpreter-choice><interpreter-choice language="java"></interpreter-choice>` : ''}
    <div class="row">
      <button class="danger" @click=${() => request('showDialog', 'delete-everything')}>Delete everything…</button>
      <span class="dim">Before you leave a shared login.</span>
    </div>`;
}
