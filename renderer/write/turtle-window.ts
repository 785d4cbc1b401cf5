import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { until } from 'lit/directives/until.js';
import type { RunView } from '../../main/host/write/running';
import { request } from '../common/bridge';

/** Those of the latest run, each asked for once. */
let pictures = { run: 0, byName: new Map<string, Promise<unknown>>() };

function addressOf(run: number, name: string): unknown {
  if (pictures.run !== run) pictures = { run, byName: new Map() };
  const address = pictures.byName.get(name) ?? request('programPicture', name).then((found) => found ?? nothing);
  pictures.byName.set(name, address);
  return guard([address], () => until(address, nothing));
}

/** The host has written all of a program's own words in these layers as text. */
export function turtleWindow({ id, picture }: RunView): TemplateResult | typeof nothing {
  if (!picture) return nothing;
  const layers = picture.layers.map((layer) =>
    typeof layer === 'string'
      ? unsafeSVG(layer)
      : svg`<image x=${layer.left} y=${layer.top} width=${layer.width} height=${layer.height} href=${addressOf(id, layer.picture)} />`,
  );
  return html`<div class="turtle-window" .style=${`background: white; background: ${picture.background}`}>
    <svg viewBox=${picture.viewBox} role="img" aria-label="Turtle window">${layers}</svg>
  </div>`;
}
