/**
 * The second click of a double click may land on a button that wasn't there for the first, so only the first counts.
 * A button marked `data-repeats` counts every click of a burst that began on it. A held key likewise presses once.
 */
export function guardButtons(): void {
  let burstBeganOn: string | undefined;
  const buttonAt = ({ target }: Event) => (target instanceof Element ? target.closest('button') : null);
  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const onClick = (event: MouseEvent) => {
    const button = buttonAt(event);
    const kind = button?.dataset.repeats;
    if (event.detail <= 1) burstBeganOn = kind;
    else if (button && (kind === undefined || kind !== burstBeganOn)) ignore(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter' && buttonAt(event)) ignore(event);
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
