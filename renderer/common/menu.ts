import { html, type TemplateResult } from 'lit';
import './menu.css';

function close({ currentTarget: menu }: Event): void {
  if (!(menu instanceof HTMLDetailsElement)) return;
  menu.open = false;
  menu.querySelector('summary')?.focus();
}

function closeOnLeaving({ currentTarget: menu, relatedTarget }: FocusEvent): void {
  if (menu instanceof HTMLDetailsElement && !menu.contains(relatedTarget as Node | null)) menu.open = false;
}

/** What few people need, under one word. It closes on a choice, on Escape, and when the focus leaves it. */
export function moreMenu(items: Record<string, () => unknown>): TemplateResult {
  return html`<details
    class="more-menu"
    @focusout=${closeOnLeaving}
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && close(event)}
    @click=${(event: Event) => event.target instanceof HTMLButtonElement && close(event)}
  >
    <summary>More</summary>
    <div class="panel">
      ${Object.entries(items).map(([label, choose]) => html`<button class="quiet" @click=${choose}>${label}</button>`)}
    </div>
  </details>`;
}
