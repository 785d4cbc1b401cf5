/** The bars above and below the stage. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Control } from '../../main/host/calls/playing';
import type { GameInfo } from '../../main/host/catalog';
import type { TableView } from '../../main/host/table-view';
import { call } from '../common/bridge';
import { onFirstClick } from '../common/forms';
import { icon, type IconName } from '../common/icons';
import { stageOf } from '../games/registry';
import type { Action } from '../games/stage';

/** A small button. Where room is short only its icon shows, and its name is still there to be read out. */
function tool(name: IconName, label: string, perform: () => unknown, isEnabled = true): TemplateResult {
  return html`<button
    class="quiet tool"
    title=${label}
    aria-disabled=${isEnabled ? nothing : 'true'}
    @click=${() => isEnabled && perform()}
  >
    ${icon(name)}<span>${label}</span>
  </button>`;
}

function big(name: IconName, label: string, control: Control): TemplateResult {
  return html`<button class="big" @click=${onFirstClick(() => call('control', control))}>
    ${icon(name)} ${label}
  </button>`;
}

export function titleBar(table: TableView, { title }: GameInfo, hasProjector: boolean): TemplateResult {
  return html`<div class="title-bar">
    <div class="row">
      <h1>${title}</h1>
      <span class="dim">Seed <b class="seed">${table.seed}</b></span>
      ${table.marks.map((mark) => html`<span class="badge">${mark}</span>`)}
    </div>
    <div class="tools">
      ${tool('help', 'How to play', () => call('showDialog', 'help'))}
      ${tool('setUp', 'Set up', () => call('showDialog', 'setup'))}
      ${tool('share', 'Share', () => call('showDialog', 'share'))}
      ${hasProjector ? tool('projector', 'Projector', () => call('openProjector')) : nothing}
    </div>
    ${table.houseRules ? html`<p><span class="badge">House rules: ${table.houseRules}</span></p>` : nothing}
  </div>`;
}

export function actionsOf(table: TableView): Action[] {
  return table.phase === 'playing' ? stageOf(table.game).actions(table) : [];
}

function actionButton(action: Action, { advice }: TableView, showsKeys: boolean): TemplateResult {
  const advised = advice?.calls.find((option) => option.call === action.call);
  const [key] = action.keys;
  return html`<button
    class="big ${action.isPrimary ? 'primary' : ''}"
    data-action=${action.label}
    aria-keyshortcuts=${showsKeys && key ? key : nothing}
    @click=${() => action.perform()}
  >
    ${action.label}
    ${advised ? html`<small>${advised.isBest ? icon('tick') : nothing}${advised.chance}</small>` : nothing}
    ${showsKeys && key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
  </button>`;
}

function clockButtons({ clock }: TableView): TemplateResult {
  const isRunning = clock === 'running';
  return html`${big(isRunning ? 'pause' : 'play', isRunning ? 'Pause' : 'Play', isRunning ? 'pause' : 'resume')}
  ${big('skip', 'Skip', 'skip')}`;
}

function mainControls(table: TableView, showsKeys: boolean): unknown {
  if (table.phase === 'finished') {
    const review = html`<button class="big" @click=${onFirstClick(() => call('showDialog', 'review'))}>
      ${icon('chart')} Review
    </button>`;
    return html`<button class="big primary" @click=${onFirstClick(() => call('playAgain'))}>Play again</button>
      ${big('replay', 'Replay', 'replay')} ${table.review ? review : nothing}`;
  }
  if (table.phase === 'replaying') {
    return html`${clockButtons(table)} ${tool('back', 'Step back', () => call('control', 'back'), table.move > 0)}
      ${tool('forward', 'Step forward', () => call('control', 'forward'))}
      <span class="dim">${table.move} of ${table.moves}</span>`;
  }
  if (table.isAuto) return html`${big('stop', 'Stop', 'pause')} ${big('skip', 'Skip', 'skip')}`;

  const actions = actionsOf(table);
  if (actions.length > 0) return actions.map((action) => actionButton(action, table, showsKeys));
  return table.clock === 'idle' ? stageOf(table.game).controls?.(table) : clockButtons(table);
}

export function controlBar(table: TableView, { hasOdds }: GameInfo, showsKeys: boolean): TemplateResult {
  const coach = html`<button class="quiet" aria-pressed=${table.isCoaching} @click=${() => call('toggleCoach')}>
    ${icon('coach')} Coach
  </button>`;
  const tools = html`<div class="tools">
    ${hasOdds && table.phase === 'playing' ? coach : nothing}
    ${tool('undo', 'Undo', () => call('control', 'undo'), table.canUndo)}
    ${tool('redo', 'Redo', () => call('control', 'redo'), table.canRedo)}
    ${table.phase === 'playing' ? tool('new', 'New game', () => call('playAgain')) : nothing}
  </div>`;
  return html`<div class="control-bar">
    <div class="row main-controls">${mainControls(table, showsKeys)}</div>
    ${table.phase === 'replaying' ? nothing : tools}
  </div>`;
}

const watching = html`<span class="dim" aria-hidden="true">Watching…</span>`;

/** The coach's words aren't in the log, so they have a live region of their own. */
export function coachLine({ isCoaching, phase, advice, review }: TableView): TemplateResult {
  const isShown = (isCoaching && phase === 'playing') || (phase === 'finished' && review?.goal === 'score');
  return html`<div role="status" aria-label="Coach">
    ${isShown ? html`<p class="coach-line">${icon('coach')} ${(advice ?? review)?.text ?? watching}</p>` : nothing}
  </div>`;
}
