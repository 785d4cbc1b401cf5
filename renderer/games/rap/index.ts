import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { RapScene } from '../../../main/games/rap/scene';
import type { Stage } from '../stage';
import { art } from './art';
import { backstage, backstageControls } from './backstage';
import './score-entry';
import { holdingScreen, show } from './show';

export const rap: Stage<RapScene> = {
  art,
  picture: ({ scene, cue }) => (scene.phase === 'backstage' ? holdingScreen : show(scene, cue)),
  sheet: ({ sheet }) => sheet && backstage(sheet),
  actions: () => [],

  controls({ scene, code, sheet }) {
    if (sheet) return backstageControls;
    if (scene.phase === 'backstage' || !scene.nextCard) return nothing;
    const { judge, mayDraw } = scene.nextCard;
    const contestant = (scene.spotlight ?? 0) + 1;
    const entry = html`<score-entry
      data-autofocus
      .code=${code}
      .contestant=${contestant}
      .judge=${judge}
      .mayDraw=${mayDraw}
    ></score-entry>`;
    return keyed(code, entry);
  },

  sound(scene) {
    if (scene.phase === 'backstage') return undefined;
    if (scene.verdict) return 'fanfare';
    return scene.phase === 'show' ? 'beat' : 'chime';
  },
};
