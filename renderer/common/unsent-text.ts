import type { ReactiveController, ReactiveElement } from 'lit';
import { keepUnsent, takeUnsent } from './unsent-store';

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

  private readonly keep = (): void => {
    const box = this.view.querySelector('input');
    if (box) keepUnsent(this.name(), this.hidden?.() || box.value);
  };

  private readonly restore = (): void => {
    const box = this.view.querySelector('input');
    if (!box) return;
    const text = takeUnsent(this.name());
    box.value ||= text;
    // Otherwise the rest of the line would be typed on the stage, and played.
    if (box.value) box.focus({ preventScroll: true });
  };
}
