/** The bars above and below the stage. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Control } from '../../main/host/play/requests';
import type { GameInfo } from '../../main/host/catalog';
import type { GameView, StageView } from '../../main/host/play/view';
import { request } from '../common/bridge';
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

function controlTool(name: IconName, label: string, control: Control, isEnabled = true): TemplateResult {
  return tool(name, label, () => request('control', control), isEnabled);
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
      ${isAssignment ? tool('setUp', 'Set up', () => request('showDialog', 'setup')) : tool('setUp', 'Season code', () => request('showDialog', 'code'))}
      ${isAssignment ? nothing : tool('people', 'Contest', () => request('go', 'contest'))}
      ${tool('share', 'Share', () => request('showDialog', 'share'))}
      ${hasProjector ? tool('projector', 'Projector', () => request('project', 'stage')) : nothing}
    </div>
    ${view.houseRules ? html`<p><span class="badge">House rules: ${view.houseRules}</span></p>` : nothing}
  </div>`;
}

/** Run, Pass and Roll stay where they are when they can't be used, so that one click too many lands on nothing else. */
export function actionsOf(view: StageView): Action[] {
  const actions = stageOf(view.game).actions(view);
  if (view.takesAnswers) return actions;
  return actions.filter(({ isPrimary }) => isPrimary).map((action) => ({ ...action, isPrimary: false, isOff: true }));
}

function actionButton(action: Action, { advice }: GameView, showsKeys: boolean): TemplateResult {
  const advised = advice?.calls.find((option) => option.call === action.call);
  const [key] = action.keys;
  return html`<button
    class="big ${action.isPrimary ? 'primary' : ''}"
    data-action=${action.label}
    aria-keyshortcuts=${showsKeys && key ? key : nothing}
    tabindex=${action.isOff ? -1 : nothing}
    aria-disabled=${action.isOff ? 'true' : nothing}
    @click=${() => !action.isOff && action.perform()}
  >
    ${action.label}
    ${advised ? html`<small>${advised.isBest ? icon('tick') : nothing}${advised.chance}</small>` : nothing}
    ${showsKeys && key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
  </button>`;
}

/** Pause or Play, and Skip. */
function clockButtons({ clock }: GameView, button: typeof big): unknown {
  const toggle = clock === 'running' ? button('pause', 'Pause', 'pause') : button('play', 'Play', 'resume');
  return [toggle, button('skip', 'Skip', 'skip')];
}

function besideActions(view: GameView, hasActions: boolean): unknown {
  if (view.phase === 'finished')
    return html`<button class="big primary play-again" @click=${() => request('playAgain')}>Play again</button>`;
  if (view.isAuto) return [big('stop', 'Stop', 'pause'), big('skip', 'Skip', 'skip')];
  if (hasActions) return nothing;
  if (view.phase === 'playing' && view.clock !== 'idle') return clockButtons(view, big);
  return view.clock === 'running' ? nothing : stageOf(view.game).controls?.(view);
}

function mainControls(view: GameView, showsKeys: boolean): unknown {
  const actions = actionsOf(view).filter(({ isPrimary }) => isPrimary || !view.isAuto);
  return html`${actions.map((action) => actionButton(action, view, showsKeys))}
  ${besideActions(view, actions.length > 0)}`;
}

function toolsForPhase(view: GameView, { hasOdds }: GameInfo): unknown {
  if (view.phase === 'finished') {
    const review = tool('chart', 'Review', () => request('showDialog', 'review'), view.review !== undefined);
    return html`${hasOdds ? review : nothing} ${controlTool('replay', 'Replay', 'replay')}`;
  }
  if (view.phase === 'replaying')
    return html`<span class="dim replay-count">${view.move} of ${view.moves}</span> ${clockButtons(view, controlTool)}`;
  const coach = html`<button class="quiet" aria-pressed=${view.isCoaching} @click=${() => request('toggleCoach')}>
    ${icon('coach')} Coach
  </button>`;
  return html`${hasOdds ? coach : nothing} ${tool('new', 'New game', () => request('playAgain'))}`;
}

/** A season has no undo, but a finished one can be stepped through. */
function stepTools({ phase, canUndo, canRedo }: GameView, { isUnaided }: GameInfo): unknown {
  if (!isUnaided) return [controlTool('undo', 'Undo', 'undo', canUndo), controlTool('redo', 'Redo', 'redo', canRedo)];
  if (phase !== 'replaying') return nothing;
  return [controlTool('back', 'Step back', 'undo', canUndo), controlTool('forward', 'Step forward', 'redo', canRedo)];
}

export function controlBar(view: GameView, game: GameInfo, showsKeys: boolean): TemplateResult {
  // The tools are lined up from the right, so Undo and Redo stay under the pointer as the others come and go.
  return html`<div class="control-bar">
    <div class="row main-controls">${mainControls(view, showsKeys)}</div>
    <div class="tools">${toolsForPhase(view, game)} ${stepTools(view, game)}</div>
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
