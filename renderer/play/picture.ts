import { html, type TemplateResult } from 'lit';
import type { StageView } from '../../main/host/play/view';
import { stageOf } from '../games/registry';
import './picture.css';

/** To a screen reader the stage is one picture with a description. Results are spoken by the log alone. */
export function picture(view: StageView): TemplateResult {
  return html`<div class="picture" data-game=${view.game} role="img" aria-label=${view.description}>
    <div class="drawing" aria-hidden="true">${stageOf(view.game).picture(view)}</div>
  </div>`;
}
