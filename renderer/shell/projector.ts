import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Projection } from '../../main/host/features';
import { request } from '../common/bridge';
import { View } from '../common/view';
import { actionsOf } from '../play/controls';
import { picture } from '../play/picture';
import { Shortcuts } from '../play/shortcuts';
import { applyAppearance, watchAppearance } from './appearance';
import { logo } from './logo';

/** The stage and nothing else. It takes the focus when it opens or is clicked, so the game's keys work here too. */
@customElement('arcade-projector')
export class ArcadeProjector extends View {
  @state() private projection?: Projection;
  private readonly shortcuts = new Shortcuts();

  override connectedCallback(): void {
    super.connectedCallback();
    window.arcade.onProjection((projection) => (this.projection = projection));
    void request('connect');
    watchAppearance(() => this.requestUpdate());
    addEventListener('keydown', this.onKeyDown);
  }

  protected override render(): unknown {
    if (!this.projection) return nothing;
    const { settings, stage } = this.projection;
    applyAppearance(settings);
    if (!stage)
      return html`<main class="projector waiting">
        ${logo}
        <h1>Pick a game to begin</h1>
      </main>`;
    // A scripted game's code would give a different game.
    const hasTrueCode = !stage.marks.includes('Scripted');
    return html`<main class="projector">
      ${picture(stage)}
      <footer>
        <h1>${hasTrueCode ? html`Game code <b>${stage.code}</b>` : 'A scripted game'}</h1>
        ${stage.houseRules ? html`<p>House rules: ${stage.houseRules}</p>` : ''}
      </footer>
    </main>`;
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const { stage, settings } = this.projection ?? {};
    const shortcut = stage && this.shortcuts.read(event, actionsOf(stage), settings?.shortcuts ?? false);
    if (shortcut === 'undo' || shortcut === 'redo') void request('control', shortcut);
    else if (typeof shortcut === 'object') shortcut.perform();
  };
}
