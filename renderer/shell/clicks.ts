/** What a click on this spot does: its button's `data-action`, or else its button's name. */
function actionAt({ target }: Event): string | undefined {
  const button = target instanceof Element ? target.closest('button') : null;
  return button ? (button.dataset.action ?? button.ariaLabel ?? button.textContent.trim()) : undefined;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The first click of a burst may put something else under the pointer, so later ones count only on the same action.
 * A held Enter presses a button, or sends a box, once.
 */
export function guardButtons(): void {
  let burstBeganOn: string | undefined;
  const onPress = (event: MouseEvent) => {
    if (event.detail <= 1) burstBeganOn = actionAt(event);
    else if (actionAt(event) !== burstBeganOn) ignore(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const takesLines = event.target instanceof Element && event.target.matches('textarea, program-editor');
    if (event.repeat && event.key === 'Enter' && !takesLines) ignore(event);
  };
  // The press is dropped as well as the click, or it would take the focus from where the first click put it.
  addEventListener('mousedown', onPress, { capture: true });
  addEventListener('click', onPress, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
