/** Keeps the keyboard's focus somewhere useful as screens or dialogs come and go. */
export class FocusKeeper {
  private place?: string;
  private target?: HTMLElement;

  /** The last element marked `data-autofocus` is the best target, since a field inside a stage comes after it. */
  update(root: HTMLElement, place: string | undefined): void {
    const hasMoved = place !== this.place;
    this.place = place;
    const target = [...root.querySelectorAll<HTMLElement>('[data-autofocus]')].at(-1);
    if (!target) return;
    const active = document.activeElement;
    const isLost = active === document.body;
    const hasBetterTarget = active === this.target && target !== this.target && !(active instanceof HTMLInputElement);
    if (hasMoved || isLost || hasBetterTarget) target.focus({ preventScroll: !hasBetterTarget });
    this.target = target;
  }
}
