import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { BuncoScene, RollMark } from '../../../main/games/bunco/scene';
import type { StageView } from '../../../main/host/play/view';
import { request } from '../../common/bridge';
import { banner, scoreCell, statLine, type Moment } from '../broadcast';
import type { Stage } from '../stage';
import { art, dieFace } from './art';
import { scorecard } from './scorecard';
import './bunco.css';
import './dice.css';

const MOMENTS: Partial<Record<RollMark['award'], Moment>> = {
  bunco: { text: 'Bunco!', mood: 'great' },
  miniBunco: { text: 'Mini-Bunco!', mood: 'good' },
};

/** A cube with `face` in front. Opposite sides add up to 7, as on a real die. */
function tumblingDie(face: number): TemplateResult {
  const others = [1, 2, 3].filter((low) => low !== face && low !== 7 - face);
  const sides = [face, ...others].flatMap((side) => [side, 7 - side]);
  return html`<div class="die tumbling">
    <div class="cube">${sides.map((side) => html`<div class="side">${dieFace(side)}</div>`)}</div>
  </div>`;
}

function dice({ scene, motion }: StageView<BuncoScene>): unknown {
  if (motion?.scene.last) return keyed(motion.cue, motion.scene.last.dice.map(tumblingDie));
  const { last } = scene;
  if (!last) return [1, 2, 3].map(() => html`<div class="die waiting-die"><div class="side">?</div></div>`);
  return last.dice.map(
    (face, index) =>
      html`<div class="die ${last.scoring[index] ? 'scoring' : ''}"><div class="side">${dieFace(face)}</div></div>`,
  );
}

function caption({ scene: { last, round, isOver, summary }, motion }: StageView<BuncoScene>): unknown {
  if (motion) return nothing;
  if (isOver) return html`<p class="summary">${statLine(summary)}</p>`;
  if (!last) return html`<p>Roll to begin</p>`;
  const ending = last.roundEnd ? `Round ${last.round} over. Next target: ${round}` : 'Roll again';
  const points = last.points > 0 ? `${MOMENTS[last.award]?.text ?? ''} +${last.points}` : 'No score';
  return html`<p>
    <b class=${last.points > 0 ? 'scored' : ''}>${points}</b> ${last.roundEnd === 'reachedCap' ? 'Cap reached.' : ''}
    ${ending}
  </p>`;
}

export const bunco: Stage<BuncoScene> = {
  art,

  picture(view) {
    const { rounds, total, isOver, last } = view.scene;
    // The dice that ended a round lie there under that round's target, until the next are thrown.
    const round = view.motion ? view.scene.round : (last?.round ?? view.scene.round);
    return html`<div class="bunco-table">
      <div class="scoreboard">
        <div class="headline">${isOver ? 'Game over' : `Round ${round} of ${rounds.length}`}</div>
        <div class="target">Target ${dieFace(round)}</div>
        ${scoreCell(isOver ? 'Final score' : 'Total', total)}
      </div>
      <div class="felt">
        <div class="dice" .style=${`--motion: ${view.motion?.milliseconds ?? 0}ms`}>${dice(view)}</div>
        <div class="roll-caption">${caption(view)}</div>
      </div>
      ${scorecard(view.scene)} ${banner(last && !view.motion ? MOMENTS[last.award] : undefined, view.cue)}
    </div>`;
  },

  actions: () => [
    { label: 'Roll', keys: ['r', ' ', 'enter'], isPrimary: true, perform: () => request('answer', 'roll') },
    { label: 'Auto-roll to the end', keys: ['a'], perform: () => request('control', 'auto') },
  ],

  sound({ last }, moment) {
    if (moment === 'motion') return 'dice';
    if (last && MOMENTS[last.award]) return 'fanfare';
    return last?.points ? 'chime' : undefined;
  },
};
