import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../../main/host/features';
import { request, type Catalog } from '../common/bridge';
import { icon } from '../common/icons';
import { projectorBar } from '../projector/chooser';
import { logo } from './logo';

function tab(label: unknown, isCurrent: boolean, go: () => unknown): TemplateResult {
  return html`<button class="tab" aria-current=${isCurrent ? 'page' : nothing} @click=${go}>${label}</button>`;
}

export function header({ screen, play, projecting }: Snapshot, { games }: Catalog): TemplateResult {
  const brand = html`${logo}<span class="brand">Homeroom <b>Arcade</b></span
    ><span class="visually-hidden">home</span>`;
  return html`<header class="app-header">
    <nav aria-label="Main">
      ${tab(brand, screen === 'home', () => request('go', 'home'))}
      ${games.map(({ id, title }) => tab(title, screen === 'game' && play?.game === id, () => request('visitGame', id)))}
      <span class="gap"></span>
      ${tab(html`${icon('code')} Write`, screen === 'write', () => request('write'))}
      ${tab(html`${icon('tick')} Check`, screen === 'check', () => request('go', 'check'))}
      ${tab(html`${icon('history')} History`, screen === 'history', () => request('go', 'history'))}
      ${tab(html`${icon('chart')} Odds`, screen === 'odds', () => request('go', 'odds'))}
      ${tab(html`${icon('settings')} Settings`, false, () => request('showDialog', 'settings'))}
    </nav>
    ${projectorBar(projecting)}
  </header>`;
}
