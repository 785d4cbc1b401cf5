/** What stands behind one finding: the student's output, their code, and the same game on our stage. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ExampleLine, RuleReport, StudentReport } from '../../main/check/report';
import type { CheckView } from '../../main/host/check/view';
import { request } from '../common/bridge';
import { icon } from '../common/icons';
import { picture } from '../play/picture';
import './source-code';

const LINES_UNDER_THE_STAGE = 4;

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

function stage({ rule, stage: view, log, isRunning }: NonNullable<CheckView['watching']>): TemplateResult {
  return html`<div class="stack watched">
    <div class="row">
      <h3>The same luck, by the rules</h3>
      <button class="end" @click=${() => (isRunning ? request('skipWatching') : request('watchRule', rule))}>
        ${isRunning ? 'Skip' : 'Watch again'}
      </button>
      <button @click=${() => request('watchRule')}>Show the code</button>
    </div>
    <div class="stage">${picture(view)}</div>
    <div class="told" role="log" aria-label="The game by the rules">
      ${log.slice(-LINES_UNDER_THE_STAGE).map(({ text }) => html`<p>${text}</p>`)}
      ${isRunning ? nothing : html`<p><b>Here the program and the rules part ways.</b></p>`}
    </div>
  </div>`;
}

export function evidence(
  rule: RuleReport,
  { sources }: StudentReport,
  canWatch: boolean,
  watching: CheckView['watching'],
): unknown {
  const file = sources.find(({ name }) => name === rule.file);
  if (!rule.example && !file) return nothing;
  const output =
    rule.example &&
    html`<div class="stack">
      <div class="row"><h3>The shortest game that shows it</h3></div>
      <div class="output" role="group" tabindex="0" aria-label="The program's output for ${rule.rule}">
        ${rule.example.map(outputLine)}
      </div>
    </div>`;
  const watch = canWatch
    ? html`<button class="end" @click=${() => request('watchRule', rule.rule)}>${icon('play')} Watch it</button>`
    : nothing;
  const code =
    file &&
    html`<div class="stack">
      <div class="row">
        <h3>Where it shows: <bdi class="as-typed">${file.name}</bdi>, line ${rule.line}</h3>
        ${watch}
      </div>
      <source-code .name=${file.name} .source=${file.text} .line=${rule.line}></source-code>
      ${rule.example && html`<p class="dim">The cause is on this line, or in what leads to it.</p>`}
    </div>`;
  return html`<div class="evidence">${output} ${watching?.rule === rule.rule ? stage(watching) : code}</div>`;
}
