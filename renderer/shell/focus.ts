/** Keeps the keyboard's focus somewhere useful as screens or dialogs come and go. */
export class FocusKeeper {
  private place?: string;
  private moment?: number;
  private target?: HTMLElement;

  /**
   * The last element marked `data-autofocus` is the best target, since a field inside a stage comes after it. A new
   * `moment` in the same place, as after an undo, moves the focus only if there is a field to type in.
   */
  update(root: HTMLElement, place: string | undefined, moment?: number): void {
    const [hasMoved, isNewMoment] = [place !== this.place, moment !== this.moment];
    [this.place, this.moment] = [place, moment];
    const target = [...root.querySelectorAll<HTMLElement>('[data-autofocus]')].at(-1);
    if (!target) return;
    const active = document.activeElement;
    const isLost = active === document.body;
    const hasBetterTarget = active === this.target && target !== this.target && !(active instanceof HTMLInputElement);
    const needsTyping = isNewMoment && target.matches('input, :has(input)');
    // Someone who plays from the console stays there, through /new and /undo.
    const isAtPrompt = active?.matches('game-console input');
    if (((hasMoved || needsTyping) && !isAtPrompt) || isLost || hasBetterTarget)
      target.focus({ preventScroll: !hasBetterTarget });
    this.target = target;
  }

  /** Makes the next update place the focus afresh. */
  forget(): void {
    this.place = undefined;
  }
}
