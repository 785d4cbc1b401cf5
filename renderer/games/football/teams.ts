/** The two teams and the ball: set, acting out a play, or on their way from its end to their next places. */
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { FootballScene, PlayMark } from '../../../main/games/football/scene';
import type { StageView } from '../../../main/host/play/view';
import { ball, cheeringPlayer, runningPlayer } from './art';
import { actOut, type Acting, type Path } from './choreography';
import { afterTheDrive, formation, MIDDLE, type Spot } from './formation';
import './teams.css';

type Along = (yard: number) => number;

const lookOf = (playsBefore: number, ballOn: number) => playsBefore * 7 + ballOn;

/** Nobody leaves the picture by the back of the field or of the end zone. */
const place = ({ along, steps, across }: Spot) =>
  `clamp(0cqw, ${along.toFixed(2)}cqw + ${steps.toFixed(2)} * var(--u), 100cqw + 9.5 * var(--u)) ${across.toFixed(2)}cqh`;

/** Those nearer the viewer are drawn in front. */
function styleOf(path: Path, end: Spot): string {
  const waypoints = path.map((spot, index) => `--at-${index}: ${place(spot)};`).join(' ');
  return `${waypoints} translate: ${place(end)}; --depth: ${Math.round(end.across)}`;
}

function acting(play: PlayMark, playsBefore: number, along: Along): Acting {
  const [from, to, look] = [along(play.from), along(play.to), lookOf(playsBefore, play.from)];
  return actOut(formation(from, look), play, { from, to }, look);
}

/** A play can cut the last one short. Making 22 new figures for it would cost a frame or two. */
function rewind(field?: Element): void {
  for (const animation of field?.getAnimations({ subtree: true }) ?? []) animation.currentTime = 0;
}

export function teams({ scene, motion, cue }: StageView<FootballScene>, along: Along): TemplateResult {
  const { plays, ballOn, ending } = scene;
  const players = formation(along(ballOn), lookOf(plays.length, ballOn));
  const winners = ending && (ending === 'won' ? 'offence' : 'defence');
  const places = winners ? afterTheDrive(players, winners) : players.map(({ at }) => at);
  const spot = { along: along(ballOn), steps: 0, across: MIDDLE };

  const [live, last] = [motion?.scene.plays.at(-1), cue === undefined ? undefined : plays.at(-1)];
  const acted = live ? acting(live, plays.length, along) : last && acting(last, plays.length - 1, along);
  const style = (path: Path = [], rest: Spot) => styleOf(path, (live && path.at(-1)) ?? rest);
  const moment = live ? `in-play ${live.call} ${live.incomplete ? 'dropped' : ''}` : last ? 'regrouping' : 'set';

  const figures = players.map(({ team, role, at }, index): TemplateResult => {
    const part = acted?.players[index];
    const pose = team === winners ? 'cheering' : part?.falls ? 'falls' : '';
    return html`<div
      class="player ${team} ${winners ? '' : role} ${pose}"
      .style=${style(part?.path, places[index] ?? at)}
    >
      ${team === winners ? cheeringPlayer : runningPlayer}
    </div>`;
  });
  // `ref` calls only a function that it hasn't seen, so each play gives it a new one.
  return html`<div
    ${guard([(motion?.scene ?? scene).plays.length], () => ref((element) => acted && rewind(element)))}
    class="teams ${moment} ${ending ?? ''}"
    .style=${`--motion: ${motion?.milliseconds ?? 0}ms`}
  >
    ${figures}
    <div class="ball" .style=${style(acted?.ball, spot)}>${ball}</div>
  </div>`;
}
