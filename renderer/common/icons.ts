import { html, type TemplateResult } from 'lit';

const PATHS = {
  back: 'M6 5v14M19 5l-9 7 9 7z',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  coach: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  forward: 'M18 5v14M5 5l9 7-9 7z',
  help: 'M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.5c-1 .6-1.5 1-1.5 2M12 17.5v.01',
  history: 'M12 2a10 10 0 1 0 .01 0M12 7v5l3 3',
  new: 'M12 5v14M5 12h14',
  pause: 'M8 5v14M16 5v14',
  people: 'M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15c2 1 3 3 3 5',
  play: 'M7 5l12 7-12 7z',
  projector: 'M3 4h18v12H3zM12 16v4M8 20h8',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4',
  replay: 'M4 4v5h5M4.5 9A8.3 8.3 0 1 1 4 14',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  setUp: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  skip: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  stop: 'M6 6h12v12H6z',
  tick: 'M4 13l5 5L20 6',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
