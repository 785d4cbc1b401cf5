import { html, type TemplateResult } from 'lit';
import { inWins } from '../../main/engine/figures';
import type { RankedRow } from '../../main/games/season/ranking';

type ShowLine = (line: number) => void;

function row({ place, name, line, won, cost }: RankedRow, show?: ShowLine): TemplateResult {
  const text = html`<bdi>${name}</bdi>`;
  return html`<tr class=${place === undefined ? 'yardstick' : place === 1 ? 'leader' : ''}>
    <td>${place}</td>
    <th scope="row">
      ${show && line ? html`<button class="name" title="Select line ${line}" @click=${() => show(line)}>${text}</button>` : text}
    </th>
    <td>${won}</td>
    <td>${inWins(cost)}</td>
  </tr>`;
}

export function standingsTable(rows: RankedRow[], show?: ShowLine): TemplateResult {
  return html`<table class="standings" aria-label="Standings">
    <thead>
      <tr>
        ${['Place', 'Name', 'Won', 'Calls cost'].map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map((one) => row(one, show))}
    </tbody>
  </table>`;
}
