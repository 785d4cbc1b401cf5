import { html, type TemplateResult } from 'lit';
import type { TableView } from '../../main/host/table-view';
import { stageOf } from '../games/registry';
import './picture.css';

/** To a screen reader the stage is one picture with a description. Results are spoken by the log alone. */
export function picture(table: TableView): TemplateResult {
  return html`<div
    class="picture"
    role="img"
    aria-label=${table.description}
    .style=${`--motion: ${table.motion?.milliseconds ?? 0}ms`}
  >
    <div class="drawing" aria-hidden="true">${stageOf(table.game).picture(table)}</div>
  </div>`;
}
