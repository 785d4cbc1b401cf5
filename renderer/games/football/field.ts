/** The field. The drive goes left to right, and everything on it is placed by `along`. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { FootballScene, PlayMark } from '../../../main/games/football/scene';
import type { StageView } from '../../../main/host/play/view';
import { ball, goalposts, helmet } from './art';

/** Each play has a lane of its own, between the two rows of yard numbers. In percent of the field's height. */
const LANES = { top: 19, height: 62, fewest: 6, mostLabelled: 17 };
/** How far down the field an incomplete pass is seen to fall, in percent of its length. */
const STRAY_PASS = 20;

/** A yard line's place, in percent of the way from the back of the field to the goal line. */
const along = (yard: number, back: number) => (100 * (back - yard)) / back;

const yardsUpTo = (back: number) => Array.from({ length: back + 1 }, (_, yard) => yard);

function markings(back: number): TemplateResult {
  const yards = yardsUpTo(back);
  const x = (yard: number) => `${along(yard, back)}%`;
  const tick = (yard: number, from: number, to: number) =>
    svg`<line x1=${x(yard)} x2=${x(yard)} y1="${from}%" y2="${to}%" />`;

  return html`<svg class="markings">
    ${yards.map((yard) => (yard % 10 === 5 ? svg`<rect x=${x(yard)} width="${500 / back}%" height="100%" />` : nothing))}
    <g class="hashes">${yards.map((yard) => [0, 33, 65, 98].map((y) => tick(yard, y, y + 2)))}</g>
    ${yards.map((yard) => (yard % 5 === 0 ? svg`<g data-yard=${yard}>${tick(yard, 0, 100)}</g>` : nothing))}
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

function bar(play: PlayMark, back: number, top: number, label: unknown, extraClass = ''): TemplateResult {
  const [from, to] = [along(play.from, back), along(play.to, back)];
  const left = Math.min(from, to);
  const kind = play.incomplete ? 'incomplete' : play.call;
  // Near the back of the field there is no room for a label on the left.
  const side = left < 14 ? 'label-right' : '';
  return html`<div
    class="bar ${kind} ${play.yards < 0 ? 'loss' : ''} ${side} ${extraClass}"
    .style=${`left: ${left}%; width: ${Math.abs(to - from)}%; top: ${top}%`}
  >
    <span>${label}</span>
  </div>`;
}

/** The ball and the three players around it, who act out the play that is in motion. */
function huddle({ scene, motion, cue }: StageView<FootballScene>, top: number): unknown {
  const back = scene.backOfField;
  const play = motion?.scene.plays.at(-1);
  const spot = along(scene.ballOn, back);
  const travel = play?.incomplete ? Math.min(STRAY_PASS, 106 - spot) : along(play?.to ?? scene.ballOn, back) - spot;
  const rest = scene.ending ?? (cue === undefined ? 'set' : 'lining-up');
  return keyed(
    motion?.cue,
    html`<div
      class="huddle ${play ? `${play.call}-play` : rest} ${play?.incomplete ? 'dropped' : ''}"
      .style=${`left: ${spot}%; top: ${top}%; --travel: ${travel}cqw`}
    >
      <div class="player defender">${helmet}</div>
      <div class="player receiver">${helmet}</div>
      <div class="player carrier">${helmet}</div>
      <div class="flight">
        <i></i>
        <div class="ball">${ball}</div>
      </div>
    </div>`,
  );
}

export function field(view: StageView<FootballScene>): TemplateResult {
  const { backOfField: back, plays, ballOn, lineToGain, down, ending } = view.scene;
  // The players take two lanes below the last play.
  const lanes = Math.max(plays.length + 2, LANES.fewest);
  const laneTop = (lane: number) => LANES.top + (LANES.height * (lane + 0.5)) / lanes;
  const label = (play: PlayMark) => (lanes > LANES.mostLabelled ? nothing : playLabel(play));
  const inMotion = view.motion?.scene.plays.at(-1);

  return html`<div class="turf">
    <div class="gridiron" .style=${`--lane: ${LANES.height / lanes}cqh`}>
      ${guard([back], () => markings(back))}
      <div class="end-zone"><span>End zone</span>${goalposts}</div>
      <div class="chain-line line-to-gain" .style=${`left: ${along(lineToGain, back)}%`}><i></i></div>
      <div class="chain-line scrimmage" .style=${`left: ${along(ballOn, back)}%`}>
        ${ending ? nothing : html`<b class="down-marker">${down}</b>`}
      </div>
      ${guard([back], () => yardNumbers(back))}
      ${plays.map((play, lane) => bar(play, back, laneTop(lane), label(play)))}
      ${
        inMotion && !inMotion.incomplete
          ? keyed(view.motion?.cue, bar(inMotion, back, laneTop(plays.length), nothing, 'growing'))
          : nothing
      }
      ${huddle(view, laneTop(plays.length))}
    </div>
  </div>`;
}
