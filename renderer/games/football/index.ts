import { html, type TemplateResult } from 'lit';
import type { FootballScene } from '../../../main/games/football/scene';
import { request } from '../../common/bridge';
import { banner, scoreCell, statLine, type Moment } from '../broadcast';
import type { Stage } from '../stage';
import { art, crowd } from './art';
import { field, playLabel } from './field';
import './field.css';
import './plays.css';

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

function scoreboard({ down, downs, toGo, goalToGo, ballOn, plays, ending }: FootballScene): TemplateResult {
  const headlines = { won: 'Touchdown', lost: 'Turnover' };
  const headline = ending ? headlines[ending] : `${ORDINALS[down - 1]} & ${goalToGo ? 'goal' : toGo}`;
  const pips = ORDINALS.slice(0, downs).map((_, used) => html`<i class="pip ${used < down ? 'lit' : ''}"></i>`);
  const last = plays.at(-1);
  return html`<div class="scoreboard">
    <div class="headline ${ending === 'lost' ? 'bad' : ''}">${headline}</div>
    ${ending ? scoreCell('Final', `You ${ending}`) : scoreCell('Ball on', ballOn)} ${scoreCell('Down', pips)}
    ${last ? scoreCell('Last play', playLabel(last)) : scoreCell('College', 'Overtime')}
  </div>`;
}

function momentOf({ ending, plays }: FootballScene): Moment | undefined {
  if (ending === 'won') return { text: 'Touchdown!', mood: 'great' };
  if (ending === 'lost') return { text: 'Turnover on downs', mood: 'bad' };
  return plays.at(-1)?.result === 'firstDown' ? { text: 'First down', mood: 'good' } : undefined;
}

export const football: Stage<FootballScene> = {
  art,

  picture: (view) =>
    html`<div class="football">
      ${scoreboard(view.scene)} ${crowd} ${field(view)}
      <div class="drive-stats ${view.scene.ending ? 'final' : ''}">
        <strong>${view.scene.ending ? 'Drive summary' : 'This drive'}</strong>${statLine(view.scene.summary)}
      </div>
      ${banner(view.motion ? undefined : momentOf(view.scene), view.cue)}
    </div>`,

  actions: () => [
    { label: 'Run', keys: ['r'], call: 'run', isPrimary: true, perform: () => request('answer', 'run') },
    { label: 'Pass', keys: ['p'], call: 'pass', isPrimary: true, perform: () => request('answer', 'pass') },
  ],

  sound({ ending }, moment) {
    if (moment === 'motion') return undefined;
    return ending ? ({ won: 'fanfare', lost: 'groan' } as const)[ending] : 'whistle';
  },
};
