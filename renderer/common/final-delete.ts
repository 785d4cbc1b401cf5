import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { View } from './view';

/** A delete with no undo. It is confirmed on a line of its own, where no button was, and Esc backs out. */
@customElement('final-delete')
export class FinalDelete extends View {
  /** What would go. A question about one thing never stands for another. */
  @property() subject = '';
  @property() label = '';
  /** For a screen reader, where the label alone doesn't say what goes. */
  @property() name?: string;
  @property() confirmation = '';
  @property({ attribute: false }) perform!: () => unknown;
  @state() private isAsking = false;

  protected override firstUpdated(): void {
    this.addEventListener('keydown', ({ key }) => key === 'Escape' && (this.isAsking = false));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('subject')) this.isAsking = false;
  }

  protected override render(): unknown {
    const { isAsking } = this;
    const question = html`<div class="row">
      <button class="danger" @click=${this.confirm}>${this.confirmation}</button>
      <span class="dim">This can't be undone.</span>
    </div>`;
    return html`<button
        aria-label=${(isAsking ? undefined : this.name) ?? nothing}
        @click=${() => (this.isAsking = !isAsking)}
      >
        ${isAsking ? 'Keep it' : this.label}
      </button>
      ${isAsking ? question : nothing}`;
  }

  private readonly confirm = (): void => {
    this.isAsking = false;
    this.perform();
  };
}
