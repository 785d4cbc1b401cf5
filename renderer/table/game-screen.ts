import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Settings } from '../../main/host/settings';
import type { TableView } from '../../main/host/table-view';
import { call, type Catalog } from '../common/bridge';
import { View } from '../common/view';
import { stageOf } from '../games/registry';
import './console';
import type { GameConsole } from './console';
import { actionsOf, coachLine, controlBar, titleBar } from './controls';
import { picture } from './picture';
import { Shortcuts } from './shortcuts';
import { playSound } from './sounds';
import { splitter } from './splitter';
import './game-screen.css';

/** A stage beside a console. */
@customElement('game-screen')
export class GameScreen extends View {
  @property({ attribute: false }) table!: TableView;
  @property({ attribute: false }) settings!: Settings;
  @property({ attribute: false }) catalog!: Catalog;
  @query('.stage') private readonly stage!: HTMLElement;
  @query('game-console') private readonly console!: GameConsole;
  private readonly shortcuts = new Shortcuts();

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
    const { table, settings, catalog } = this;
    const game = catalog.games.find(({ id }) => id === table.game);
    if (!game) return nothing;
    const sheet = table.sheet && stageOf(table.game).sheet?.(table);

    return html`<div class="table" .style=${`--split: ${settings.split}`}>
      <div class="stage-side" @click=${this.onClick}>
        ${titleBar(table, game, catalog.hasProjector)}
        <section class="stage" tabindex="0" aria-label="${game.title} stage" data-autofocus>
          ${sheet ?? picture(table)}
        </section>
        ${coachLine(table)} ${controlBar(table, game, settings.shortcuts)}
      </div>
      ${splitter(settings.split)} ${keyed(table.game, html`<game-console .lines=${table.log}></game-console>`)}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('table');
    const { game, motion, cue, scene } = this.table;
    if (!this.settings.sound || before?.game !== game) return;
    const sounds = [
      cue !== undefined && cue !== before.cue && stageOf(game).sound(scene, 'reveal'),
      motion && motion.cue !== before.motion?.cue && stageOf(game).sound(motion.scene, 'motion'),
    ];
    for (const sound of sounds) if (sound) playSound(sound);
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const shortcut = this.shortcuts.read(event, actionsOf(this.table), this.settings.shortcuts);
    if (shortcut === undefined) return;
    event.preventDefault();
    if (shortcut === 'undo' || shortcut === 'redo') void call('control', shortcut);
    else if (shortcut === 'toConsole') this.console.prompt.focus();
    else if (shortcut === 'toStage') this.stage.focus();
    else if (shortcut !== 'ignore') {
      // The answer has to reach the disk before it is shown, so the button is what responds at once.
      this.querySelector(`[data-action="${shortcut.label}"]`)?.classList.add('pressed');
      shortcut.perform();
    }
  };

  private readonly releaseButtons = (): void => {
    for (const button of this.querySelectorAll('.pressed')) button.classList.remove('pressed');
  };

  /** After a mouse click the stage takes the keys again, so that a later Enter doesn't press the same button. */
  private readonly onClick = ({ target, detail }: MouseEvent): void => {
    const isByMouse = detail > 0;
    if (isByMouse && target instanceof Element && target.closest('.control-bar button:not([form], form *)')) {
      this.stage.focus({ preventScroll: true });
    }
  };
}
