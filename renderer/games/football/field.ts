/** The field. The drive goes left to right, and everything on it is placed by `along`. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';

import type { FootballScene, PlayMark } from '../../../main/games/football/scene';
import type { StageView } from '../../../main/host/play/view';
import { goalposts } from './art';
import { teams } from './teams';

/** Each play has a lane of its own, between the two rows of yard numbers. In percent of the field's height. */
const LANES = { top: 19, height: 62, fewest: 6, mostLabelled: 17 };
const HASH_ROWS = [0, 33, 65, 98];
/** A yard line's place, in percent of the way from the back of the field to the goal line. */
const along = (yard: number, back: number) => (100 * (back - yard)) / back;

const yardsUpTo = (back: number) => Array.from({ length: back + 1 }, (_, yard) => yard);

function markings(back: number): TemplateResult {
  const yards = yardsUpTo(back);
  const x = (yard: number) => `${along(yard, back)}%`;
  const hashes = yards.flatMap((yard) => HASH_ROWS.map((y) => `M${along(yard, back)} ${y}v2`));

  return html`<svg class="markings">
    ${yards.map((yard) => (yard % 10 === 5 ? svg`<rect x=${x(yard)} width="${500 / back}%" height="100%" />` : nothing))}
    <svg class="hashes" viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${hashes.join('')} /></svg>
    ${yards.map((yard) => (yard % 5 === 0 ? svg`<line data-yard=${yard} x1=${x(yard)} x2=${x(yard)} y2="100%" />` : nothing))}
  </svg>`;
}

/** Drawn after the two moving lines, which would otherwise strike a number out. */
function yardNumbers(back: number): TemplateResult {
  const every = back > 60 ? 10 : 5;
  const numbered = yardsUpTo(back - 1).filter((yard) => yard > 0 && yard % every === 0);
  return html`<svg class="markings">
    ${numbered.map((yard) => [11, 89].map((y) => svg`<text x="${along(yard, back)}%" y="${y}%">${yard}</text>`))}
  </svg>`;
}

export function playLabel({ call, yards, incomplete }: PlayMark): string {
  if (yards === 0) return incomplete ? 'Incomplete' : 'No gain';
  return `${call} ${yards < 0 ? '−' : '+'}${Math.abs(yards)}`;
}

function bar(play: PlayMark, back: number, top: number, label: unknown): TemplateResult {
  const [from, to] = [along(play.from, back), along(play.to, back)];
  const left = Math.min(from, to);
  const kind = play.incomplete ? 'incomplete' : play.call;
  // Near the back of the field there is no room for a label on the left.
  const side = left < 14 ? 'label-right' : '';
  return html`<div
    class="bar ${kind} ${play.yards < 0 ? 'loss' : ''} ${side}"
    .style=${`left: ${left}%; width: ${Math.abs(to - from)}%; top: ${top}%`}
  >
    <span>${label}</span>
  </div>`;
}

/** The sticks and the chain between them, from where this set of downs began to the line to gain. */
function chains({ seriesStart, lineToGain, backOfField: back }: FootballScene): TemplateResult {
  const [from, to] = [along(seriesStart, back), along(lineToGain, back)];
  return html`<div class="chain" .style=${`translate: ${from}cqw; width: ${to - from}%`}></div>`;
}

export function field(view: StageView<FootballScene>, endZone: string): TemplateResult {
  const { backOfField: back, plays, ballOn, lineToGain, down, ending } = view.scene;
  const lanes = Math.max(plays.length, LANES.fewest);
  const laneTop = (lane: number) => LANES.top + (LANES.height * (lane + 0.5)) / lanes;
  const label = (play: PlayMark) => (!ending || lanes > LANES.mostLabelled ? nothing : playLabel(play));
  const isLive = view.cue !== undefined && plays.length > 0;
  return html`<div class="turf">
    <div
      class="gridiron ${ending ? 'final' : ''} ${isLive ? 'live' : ''}"
      .style=${`--lane: ${LANES.height / lanes}cqh`}
    >
      ${guard([back], () => markings(back))}
      <div class="end-zone"><span .style=${`--letters: ${endZone.length}`}>${endZone}</span>${goalposts}</div>
      ${ending ? nothing : chains(view.scene)}
      <div class="chain-line line-to-gain" .style=${`translate: ${along(lineToGain, back)}cqw`}><i></i></div>
      <div class="chain-line scrimmage" .style=${`translate: ${along(ballOn, back)}cqw`}>
        ${ending ? nothing : html`<b class="down-marker">${down}</b>`}
      </div>
      ${guard([back], () => yardNumbers(back))} ${teams(view, (yard) => along(yard, back))}
      ${plays.map((play, lane) => bar(play, back, laneTop(lane), label(play)))}
    </div>
  </div>`;
}
