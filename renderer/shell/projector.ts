import { html, type TemplateResult } from 'lit';
import type { Snapshot } from '../../main/host/arcade';
import { picture } from '../table/picture';
import { logo } from './logo';

/** The stage and nothing else. A game's sheet is never drawn here, so the audience can't read ahead. */
export function projector({ table }: Snapshot): TemplateResult {
  if (!table)
    return html`<main class="projector waiting">
      ${logo}
      <h1>Pick a game to begin</h1>
    </main>`;
  return html`<main class="projector">
    ${picture(table)}
    <footer>
      <h1>Game code <b>${table.code}</b></h1>
      ${table.houseRules ? html`<p>House rules: ${table.houseRules}</p>` : ''}
    </footer>
  </main>`;
}
