import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import type { Problem } from '../../main/host/problem';

/** More than any answer needs, and less than the bridge refuses. */
export const LONGEST_INPUT = 10_000;

/** The Enter that confirms a word in an input method is not the Enter that sends the line. */
export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Some input methods set only this.
  return event.isComposing || event.keyCode === 229;
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** Makes a submit handler that gets a reader for the form's fields. */
export function onSubmit(handle: (field: (name: string) => string) => unknown) {
  return (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    handle((name) => {
      const value = fields.get(name);
      return typeof value === 'string' ? value : '';
    });
  };
}

export function textField(
  name: string,
  label: string,
  { hint = '', value = '', placeholder = '', takesFocus = false, isWrong = false, takesLongText = false } = {},
): TemplateResult {
  return html`<div class="field">
    <label for="field-${name}">${label}</label>
    <input
      id="field-${name}"
      name=${name}
      value=${value}
      placeholder=${placeholder || nothing}
      maxlength=${takesLongText ? nothing : LONGEST_INPUT}
      aria-invalid=${isWrong ? 'true' : nothing}
      autocomplete="off"
      spellcheck="false"
      ?data-autofocus=${takesFocus}
      aria-describedby=${hint ? `hint-${name}` : nothing}
    />
    ${hint ? html`<p class="dim" id="hint-${name}">${hint}</p>` : nothing}
  </div>`;
}

export function selectField<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  selected: Value,
  onChange: (value: Value) => unknown,
): TemplateResult {
  const id = `select-${label.toLowerCase().replaceAll(' ', '-')}`;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${(event: Event) => onChange(valueOf(event) as Value)}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === selected)}>${text}</option>`)}
    </select>
  </div>`;
}

/** Each new problem scrolls into view, since a long form may have it below the fold. */
export function problemLine(problem: Problem | undefined): unknown {
  return guard([problem], () => {
    const reveal = (line?: Element) => queueMicrotask(() => line?.scrollIntoView({ block: 'nearest' }));
    return problem ? html`<p class="problem" role="alert" ${ref(reveal)}>${problem.text}</p>` : nothing;
  });
}

export function figures(items: readonly { label: string; value: string }[]): TemplateResult {
  return html`<dl class="figures">
    ${items.map(
      ({ label, value }) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** As in a terminal, each whole line that is pasted is an answer. A field would join them into one. */
export function takePastedLines(event: ClipboardEvent, send: (line: string) => void): void {
  const box = event.target as HTMLInputElement;
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (!pasted.includes('\n')) return;
  event.preventDefault();
  const lines = (box.value + pasted).slice(0, LONGEST_INPUT).split(/\r\n|[\r\n]/);
  const unfinished = lines.pop() ?? '';
  for (const line of lines) send(line);
  box.value = unfinished;
}
