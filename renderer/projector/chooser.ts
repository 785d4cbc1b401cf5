/** The teacher's side of the projector. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../../main/host/lesson/lesson';
import { request } from '../common/bridge';
import { icon } from '../common/icons';
import './chooser.css';

type Kind = Choice['kind'];

const LABELS: Record<Kind, string> = {
  stage: 'Stage',
  console: 'Stage and console',
  rules: 'Rules',
  odds: 'Odds',
  review: 'Review',
  standings: 'Standings',
  slips: 'Shared slips',
};

/** The style sheet leaves it out where there is no projector. */
export function projectButton(kind: Kind): TemplateResult {
  return html`<button
    class="project"
    aria-label="Project ${LABELS[kind].toLowerCase()}"
    @click=${() => request('project', kind)}
  >
    ${icon('projector')} Project
  </button>`;
}

export function projectorBar(shown: Kind | undefined): unknown {
  if (!shown) return nothing;
  const choice = (kind: Kind) =>
    html`<button aria-pressed=${kind === shown} @click=${() => request('project', kind)}>${LABELS[kind]}</button>`;
  return html`<div class="row projector-bar" role="group" aria-label="On the projector">
    <b>${icon('projector')} On the projector</b>
    ${(Object.keys(LABELS) as Kind[]).map(choice)}
    <button class="quiet end" @click=${() => request('closeProjector')}>Close projector</button>
  </div>`;
}
