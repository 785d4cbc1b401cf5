import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../../main/host/features';
import type { GameInfo } from '../../main/host/catalog';
import { request, type Catalog } from '../common/bridge';
import { icon } from '../common/icons';
import { moreMenu } from '../common/menu';
import { stageOf } from '../games/registry';
import './home.css';

function card({ id, title, tagline, isAssignment }: GameInfo, canResume: boolean): TemplateResult {
  const verb = canResume ? 'Resume' : 'Play';
  const startAgain = html`<button
    class="start-again"
    aria-label="New ${title} game"
    @click=${() => request('newGame', id)}
  >
    New
  </button>`;
  const write = html`<button class="big" aria-label="Write it: ${title}" @click=${() => request('write', { game: id })}>
    Write it
  </button>`;
  return html`<li class="card" data-game=${id}>
    ${stageOf(id).art}
    <h2>${title}</h2>
    <p>${tagline}</p>
    <div class="row">
      <button class="big primary" aria-label="${verb} ${title}" @click=${() => request('playGame', id)}>${verb}</button>
      ${canResume ? startAgain : nothing} ${isAssignment ? write : nothing}
    </div>
  </li>`;
}

const MORE = {
  'Start from a code': () => request('showDialog', 'code'),
  'Set up a game': () => request('showDialog', 'setup'),
  'Open a saved game': () => request('openFile'),
  'Rule sheets': () => request('showRuleSheet'),
  Contest: () => request('go', 'contest'),
  'How to play': () => request('showDialog', 'help'),
  About: () => request('showDialog', 'about'),
};

export function home({ resumable }: Snapshot, { games }: Catalog): TemplateResult {
  return html`<div class="home">
    <h1 tabindex="-1" data-autofocus>Play the games. Write your own.</h1>
    <ul class="cards">
      ${games.map((game) => card(game, resumable.includes(game.id)))}
    </ul>
    <div class="row">
      <button class="big" @click=${() => request('go', 'check')}>${icon('tick')} Mark a class</button>
      <p class="dim">For teachers: every student's program is played, and checked rule by rule.</p>
      ${moreMenu(MORE)}
    </div>
  </div>`;
}
