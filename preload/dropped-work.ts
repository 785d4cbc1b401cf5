/** Hears of students' work that is dropped on one of its boxes. Only a drop that a person made counts. */
export function onWorkDropped(take: (dropped: DataTransferItem[], isClass: boolean) => void): void {
  const onDrop = (event: DragEvent) => {
    const box = event.target instanceof Element ? event.target.closest('[data-takes-work]') : null;
    const isWork = (item: DataTransferItem) => item.getAsFile()?.name.endsWith('.homeroom') === false;
    const dropped = [...(event.dataTransfer?.items ?? [])].filter(isWork);
    if (!event.isTrusted || !box || dropped.length === 0) return;
    event.preventDefault();
    take(dropped, box.getAttribute('data-takes-work') === 'class');
  };
  addEventListener('drop', onDrop, { capture: true });
}
