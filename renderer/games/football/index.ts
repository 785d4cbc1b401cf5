import { html, type TemplateResult } from 'lit';
import type { FootballScene } from '../../../main/games/football/scene';
import type { StageView } from '../../../main/host/play/view';
import { request } from '../../common/bridge';
import { banner, scoreCell, statLine, type Moment } from '../broadcast';
import type { Stage } from '../stage';
import { art, crowd } from './art';
import { field, playLabel } from './field';
import './field.css';
import './plays.css';

function scoreboard(
  { down, downs, downAndDistance, ballOn, plays, ending }: FootballScene,
  billing: unknown,
): TemplateResult {
  const headlines = { won: 'Touchdown', lost: 'Turnover' };
  const pips = Array.from({ length: downs }, (_, used) => html`<i class="pip ${used < down ? 'lit' : ''}"></i>`);
  const last = plays.at(-1);
  return html`<div class="scoreboard">
    <div class="headline ${ending === 'lost' ? 'bad' : ''}">${ending ? headlines[ending] : downAndDistance}</div>
    ${ending ? scoreCell('Final', `You ${ending}`) : scoreCell('Ball on', ballOn)} ${scoreCell('Down', pips)}
    ${last ? scoreCell('Last play', playLabel(last)) : billing}
  </div>`;
}

function momentOf({ ending, plays }: FootballScene): Moment | undefined {
  if (ending === 'won') return { text: 'Touchdown!', mood: 'great' };
  if (ending === 'lost') return { text: 'Turnover on downs', mood: 'bad' };
  return plays.at(-1)?.result === 'firstDown' ? { text: 'First down', mood: 'good' } : undefined;
}

/** `billing` is on the scoreboard until the first play, and `footer` goes under the field. */
export function stadium(
  view: StageView<FootballScene>,
  { endZone, billing, footer }: { endZone: string; billing: unknown; footer: unknown },
): TemplateResult {
  return html`<div class="football">
    ${scoreboard(view.scene, billing)} ${crowd} ${field(view, endZone)} ${footer}
    ${banner(view.motion ? undefined : momentOf(view.scene), view.cue)}
  </div>`;
}

function driveStats({ ending, summary }: FootballScene): TemplateResult {
  return html`<div class="drive-stats ${ending ? 'final' : ''}">
    <strong>${ending ? 'Drive summary' : 'This drive'}</strong>${statLine(summary)}
  </div>`;
}

export const football: Stage<FootballScene> = {
  art,
  picture: (view) =>
    stadium(view, { endZone: 'End zone', billing: scoreCell('College', 'Overtime'), footer: driveStats(view.scene) }),
  actions: () => [
    { label: 'Run', keys: ['r'], call: 'run', isPrimary: true, perform: () => request('answer', 'run') },
    { label: 'Pass', keys: ['p'], call: 'pass', isPrimary: true, perform: () => request('answer', 'pass') },
  ],

  sound({ ending }, moment) {
    if (moment === 'motion') return undefined;
    return ending ? ({ won: 'fanfare', lost: 'groan' } as const)[ending] : 'whistle';
  },
};
