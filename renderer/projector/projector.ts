import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Projection } from '../../main/host/lesson/projection';
import { request } from '../common/bridge';
import { View } from '../common/view';
import { playKey } from '../play/shortcuts';
import { applyAppearance, watchAppearance } from '../shell/appearance';
import { logo } from '../shell/logo';
import { slideOf } from './slides';
import './projector.css';

/** What the teacher chose. It takes the focus when it is clicked, so the game's keys work here too. */
@customElement('arcade-projector')
export class ArcadeProjector extends View {
  @state() private projection?: Projection;

  override connectedCallback(): void {
    super.connectedCallback();
    window.arcade.onProjection((projection) => (this.projection = projection));
    void request('connect');
    watchAppearance(() => this.requestUpdate());
    addEventListener('keydown', this.onKeyDown);
  }

  protected override render(): unknown {
    if (!this.projection) return nothing;
    const { settings, slide } = this.projection;
    applyAppearance(settings);
    return slide
      ? slideOf(slide)
      : html`<main class="projector waiting">
          ${logo}
          <h1>Homeroom Arcade</h1>
        </main>`;
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const { slide, settings } = this.projection ?? {};
    if (slide?.kind === 'stage') playKey(event, slide.stage, settings?.shortcuts ?? false);
  };
}
