import { html, type TemplateResult } from 'lit';
import { request } from '../common/bridge';

const [NARROWEST, WIDEST] = [40, 80];
const KEY_STEP = 2;
/** A click without a drag steps through these, for those who can't drag. */
const CLICK_STOPS = [50, 63, 76];

const clamp = (split: number) => Math.round(Math.min(Math.max(split, NARROWEST), WIDEST));
const keep = (split: number) => void request('changeSettings', { split: clamp(split) });

/** The divider between the stage and the console. While it is dragged, only its parent's `--split` changes. */
export function splitter(split: number): TemplateResult {
  const onKey = (event: KeyboardEvent) => {
    const moves: Record<string, number> = {
      ArrowLeft: split - KEY_STEP,
      ArrowRight: split + KEY_STEP,
      Home: NARROWEST,
      End: WIDEST,
    };
    const wanted = moves[event.key];
    if (wanted !== undefined) keep(wanted);
  };

  const onPointerDown = ({ currentTarget, pointerId, clientX: startX }: PointerEvent) => {
    const handle = currentTarget as HTMLElement;
    const layout = handle.parentElement ?? handle;
    const drag = new AbortController();
    let dragged: number | undefined;
    const onMove = ({ clientX }: PointerEvent) => {
      if (dragged === undefined && Math.abs(clientX - startX) < 3) return;
      dragged = clamp(split + (100 * (clientX - startX)) / layout.clientWidth);
      layout.style.setProperty('--split', String(dragged));
    };
    const onRelease = () => {
      drag.abort();
      keep(dragged ?? CLICK_STOPS.find((stop) => stop > split) ?? Math.min(...CLICK_STOPS));
    };
    handle.setPointerCapture(pointerId);
    handle.addEventListener('pointermove', onMove, { signal: drag.signal });
    for (const type of ['pointerup', 'pointercancel'])
      handle.addEventListener(type, onRelease, { signal: drag.signal });
  };

  return html`<div
    class="splitter"
    role="separator"
    tabindex="0"
    aria-label="Width of the stage"
    aria-orientation="vertical"
    aria-valuemin=${NARROWEST}
    aria-valuemax=${WIDEST}
    aria-valuenow=${split}
    @keydown=${onKey}
    @pointerdown=${onPointerDown}
  ></div>`;
}
