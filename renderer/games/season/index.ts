import { html, nothing } from 'lit';
import type { SeasonScene } from '../../../main/games/season/scene';
import { request } from '../../common/bridge';
import { football } from '../football';
import type { Stage } from '../stage';
import { art } from './art';
import { seasonPicture } from './picture';
import './season-result';

export const season: Stage<SeasonScene> = {
  art,
  picture: seasonPicture,

  actions({ scene, isWaiting, ...view }) {
    const calls = football.actions({ ...view, isWaiting, scene: scene.drive, motion: undefined });
    if (!isWaiting) return calls;
    const label = scene.number < scene.schedule.length ? 'Next drive' : 'Finish the season';
    return [
      ...calls.map((call) => ({ ...call, isPrimary: false, isOff: true })),
      { label, keys: ['n', 'enter', ' '], isPrimary: true, perform: () => request('control', 'resume') },
    ];
  },

  aside({ scene: { ending, number }, caption, phase }) {
    if (caption)
      return html`<p class="coach-line" role="status">
        ${caption} <button @click=${() => request('control', 'skip')}>Back to my result</button>
      </p>`;
    return ending || (number === 1 && phase === 'playing')
      ? html`<season-result .ending=${ending}></season-result>`
      : nothing;
  },

  sound: ({ drive, ending }, moment) => (ending ? 'fanfare' : football.sound(drive, moment)),
};
