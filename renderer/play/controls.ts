/** The bars above and below the stage. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Control } from '../../main/host/play/requests';
import type { GameInfo } from '../../main/host/catalog';
import type { GameView, StageView } from '../../main/host/play/view';
import { request } from '../common/bridge';
import { icon, type IconName } from '../common/icons';
import { stageOf } from '../games/registry';
import type { Action } from '../games/stage';

const REPEATING: IconName[] = ['undo', 'redo', 'back', 'forward'];

/** A small button. Where room is short only its icon shows, and its name is still there to be read out. */
function tool(name: IconName, label: string, perform: () => unknown, isEnabled = true): TemplateResult {
  return html`<button
    class="quiet tool"
    title=${label}
    data-repeats=${REPEATING.includes(name) ? name : nothing}
    aria-disabled=${isEnabled ? nothing : 'true'}
    @click=${() => isEnabled && perform()}
  >
    ${icon(name)}<span>${label}</span>
  </button>`;
}

function big(name: IconName, label: string, control: Control): TemplateResult {
  return html`<button class="big" @click=${() => request('control', control)}>${icon(name)} ${label}</button>`;
}

export function titleBar(
  view: GameView,
  { title, isAssignment }: GameInfo,
  { hasProjector, isKeeping }: { hasProjector: boolean; isKeeping: boolean },
): TemplateResult {
  return html`<div class="title-bar">
    <div class="row">
      <h1>${title}</h1>
      <span class="dim"
        >${isAssignment ? 'Seed' : view.codeName} <b class="seed">${isAssignment ? view.seed : view.code}</b></span
      >
      ${view.marks.map((mark) => html`<span class="badge">${mark}</span>`)}
      ${isKeeping ? nothing : html`<span class="badge" title="Keep my games is off in Settings">Not being kept</span>`}
    </div>
    <div class="tools">
      ${tool('help', 'How to play', () => request('showDialog', 'help'))}
      ${isAssignment ? tool('setUp', 'Set up', () => request('showDialog', 'setup')) : tool('setUp', 'Class code', () => request('showDialog', 'code'))}
      ${tool('share', 'Share', () => request('showDialog', 'share'))}
      ${hasProjector ? tool('projector', 'Projector', () => request('project', 'stage')) : nothing}
    </div>
    ${view.houseRules ? html`<p><span class="badge">House rules: ${view.houseRules}</span></p>` : nothing}
  </div>`;
}

export function actionsOf(view: StageView): Action[] {
  return view.phase === 'playing' ? stageOf(view.game).actions(view) : [];
}

function actionButton(action: Action, { advice }: GameView, showsKeys: boolean): TemplateResult {
  const advised = advice?.calls.find((option) => option.call === action.call);
  const [key] = action.keys;
  return html`<button
    class="big ${action.isPrimary ? 'primary' : ''}"
    data-action=${action.label}
    data-repeats=${action.repeats ? action.label : nothing}
    aria-keyshortcuts=${showsKeys && key ? key : nothing}
    aria-disabled=${action.isOff ? 'true' : nothing}
    @click=${() => !action.isOff && action.perform()}
  >
    ${action.label}
    ${advised ? html`<small>${advised.isBest ? icon('tick') : nothing}${advised.chance}</small>` : nothing}
    ${showsKeys && key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
  </button>`;
}

function clockButtons({ clock }: GameView): TemplateResult {
  const isRunning = clock === 'running';
  return html`${big(isRunning ? 'pause' : 'play', isRunning ? 'Pause' : 'Play', isRunning ? 'pause' : 'resume')}
  ${big('skip', 'Skip', 'skip')}`;
}

function mainControls(view: GameView, showsKeys: boolean): unknown {
  if (view.phase === 'finished') {
    const review = html`<button class="big" @click=${() => request('showDialog', 'review')}>
      ${icon('chart')} Review
    </button>`;
    return html`<button class="big primary play-again" @click=${() => request('playAgain')}>Play again</button>
      ${big('replay', 'Replay', 'replay')} ${view.review ? review : nothing}`;
  }
  if (view.phase === 'replaying') {
    return html`${clockButtons(view)} ${tool('back', 'Step back', () => request('control', 'back'), view.move > 0)}
      ${tool('forward', 'Step forward', () => request('control', 'forward'))}
      <span class="dim replay-count">${view.move} of ${view.moves}</span>`;
  }
  if (view.isAuto) return html`${big('stop', 'Stop', 'pause')} ${big('skip', 'Skip', 'skip')}`;

  const actions = actionsOf(view);
  if (actions.length > 0) return actions.map((action) => actionButton(action, view, showsKeys));
  return view.clock === 'idle' ? stageOf(view.game).controls?.(view) : clockButtons(view);
}

export function controlBar(view: GameView, { hasOdds, isUnaided }: GameInfo, showsKeys: boolean): TemplateResult {
  const coach = html`<button class="quiet" aria-pressed=${view.isCoaching} @click=${() => request('toggleCoach')}>
    ${icon('coach')} Coach
  </button>`;
  // The tools are lined up from the right, and only the leftmost comes and goes, so none moves under the pointer.
  const tools = html`<div class="tools">
    ${hasOdds && view.phase === 'playing' ? coach : nothing}
    ${isUnaided ? nothing : [tool('undo', 'Undo', () => request('control', 'undo'), view.canUndo), tool('redo', 'Redo', () => request('control', 'redo'), view.canRedo)]}
    ${tool('new', 'New game', () => request('playAgain'))}
  </div>`;
  return html`<div class="control-bar">
    <div class="row main-controls">${mainControls(view, showsKeys)}</div>
    ${tools}
  </div>`;
}

const watching = html`<span class="dim" aria-hidden="true">Watching…</span>`;

/** The coach's words aren't in the log, so they have a live region of their own. */
export function coachLine({ isCoaching, phase, advice, review }: GameView): TemplateResult {
  const isShown = (isCoaching && phase === 'playing') || (phase === 'finished' && review?.goal === 'score');
  return html`<div role="status" aria-label="Coach">
    ${isShown ? html`<p class="coach-line">${icon('coach')} ${(advice ?? review)?.text ?? watching}</p>` : nothing}
  </div>`;
}
