import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Snapshot } from '../../main/host/features';
import { assignmentsIn, request, type Catalog } from '../common/bridge';
import { undoOrRedoOf } from '../common/keys';
import { View } from '../common/view';
import { dialogContents } from '../dialogs/dialogs';
import '../play/game-screen';
import { applyAppearance, prefersReducedMotion, watchAppearance } from './appearance';
import { guardButtons } from './clicks';
import { acceptDroppedFiles } from './file-drop';
import { FocusKeeper } from './focus';
import { header } from './header';
import { home } from './home';
import { notices } from './notices';
import './shell.css';

const loadOtherScreens = () => import('./other-screens');
const loadWrite = () => import('../write/write-screen');

/** Draws the latest snapshot. The host holds all state, so a reload loses nothing. */
@customElement('arcade-app')
export class ArcadeApp extends View {
  @state() private snapshot?: Snapshot;
  @state() private catalog?: Catalog;
  @query('dialog') private readonly dialog?: HTMLDialogElement;
  /** The focus then goes back to the screen and not to that button, where Space would open the dialog again. */
  private wasDialogClickedOpen = false;
  private readonly loaded = new Set<unknown>();
  private readonly screenFocus = new FocusKeeper();
  private readonly dialogFocus = new FocusKeeper();

  override connectedCallback(): void {
    super.connectedCallback();
    window.arcade.onSnapshot((snapshot) => (this.snapshot = snapshot));
    // With the fonts in hand, the first screen is laid out once, and not first in the system's stand-ins.
    const fonts = Promise.allSettled([...document.fonts].map((face) => face.load()));
    void Promise.all([request('connect'), fonts]).then(([catalog]) => (this.catalog = catalog));
    watchAppearance(() => this.requestUpdate());

    const reportMotion = () => void request('preferReducedMotion', prefersReducedMotion.matches);
    prefersReducedMotion.addEventListener('change', reportMotion);
    // The host assumes no preference, and a launch is spared the extra snapshot.
    if (prefersReducedMotion.matches) reportMotion();
    acceptDroppedFiles();
    guardButtons();
    addEventListener('keydown', this.onKeyDown);
    addEventListener('focus', () => void request('refresh'));
    addEventListener(
      'click',
      ({ detail, target }) => {
        if (target instanceof Element && target.closest('.tab')) this.screenFocus.forget();
        if (!this.dialog?.open) this.wasDialogClickedOpen = detail > 0;
      },
      { capture: true },
    );
  }

  /** The screen that is up stays until the next one's code has come, so that the focus has somewhere to go. */
  protected override async scheduleUpdate(): Promise<void> {
    const screen = this.snapshot?.screen ?? 'home';
    const load = screen === 'write' ? loadWrite : loadOtherScreens;
    if (screen !== 'home' && screen !== 'game' && !this.loaded.has(load)) {
      await load();
      this.loaded.add(load);
      // The screen may have changed again meanwhile.
      return this.scheduleUpdate();
    }
    await super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    if (this.snapshot) applyAppearance(this.snapshot.settings);
    this.toggleAttribute('data-has-projector', this.catalog?.hasProjector ?? false);
  }

  protected override render(): unknown {
    const { snapshot, catalog } = this;
    if (!snapshot || !catalog) return nothing;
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
    const { screen, play, settings, odds, historyRevision } = snapshot;
    if (screen === 'game' && play) {
      return html`<game-screen .view=${play} .settings=${settings} .catalog=${catalog}></game-screen>`;
    }
    if (snapshot.write) {
      return html`<write-screen
        .view=${snapshot.write}
        .games=${assignmentsIn(catalog)}
        .isKeeping=${settings.keepGames}
      ></write-screen>`;
    }
    if (screen === 'history') {
      return html`<history-screen
        .games=${catalog.games}
        .revision=${historyRevision}
        .canPutBack=${snapshot.hasDeletedGames && !snapshot.notice?.offersUndo}
        .isKeeping=${settings.keepGames}
      ></history-screen>`;
    }
    if (screen === 'odds' && odds)
      return html`<odds-screen .odds=${odds} .games=${assignmentsIn(catalog)}></odds-screen>`;
    if (snapshot.contest)
      return html`<contest-screen .view=${snapshot.contest} .isKeeping=${settings.keepGames}></contest-screen>`;
    if (snapshot.rules)
      return html`<rules-screen .view=${snapshot.rules} .games=${assignmentsIn(catalog)}></rules-screen>`;
    if (snapshot.check) {
      return html`<check-screen .view=${snapshot.check} .catalog=${catalog} .settings=${settings}></check-screen>`;
    }
    return home(snapshot, catalog);
  }

  private placeFocus(): void {
    const { snapshot, dialog } = this;
    if (!snapshot || !dialog) return;
    if (snapshot.dialog && !dialog.open) dialog.showModal();
    if (!snapshot.dialog && dialog.open) dialog.close();
    if (snapshot.dialog && this.wasDialogClickedOpen) this.screenFocus.forget();
    this.dialogFocus.update(dialog, snapshot.dialog);
    const { screen, play } = snapshot;
    // A sheet is one question, however many of its answers are in.
    const question = play && (play.sheet ? 'sheet' : `move ${play.move}`);
    if (!snapshot.dialog) this.screenFocus.update(this, play?.code ?? screen, question);
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const { screen, dialog } = this.snapshot ?? {};
    if (screen === 'history' && !dialog && undoOrRedoOf(event) === 'undo') void request('undoDelete');
  };

  /** Escape closes the dialog without asking the host, which has to be told. */
  private readonly onDialogClose = (): void => {
    if (this.snapshot?.dialog && !this.dialog?.open) void request('showDialog', undefined);
  };
}
