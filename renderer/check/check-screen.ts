import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { CheckView } from '../../main/host/check/view';
import type { Settings } from '../../main/host/storage/settings';
import { assignmentsIn, type Catalog } from '../common/bridge';
import { View } from '../common/view';
import './check-start';
import './class-results';
import './student-results';
import './check.css';

const placeOf = ({ isShown, student, pending }: CheckView) => [isShown, student, pending?.title].join();

const notKept = html`<p class="caution">
  Keep my games is off, so a check and your edits last only until the app closes or another check is opened.
</p>`;

@customElement('check-screen')
export class CheckScreen extends View {
  @property({ attribute: false }) view!: CheckView;
  @property({ attribute: false }) catalog!: Catalog;
  @property({ attribute: false }) settings!: Settings;
  /** The class in the order that its table shows, for going from one student to the next. */
  @state() private order: string[] = [];

  /** An overrule sorts the table anew, but mustn't change who is next. */
  private readonly takeOrder = (order: string[]): void => {
    if (this.view.student === undefined || !this.order.includes(this.view.student)) this.order = order;
  };

  protected override render(): unknown {
    return [this.settings.keepGames ? nothing : notKept, this.place()];
  }

  private place(): unknown {
    const { view, catalog } = this;
    if (!view.isShown || !view.open)
      return html`<check-start .view=${view} .games=${assignmentsIn(catalog)}></check-start>`;
    // The table stays behind a student's page, and so keeps its order and its filter.
    return html`${keyed(view.open.id, html`<class-results ?hidden=${view.student !== undefined} .view=${view} .onOrder=${this.takeOrder}></class-results>`)}
    ${view.student === undefined ? nothing : keyed(view.student, html`<student-results .view=${view} .name=${view.student} .order=${this.order} .hasShortcuts=${this.settings.shortcuts}></student-results>`)}`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    if (!changed.has('view') || (before && placeOf(before) === placeOf(this.view))) return;
    void Promise.all([...this.querySelectorAll<View>(':scope > *')].map((part) => part.updateComplete)).then(() => {
      const links = [...this.querySelectorAll<HTMLElement>('class-results:not([hidden]) [data-student]')];
      const cameFrom = links.find(({ dataset }) => dataset.student === before?.student);
      if (!cameFrom) this.parentElement?.scrollTo(0, 0);
      (cameFrom ?? this.querySelector<HTMLElement>(':scope > :not([hidden]) [data-first-focus]'))?.focus();
    });
  }
}
