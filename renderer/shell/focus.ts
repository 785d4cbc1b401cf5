/** Keeps the keyboard's focus somewhere useful as screens, questions and dialogs come and go. */
export class FocusKeeper {
  private place?: string;
  private question?: string;
  private lastFocused?: Element;

  constructor() {
    addEventListener('focusin', ({ target }) => target instanceof Element && (this.lastFocused = target));
  }

  /**
   * The last element marked as a target is the best one, since a box inside a stage comes after it. A new `question`
   * in the same place moves the focus only if there is a box to answer it in.
   */
  update(root: HTMLElement, place: string | undefined, question?: string): void {
    const targets = [...root.querySelectorAll<HTMLElement>('[data-autofocus], [data-first-focus]')];
    const target = targets.filter((one) => !one.closest('[hidden]')).at(-1);
    const asked = target?.matches('input, :has(input)') ? question : undefined;
    const isNew = place !== this.place || (asked !== undefined && asked !== this.question);
    [this.place, this.question] = [place, asked];

    const active = document.activeElement;
    // A click on the background also leaves nothing focused, but that is the player's own doing.
    const isLost = active === document.body && !this.lastFocused?.isConnected;
    // Someone who plays from the console stays there, through /new and /undo.
    const isAtPrompt = active?.matches('game-console input');
    if (isLost || (isNew && !isAtPrompt)) target?.focus({ preventScroll: asked === undefined });
  }

  /** Makes the next update place the focus afresh. */
  forget(): void {
    this.place = undefined;
  }
}
