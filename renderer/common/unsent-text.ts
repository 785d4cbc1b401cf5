import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps what is typed in a view's box but not yet sent, through a reload or a visit to another screen. */
export class UnsentText implements ReactiveController {
  /** `name` tells this box from every other, in any game. `hidden` gives unsent text that other text is covering. */
  constructor(
    private readonly view: ReactiveElement,
    private readonly name: () => string,
    private readonly hidden?: () => string | undefined,
  ) {
    view.addController(this);
  }

  hostConnected(): void {
    addEventListener('pagehide', this.keep);
    void this.view.updateComplete.then(this.restore);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.keep);
    this.keep();
  }

  private readonly keep = (): void =>
    this.withBox((box, key) => {
      const text = this.hidden?.() || box.value;
      if (text) sessionStorage.setItem(key, text);
      else sessionStorage.removeItem(key);
    });

  private readonly restore = (): void =>
    this.withBox((box, key) => {
      box.value ||= sessionStorage.getItem(key) ?? '';
      sessionStorage.removeItem(key);
      // Otherwise the rest of the line would be typed on the stage, and played.
      if (box.value) box.focus({ preventScroll: true });
    });

  private withBox(act: (box: HTMLInputElement, key: string) => void): void {
    const box = this.view.querySelector('input');
    try {
      if (box) act(box, `homeroom unsent ${this.name()}`);
    } catch {
      // The browser may forbid storage, and play goes on without it.
    }
  }
}
