/** The sign-up sheet. The host holds what is typed, and says what is wrong with it and whether it rhymes. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { SheetView } from '../../../main/host/draft';
import { call } from '../../common/bridge';
import { isComposing, LONGEST_INPUT, onSubmit, valueOf } from '../../common/forms';
import { icon } from '../../common/icons';
import { contestants } from './art';
import './backstage.css';

const LABELS = ['Name', 'Age', 'Line 1', 'Line 2'];
/** Where each contestant's four boxes come in the order of the game's questions. */
const FIELDS = [
  [0, 1, 4, 5],
  [2, 3, 6, 7],
];

const focusField = (field: number) => document.getElementById(`sheet-${field}`)?.focus();

/** Enter moves to the next box, as it would at a prompt. In the last box it goes on air. */
function onKey(event: KeyboardEvent, field: number): void {
  const order = FIELDS.flat();
  const next = order[order.indexOf(field) + 1];
  if (event.key !== 'Enter' || isComposing(event) || next === undefined) return;
  event.preventDefault();
  focusField(next);
}

function box(sheet: SheetView, field: number, label: string | undefined, who: number): unknown {
  const { text = '', problem, remark } = sheet.fields[field] ?? {};
  const edit = (isDone: boolean) => (event: Event) => call('editSheet', { field, text: valueOf(event), isDone });
  return html`<div class="field">
      <label for="sheet-${field}"><span class="visually-hidden">Contestant ${who + 1} </span>${label}</label>
      <input
        id="sheet-${field}"
        dir="auto"
        autocomplete="off"
        maxlength=${LONGEST_INPUT}
        aria-required="true"
        aria-invalid=${problem ? 'true' : nothing}
        aria-describedby="sheet-${field}-problem"
        ?data-autofocus=${field === 0}
        .value=${guard([sheet.revision], () => live(text))}
        @input=${edit(false)}
        @change=${edit(true)}
        @keydown=${(event: KeyboardEvent) => onKey(event, field)}
      />
    </div>
    <div class="margin-note" aria-live="polite">
      <p class="problem" id="sheet-${field}-problem">${problem}</p>
      ${
        remark && !problem
          ? html`<p class="remark ${remark.good ? 'good' : ''}">
              ${icon(remark.good ? 'tick' : 'close')}${remark.text}
            </p>`
          : nothing
      }
    </div>`;
}

const goOnAir = onSubmit(async () => {
  const unfinished = await call('goOnAir');
  if (unfinished !== undefined) focusField(unfinished);
});

export function backstage(sheet: SheetView): TemplateResult {
  return html`<form class="backstage" id="sheet" aria-label="Backstage sign-up sheet" novalidate @submit=${goOnAir}>
    <div class="backstage-head">
      <h2>Backstage sign-up</h2>
      <div class="air-sign" role="img" aria-label="The on-air sign is off">On air</div>
    </div>
    ${FIELDS.map(
      (fields, who) =>
        html`<fieldset>
          <legend>Contestant ${who + 1}</legend>
          <div class="mascot" aria-hidden="true">${contestants[who]}</div>
          <div class="boxes">${fields.map((field, place) => box(sheet, field, LABELS[place], who))}</div>
        </fieldset>`,
    )}
  </form>`;
}

export const backstageControls = html`<button class="big primary" form="sheet">Go on air</button>
  <button @click=${() => call('useSampleSheet')}>Fill in a sample battle</button>`;
