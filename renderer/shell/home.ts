import { html, type TemplateResult } from 'lit';
import type { Snapshot } from '../../main/host/features';
import type { GameInfo } from '../../main/host/catalog';
import { request, type Catalog } from '../common/bridge';
import { icon } from '../common/icons';
import { stageOf } from '../games/registry';
import './home.css';

function card({ id, title, tagline }: GameInfo, canResume: boolean): TemplateResult {
  const verb = canResume ? 'Resume' : 'Play';
  return html`<li class="card" data-game=${id}>
    ${stageOf(id).art}
    <h2>${title}</h2>
    <p>${tagline}</p>
    <div class="row">
      <button class="big primary" aria-label="${verb} ${title}" @click=${() => request('playGame', id)}>${verb}</button>
      ${
        canResume
          ? html`<button class="big" aria-label="New ${title} game" @click=${() => request('newGame', id)}>New</button>`
          : ''
      }
    </div>
  </li>`;
}

export function home({ resumable }: Snapshot, { games }: Catalog): TemplateResult {
  return html`<div class="home">
    <h1 tabindex="-1" data-autofocus>Pick your game</h1>
    <ul class="cards">
      ${games.map((game) => card(game, resumable.includes(game.id)))}
    </ul>
    <div class="row">
      <button @click=${() => request('go', 'check')}>${icon('tick')} Check students' programs</button>
      <button @click=${() => request('go', 'contest')}>${icon('people')} Contest</button>
      <button @click=${() => request('showRuleSheet')}>Rule sheets</button>
      <button @click=${() => request('showDialog', 'code')}>Start from a code</button>
      <button @click=${() => request('showDialog', 'setup')}>Set up a game</button>
      <button @click=${() => request('openFile')}>Open a saved game</button>
      <button class="quiet" @click=${() => request('showDialog', 'help')}>How to play</button>
      <button class="quiet" @click=${() => request('showDialog', 'about')}>About</button>
    </div>
  </div>`;
}
