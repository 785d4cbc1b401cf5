import type { ReactiveController, ReactiveElement } from 'lit';
import { request } from './bridge';

/** Has the host keep what is typed in a view's box but not yet sent, through another screen, a reload or a quit. */
export class UnsentText implements ReactiveController {
  private text = '';

  /** `name` tells this box from every other, in any game. */
  constructor(
    private readonly view: ReactiveElement,
    private readonly name: () => string,
    private readonly onRestore?: (box: HTMLInputElement) => void,
  ) {
    view.addController(this);
    view.addEventListener('focusin', () => this.text && this.keep(this.text));
    view.addEventListener('focusout', ({ relatedTarget }) => {
      const isInGame = relatedTarget instanceof Element && relatedTarget.closest('game-screen') !== null;
      if (this.text && isInGame) this.keep(this.text, true);
    });
  }

  hostConnected(): void {
    void this.restore();
  }

  keep(text: string, isLeft = false): void {
    this.text = text;
    void request('keepUnsent', { name: this.name(), text, isLeft });
  }

  private async restore(): Promise<void> {
    const [line] = await Promise.all([request('unsent', this.name()), this.view.updateComplete]);
    const box = this.view.querySelector('input');
    if (!box || !line) return;
    this.text = box.value = line.text + box.value;
    // Otherwise the rest of the line would be typed on the stage, and played.
    if (!line.isLeft) box.focus({ preventScroll: true });
    this.onRestore?.(box);
  }
}
