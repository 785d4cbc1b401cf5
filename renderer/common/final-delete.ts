import { html, nothing, type TemplateResult } from 'lit';

interface FinalDelete {
  label: string;
  /** For a screen reader, where the label alone doesn't say what goes. */
  name?: string;
  confirmation: string;
  isAsking: boolean;
  setAsking: (isAsking: boolean) => void;
  perform: () => unknown;
}

/** A delete with no undo. It is confirmed on a line of its own, where no button was, and Esc backs out. */
export function finalDelete({ label, name, confirmation, isAsking, setAsking, perform }: FinalDelete): TemplateResult {
  const confirm = () => {
    setAsking(false);
    return perform();
  };
  const backOut = ({ key }: KeyboardEvent) => key === 'Escape' && setAsking(false);
  const question = html`<div class="row final-delete" @keydown=${backOut}>
    <button class="danger" @click=${confirm}>${confirmation}</button>
    <span class="dim">This can't be undone.</span>
  </div>`;
  return html`<button
      aria-label=${(isAsking ? undefined : name) ?? nothing}
      @click=${() => setAsking(!isAsking)}
      @keydown=${backOut}
    >
      ${isAsking ? 'Keep it' : label}
    </button>
    ${isAsking ? question : nothing}`;
}
