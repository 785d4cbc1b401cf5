/** What stands behind one finding: the student's output, and their code with its lines marked. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ExampleLine, StudentReport } from '../../main/check/report';
import type { StudentRow } from '../../main/host/check/student-page';
import './source-code';

function centre(line?: Element): void {
  queueMicrotask(() => {
    if (line instanceof HTMLElement && line.parentElement)
      line.parentElement.scrollTop = line.offsetTop - line.parentElement.clientHeight / 2;
  });
}

function outputLine({ kind, text, typed, isWrong }: ExampleLine): TemplateResult {
  const shown = html`${kind === 'window' ? html`<i>In the window: </i>` : nothing}${kind === 'gap' ? '…' : text}${typed === undefined ? nothing : html`<kbd>${typed || 'Enter'}</kbd>`}`;
  return isWrong
    ? html`<p class="wrong" ${ref(centre)}><span class="visually-hidden">Marked: </span>${shown}</p>`
    : html`<p>${shown}</p>`;
}

export function exampleOf({ name, finding }: StudentRow): unknown {
  if (!finding?.example) return nothing;
  return html`<h3>The shortest game that shows it</h3>
    <div class="output" role="group" tabindex="0" aria-label="The program's output for ${name}">
      ${finding.example.map(outputLine)}
    </div>`;
}

export interface CodeChoice {
  file: string;
  line?: number;
}

/** It opens at the row's first place, until the teacher has `chosen` another, or another file. */
export function codeOf(
  { sources }: StudentReport,
  row: StudentRow | undefined,
  chosen: CodeChoice | undefined,
  choose: (choice: CodeChoice) => void,
): unknown {
  const places = row?.places ?? [];
  const shown = chosen ?? places[0];
  const file = sources.find(({ name }) => name === shown?.file) ?? sources[0];
  if (!file) return nothing;
  const marks = places.filter((place) => place.file === file.name);
  const fileButton = ({ name }: { name: string }) =>
    html`<button aria-pressed=${name === file.name} @click=${() => choose({ file: name })}><bdi>${name}</bdi></button>`;
  return html`<div class="row files">
      <h2>Their code</h2>
      ${sources.length > 1 ? sources.map(fileButton) : html`<bdi class="dim">${file.name}</bdi>`}
    </div>
    <div class="places">
      ${places.map((place) => html`<button class="link ${place.kind}" @click=${() => choose(place)}>${place.words}.</button>`)}
    </div>
    <source-code .name=${file.name} .source=${file.text} .marks=${marks} .line=${shown?.line}></source-code>`;
}
