import { html, nothing } from 'lit';
import type { Snapshot } from '../../main/host/features';
import { assignmentsIn, request, type Catalog } from '../common/bridge';
import { icon } from '../common/icons';
import { reviewOf } from '../odds/review';
import { projectButton } from '../projector/chooser';
import { notices } from '../shell/notices';
import './code-form';
import { about, help } from './help';
import { settingsForm } from './settings';
import './setup-form';
import { share } from './share';
import './dialogs.css';

const close = () => request('showDialog', undefined);

const confirmDeleteAll = html`<p>Every game in History will be deleted, finished or not. This can't be undone.</p>
  <p>Checks, with students' names and programs, and class lists stay.</p>
  <div class="row">
    <button @click=${() => request('showDialog', 'delete-everything')}>Delete everything…</button>
    <button class="end" @click=${close}>Keep them</button>
    <button class="danger" @click=${() => request('deleteAllGames')}>Delete them all</button>
  </div>`;

const confirmDeleteEverything = html`<p>
    Every game, program, check, mark, comment, rubric and class list that the app has stored will be deleted. Only the
    settings stay, and the files that you saved yourself. This can't be undone.
  </p>
  <div class="row">
    <button class="end" @click=${close}>Keep it all</button>
    <button class="danger" @click=${() => request('deleteEverything')}>Delete everything</button>
  </div>`;

const confirmReplace = html`<p>Each assignment has one program here, and this one has changes that are in no file.</p>
  <div class="row">
    <button class="end" @click=${close}>Keep it</button>
    <button class="danger" @click=${() => request('replaceProgram')}>Replace it</button>
  </div>`;

type Dialog = { title: string; body: (snapshot: Snapshot, catalog: Catalog) => unknown };

const DIALOGS: Record<NonNullable<Snapshot['dialog']>, Dialog> = {
  settings: { title: 'Settings', body: ({ settings }, { hasMachine }) => settingsForm(settings, hasMachine) },
  help: { title: 'How to play', body: (snapshot, { games }) => help(games, snapshot.play) },
  about: { title: 'About Homeroom Arcade', body: (_snapshot, catalog) => about(catalog) },
  setup: {
    title: 'Set up a game',
    body: ({ setupForm }, catalog) =>
      html`<setup-form .games=${assignmentsIn(catalog)} .view=${setupForm}></setup-form>`,
  },
  code: { title: 'Start from a code', body: () => html`<code-form></code-form>` },
  share: { title: 'Share and save', body: ({ play }) => play && share(play) },
  review: {
    title: 'Review',
    body: ({ play }) =>
      play?.review &&
      html`${reviewOf(play.review, { Rules: play.houseRules || 'handout', Code: play.code })}
        <div class="row">${projectButton('review')}</div>`,
  },
  'replace-program': { title: 'Replace your program?', body: () => confirmReplace },
  'delete-all': { title: 'Delete all my games?', body: () => confirmDeleteAll },
  'delete-everything': { title: 'Delete everything that is stored?', body: () => confirmDeleteEverything },
};

export function dialogContents(snapshot: Snapshot, catalog: Catalog): unknown {
  if (!snapshot.dialog) return nothing;
  const { title, body } = DIALOGS[snapshot.dialog];
  return html`<div class="dialog-head">
      <h2 id="dialog-title">${title}</h2>
      <button class="quiet" aria-label="Close" data-autofocus @click=${close}>${icon('close')}</button>
    </div>
    <div class="dialog-body stack ${snapshot.dialog}-dialog">${body(snapshot, catalog)}</div>
    ${notices({ notice: snapshot.notice })}`;
}
