/**
 * The second click of a double click may land on something that wasn't there for the first, so only the first counts.
 * A button marked `data-repeats` counts every click of a burst that began on it. A held key likewise presses once.
 */
export function guardButtons(): void {
  let burstBeganOn: { repeats?: string } | undefined;
  const buttonAt = ({ target }: Event) => (target instanceof Element ? target.closest('button') : null);
  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const isSurplus = (event: MouseEvent) => {
    const button = buttonAt(event);
    const isMeant = burstBeganOn?.repeats !== undefined && burstBeganOn.repeats === button?.dataset.repeats;
    return event.detail > 1 && (burstBeganOn !== undefined || button !== null) && !isMeant;
  };
  const onClick = (event: MouseEvent) => {
    const button = buttonAt(event);
    if (event.detail <= 1) burstBeganOn = button ? { repeats: button.dataset.repeats } : undefined;
    if (isSurplus(event)) ignore(event);
  };
  // It is the press that would take the focus from where the first click put it.
  const onMouseDown = (event: MouseEvent) => isSurplus(event) && ignore(event);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter' && buttonAt(event)) ignore(event);
  };
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
