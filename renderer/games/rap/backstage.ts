/** The sign-up sheet. The host holds what is typed, and says what is wrong with it and whether it rhymes. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { SheetView } from '../../../main/host/play/draft';
import { request } from '../../common/bridge';
import { isComposing, LONGEST_INPUT, onSubmit, valueOf } from '../../common/forms';
import { icon } from '../../common/icons';
import { contestants, dressingRoom } from './art';
import './backstage.css';

const focusField = (field: number) => document.getElementById(`sheet-${field}`)?.focus();

/** Enter moves to the next box, as it would at a prompt. In the last box it goes on air. */
function onKey(event: KeyboardEvent, { groups }: SheetView, field: number): void {
  const order = groups.flatMap(({ boxes }) => boxes.map((one) => one.field));
  const next = order[order.indexOf(field) + 1];
  if (event.key !== 'Enter' || isComposing(event) || next === undefined) return;
  event.preventDefault();
  focusField(next);
}

/** A box would join the lines of a couplet into one. */
function onPaste(event: ClipboardEvent, field: number): void {
  const pasted = event.clipboardData?.getData('text').slice(0, LONGEST_INPUT) ?? '';
  const lines = pasted.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  if (lines.length < 2) return;
  event.preventDefault();
  void request('pasteIntoSheet', { field, lines });
}

function box(sheet: SheetView, field: number, label: string, title: string): unknown {
  const { text = '', problem, remark } = sheet.fields[field] ?? {};
  const edit = (isDone: boolean) => (event: Event) => request('editSheet', { field, text: valueOf(event), isDone });
  return html`<div class="field">
      <label for="sheet-${field}"><span class="visually-hidden">${title} </span>${label}</label>
      <input
        id="sheet-${field}"
        dir="auto"
        autocomplete="off"
        maxlength=${LONGEST_INPUT}
        aria-required="true"
        aria-invalid=${problem ? 'true' : nothing}
        aria-describedby="sheet-${field}-problem"
        ?data-autofocus=${field === sheet.focus}
        .value=${guard([sheet.revision], () => live(text))}
        @input=${edit(false)}
        @change=${edit(true)}
        @keydown=${(event: KeyboardEvent) => onKey(event, sheet, field)}
        @paste=${(event: ClipboardEvent) => onPaste(event, field)}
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
  const unfinished = await request('goOnAir');
  if (unfinished !== undefined) focusField(unfinished);
});

export function backstage(sheet: SheetView): TemplateResult {
  return html`<form class="backstage" id="sheet" aria-label="Backstage sign-up sheet" novalidate @submit=${goOnAir}>
    <div class="backstage-head">
      <h2>Backstage sign-up</h2>
      <div class="air-sign" role="img" aria-label="The on-air sign is off">On air</div>
    </div>
    ${sheet.groups.map(
      ({ title, boxes }, who) =>
        html`<fieldset>
          <legend>${title}</legend>
          <div class="mascot" aria-hidden="true">${contestants[who]}</div>
          <div class="boxes">${boxes.map(({ field, label }) => box(sheet, field, label, title))}</div>
        </fieldset>`,
    )}
    <div class="dressing-room">${dressingRoom}</div>
  </form>`;
}

export const backstageControls = html`<button class="big primary" form="sheet">Go on air</button>
  <button @click=${() => request('useSampleSheet')}>Fill in a sample battle</button>`;
