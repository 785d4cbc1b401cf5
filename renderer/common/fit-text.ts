/** A box that shrinks its text until it fits. Measuring is the only way, since a line can be in any script. */
class FitText extends HTMLElement {
  private readonly resizes = new ResizeObserver(() => this.fit());
  private readonly edits = new MutationObserver(() => this.fit());

  connectedCallback(): void {
    this.resizes.observe(this);
    this.edits.observe(this, { childList: true, characterData: true, subtree: true });
  }

  disconnectedCallback(): void {
    this.resizes.disconnect();
    this.edits.disconnect();
  }

  private fit(): void {
    const text = this.firstElementChild;
    if (!(text instanceof HTMLElement)) return;
    for (let scale = 1; scale > 0.2; scale *= 0.92) {
      text.style.fontSize = `${scale}em`;
      if (text.offsetHeight <= this.clientHeight) return;
    }
  }
}

customElements.define('fit-text', FitText);
