import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Settings } from '../../main/host/storage/settings';
import type { GameView } from '../../main/host/play/view';
import { request, type Catalog } from '../common/bridge';
import { isComposing } from '../common/forms';
import { isTextBox } from '../common/keys';
import { View } from '../common/view';
import { stageOf } from '../games/registry';
import './console';
import type { GameConsole } from './console';
import { coachLine, controlBar, titleBar } from './controls';
import { picture } from './picture';
import { playKey } from './shortcuts';
import { playSound } from './sounds';
import { splitter } from './splitter';
import './game-screen.css';

/** A stage beside a console. */
@customElement('game-screen')
export class GameScreen extends View {
  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) settings!: Settings;
  @property({ attribute: false }) catalog!: Catalog;
  @query('.stage') private readonly stage!: HTMLElement;
  @query('game-console') private readonly console!: GameConsole;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKeyDown);
    for (const type of ['keyup', 'blur']) addEventListener(type, this.releaseButtons);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKeyDown);
    for (const type of ['keyup', 'blur']) removeEventListener(type, this.releaseButtons);
  }

  protected override render(): unknown {
    const { view, settings, catalog } = this;
    const game = catalog.games.find(({ id }) => id === view.game);
    if (!game) return nothing;
    const sheet = view.sheet && stageOf(view.game).sheet?.(view);

    return html`<div class="stage-and-console" .style=${`--split: ${settings.split}`}>
      <div class="stage-side" data-game=${view.game} @click=${{ handleEvent: this.onClick, capture: true }}>
        ${titleBar(view, game, { hasProjector: catalog.hasProjector, isKeeping: settings.keepGames })}
        <section class="stage" tabindex="0" aria-label="${game.title} stage" data-autofocus>
          ${sheet ?? picture(view)}
        </section>
        <div>${coachLine(view)} ${stageOf(view.game).aside?.(view)}</div>
        ${controlBar(view, game, settings.shortcuts)}
      </div>
      ${splitter(settings.split)}
      ${keyed(view.game, html`<game-console .game=${view.game} .lines=${view.log}></game-console>`)}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    const { game, motion, cue, scene } = this.view;
    if (!this.settings.sound || before?.game !== game) return;
    const sounds = [
      cue !== undefined && cue !== before.cue && stageOf(game).sound(scene, 'reveal'),
      motion && motion.cue !== before.motion?.cue && stageOf(game).sound(motion.scene, 'motion'),
    ];
    for (const sound of sounds) if (sound) playSound(sound);
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event) || document.querySelector('dialog[open]')) return;
    const { view, settings } = this;
    const { key, target } = event;
    if (key === 'Escape' && view.isAuto) void request('control', 'pause');
    if (key === 'Escape') this.stage.focus();
    // The slash goes on to be typed there.
    if (key === '/' && settings.shortcuts && !isTextBox(target)) this.console.prompt.focus();

    const action = playKey(event, view, settings.shortcuts);
    if (action) this.querySelector(`[data-action="${action.label}"]`)?.classList.add('pressed');
  };

  private readonly releaseButtons = (): void => {
    for (const button of this.querySelectorAll('.pressed')) button.classList.remove('pressed');
  };

  /**
   * After a mouse click the stage takes the keys again, so that a later Enter doesn't press the same button.
   * It runs before the button does, which may move the focus on.
   */
  private readonly onClick = ({ target, detail }: MouseEvent): void => {
    const isByMouse = detail > 0;
    if (
      isByMouse &&
      target instanceof Element &&
      target.closest('.title-bar button, .control-bar button:not([form], form *)')
    ) {
      this.stage.focus({ preventScroll: true });
    }
  };
}
