import { html, type TemplateResult } from 'lit';
import { inWins } from '../../main/engine/figures';
import type { RankedRow } from '../../main/games/season/ranking';

function row({ place, name, won, cost }: RankedRow): TemplateResult {
  return html`<tr class=${place === undefined ? 'yardstick' : place === 1 ? 'leader' : ''}>
    <td>${place}</td>
    <th scope="row"><bdi>${name}</bdi></th>
    <td>${won}</td>
    <td>${inWins(cost)}</td>
  </tr>`;
}

export function standingsTable(rows: RankedRow[]): TemplateResult {
  return html`<table class="standings" aria-label="Standings">
    <thead>
      <tr>
        ${['Place', 'Name', 'Won', 'Calls cost'].map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
}
