import type { ReactiveController, ReactiveElement } from 'lit';
import { request } from './bridge';

/** Has the host keep what is typed in a view's box but not yet sent, through another screen, a reload or a quit. */
export class UnsentText implements ReactiveController {
  /** `name` tells this box from every other, in any game. */
  constructor(
    private readonly view: ReactiveElement,
    private readonly name: () => string,
    private readonly onRestore?: (box: HTMLInputElement) => void,
  ) {
    view.addController(this);
  }

  hostConnected(): void {
    void this.restore();
  }

  keep(text: string): void {
    void request('keepUnsent', { name: this.name(), text });
  }

  private async restore(): Promise<void> {
    const [line] = await Promise.all([request('unsent', this.name()), this.view.updateComplete]);
    const box = this.view.querySelector('input');
    if (!box || !line) return;
    box.value = line.text + box.value;
    this.onRestore?.(box);
  }
}
