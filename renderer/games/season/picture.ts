/** The season as the audience sees it: the schedule over a drive, and at last the ending. */
import { html, nothing, type TemplateResult } from 'lit';
import type { SeasonEnding, SeasonScene } from '../../../main/games/season/scene';
import type { StageView } from '../../../main/host/play/view';
import '../../common/fit-text';
import { banner, burst, scoreCell, type Moment } from '../broadcast';
import { stadium } from '../football';
import { cup } from './art';
import './season.css';

type Team = SeasonScene['schedule'][number];

const coloursOf = ({ colours }: Team) => `--their-shirt: ${colours.shirt}; --their-trim: ${colours.trim}`;
const nickname = ({ name }: Team) => name.slice(name.lastIndexOf(' ') + 1);

function schedule({ schedule: teams, number, record, ending }: SeasonScene): TemplateResult {
  const fixture = (team: Team, index: number) => {
    const result = team.won === undefined ? '' : team.won ? 'won' : 'lost';
    return html`<li class="${result} ${index + 1 === number && !ending ? 'current' : ''}" .style=${coloursOf(team)}>
      <b>${result.charAt(0) || index + 1}</b><span>${nickname(team)}</span>
    </li>`;
  };
  return html`<div class="schedule">
    <ol>
      ${teams.map(fixture)}
    </ol>
    <strong>${record}</strong>
  </div>`;
}

const titleOf = ({ number, schedule: teams }: SeasonScene) =>
  number === teams.length ? 'The final' : `Drive ${number} of ${teams.length}`;

function billing(scene: SeasonScene): TemplateResult {
  return scene.stakes ? scoreCell('A win makes it', scene.stakes) : scoreCell('Overtime', titleOf(scene));
}

function kickOff({ number, schedule: teams, drive }: SeasonScene): Moment | undefined {
  return number === teams.length && drive.plays.length === 0 ? { text: 'The final', mood: 'great' } : undefined;
}

function scouting({ opponent, review }: SeasonScene): TemplateResult {
  if (review)
    return html`<div class="scouting review">
      <h2>Review</h2>
      <fit-text><p>${review}</p></fit-text>
    </div>`;
  return html`<div class="scouting">
    <h2>${opponent.name}</h2>
    <fit-text><p>${opponent.report}</p></fit-text>
    <div class="numbers">
      ${opponent.numbers.map(({ label, value }) => html`<span><small>${label}</small> ${value}</span>`)}
    </div>
  </div>`;
}

function finale({ record, schedule: teams }: SeasonScene, ending: SeasonEnding, isLive: boolean): TemplateResult {
  const isWinning = 2 * ending.won > teams.length;
  return html`<div class="finale ${isWinning ? 'winning' : ''}">
    ${cup}
    <div class="honours">
      <b>${record}</b>
      <h2>${ending.finish}</h2>
      <p>Your calls rank you <strong>${ending.rank}</strong></p>
      <small>${ending.nextRank}</small>
    </div>
    <div class="parts">${ending.parts.map(({ label, value }) => scoreCell(label, value))}</div>
    ${isLive && isWinning ? burst : nothing}
  </div>`;
}

export function seasonPicture(view: StageView<SeasonScene>): TemplateResult {
  const { scene, motion } = view;
  const drive = { ...view, scene: scene.drive, motion: motion && { ...motion, scene: motion.scene.drive } };
  return html`<div class="season">
    ${schedule(scene)}
    ${
      scene.ending
        ? finale(scene, scene.ending, view.cue !== undefined)
        : html`<div data-game="football" .style=${coloursOf(scene.opponent)}>
            ${stadium(drive, { endZone: nickname(scene.opponent), billing: billing(scene), footer: scouting(scene) })}
            ${banner(kickOff(scene), motion ? undefined : view.cue)}
          </div>`
    }
  </div>`;
}
