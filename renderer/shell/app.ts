import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Snapshot } from '../../main/host/arcade';
import { call, type Catalog } from '../common/bridge';
import { View } from '../common/view';
import { dialogContents } from '../dialogs/dialogs';
import '../history/history-screen';
import '../odds/odds-screen';
import '../table/game-screen';
import { applyAppearance, prefersDark, prefersReducedMotion } from './appearance';
import { acceptDroppedFiles } from './file-drop';
import { FocusKeeper } from './focus';
import { header } from './header';
import { home } from './home';
import { notices } from './notices';
import { projector } from './projector';
import './shell.css';

const isProjector = location.hash === '#projector';

/** Draws the latest snapshot. The host holds all state, so a reload loses nothing. */
@customElement('arcade-app')
export class ArcadeApp extends View {
  @state() private snapshot?: Snapshot;
  @state() private catalog?: Catalog;
  @query('dialog') private readonly dialog?: HTMLDialogElement;
  private readonly screenFocus = new FocusKeeper();
  private readonly dialogFocus = new FocusKeeper();

  override connectedCallback(): void {
    super.connectedCallback();
    window.arcade.onSnapshot((snapshot) => (this.snapshot = snapshot));
    // With the fonts in hand, the first screen is laid out once, and not first in the system's stand-ins.
    const fonts = Promise.allSettled([...document.fonts].map((face) => face.load()));
    void Promise.all([call('connect'), fonts]).then(([catalog]) => (this.catalog = catalog));
    for (const query of [prefersDark, prefersReducedMotion])
      query.addEventListener('change', () => this.requestUpdate());
    if (isProjector) return;

    const reportMotion = () => void call('preferReducedMotion', prefersReducedMotion.matches);
    prefersReducedMotion.addEventListener('change', reportMotion);
    reportMotion();
    acceptDroppedFiles();
  }

  protected override willUpdate(): void {
    if (this.snapshot) applyAppearance(this.snapshot.settings);
  }

  protected override render(): unknown {
    const { snapshot, catalog } = this;
    if (!snapshot || !catalog) return nothing;
    if (isProjector) return projector(snapshot);
    return html`${header(snapshot, catalog)}
      <main>
        ${notices(snapshot.dialog ? { isSavingBroken: snapshot.isSavingBroken } : snapshot)}
        <div class="screen">${this.screen(snapshot, catalog)}</div>
      </main>
      <dialog aria-labelledby="dialog-title" @close=${this.onDialogClose}>
        ${dialogContents(snapshot, catalog)}
      </dialog>`;
  }

  protected override updated(): void {
    // Screens and forms are elements of their own, and draw just after this one.
    const parts = [...this.querySelectorAll<View>('.screen > *, .dialog-body > *')];
    void Promise.all(parts.map(({ updateComplete }) => updateComplete)).then(() => this.placeFocus());
  }

  private screen(snapshot: Snapshot, catalog: Catalog): unknown {
    const { screen, table, settings, lab, libraryRevision } = snapshot;
    if (screen === 'game' && table) {
      return html`<game-screen .table=${table} .settings=${settings} .catalog=${catalog}></game-screen>`;
    }
    if (screen === 'history') {
      return html`<history-screen
        .games=${catalog.games}
        .revision=${libraryRevision}
        .isKeeping=${settings.keepGames}
      ></history-screen>`;
    }
    if (screen === 'odds' && lab) return html`<odds-screen .lab=${lab} .games=${catalog.games}></odds-screen>`;
    return home(snapshot, catalog);
  }

  private placeFocus(): void {
    const { snapshot, dialog } = this;
    if (!snapshot || !dialog) return;
    if (snapshot.dialog && !dialog.open) dialog.showModal();
    if (!snapshot.dialog && dialog.open) dialog.close();
    this.dialogFocus.update(dialog, snapshot.dialog);
    const { screen, table } = snapshot;
    if (!snapshot.dialog) this.screenFocus.update(this, screen === 'game' ? table?.code : screen);
  }

  /** Escape closes the dialog without asking the host, which has to be told. */
  private readonly onDialogClose = (): void => {
    if (this.snapshot?.dialog && !this.dialog?.open) void call('showDialog', undefined);
  };
}
