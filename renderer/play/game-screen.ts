import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Settings } from '../../main/host/storage/settings';
import type { GameView } from '../../main/host/play/view';
import { request, type Catalog } from '../common/bridge';
import { View } from '../common/view';
import { stageOf } from '../games/registry';
import { goOnTyping, lastBoxIn } from '../shell/missed-typing';
import './console';
import type { GameConsole } from './console';
import { coachLine, controlBar, titleBar } from './controls';
import { picture } from './picture';
import { Shortcuts } from './shortcuts';
import { playSound } from './sounds';
import { splitter } from './splitter';
import './game-screen.css';

const nextFrameDrawn = () => new Promise<void>((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A stage beside a console. */
@customElement('game-screen')
export class GameScreen extends View {
  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) settings!: Settings;
  @property({ attribute: false }) catalog!: Catalog;
  @query('.stage-side') private readonly stageSide!: HTMLElement;
  @query('.stage') private readonly stage!: HTMLElement;
  @query('game-console') private readonly console!: GameConsole;
  private readonly shortcuts = new Shortcuts(this, { hasConsole: true });
  private pressDrawn?: Promise<void>;

  override connectedCallback(): void {
    super.connectedCallback();
    // On the document, so that it comes before the boxes' undo, which may empty the prompt.
    document.addEventListener('keydown', this.onKeyDown);
    for (const type of ['keyup', 'blur']) addEventListener(type, this.releaseButtons);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.onKeyDown);
    for (const type of ['keyup', 'blur']) removeEventListener(type, this.releaseButtons);
  }

  /** Starting a play's animation can take more than a frame, so a pressed button is drawn ahead of it. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.pressDrawn) await this.pressDrawn;
    await super.scheduleUpdate();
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
    if (event.key === 'Escape' && this.view.isAuto) void request('control', 'pause');
    const shortcut = this.shortcuts.press(event, this.view, this.settings.shortcuts);
    if (shortcut === undefined) return;
    // The key goes on to be typed there.
    if (shortcut === 'toConsole') return this.console.prompt.focus();
    if (shortcut === 'toBox') return goOnTyping(this.boxForTyping);
    event.preventDefault();
    if (shortcut === 'toStage') this.stage.focus();
    else if (typeof shortcut === 'object') {
      // The answer has to reach the disk before it is shown, so the button is what responds at once.
      this.querySelector(`[data-action="${shortcut.label}"]`)?.classList.add('pressed');
      this.pressDrawn = nextFrameDrawn();
    }
  };

  /** While the stage has no box, as during the rap's show, it is the prompt. */
  private get boxForTyping(): HTMLInputElement | HTMLTextAreaElement {
    const askedFor = this.stageSide.querySelector<HTMLInputElement>('input[data-autofocus], .control-bar input');
    return lastBoxIn(this.stageSide) ?? askedFor ?? this.console.prompt;
  }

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
