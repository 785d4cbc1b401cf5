import { LitElement } from 'lit';

/** Draws into the page itself, not a shadow root, so that labels, focus and one style sheet reach everywhere. */
export class View extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
