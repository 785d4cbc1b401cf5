/** What the projector is sent: the one thing that the teacher chose. */
import type { Line } from '../../engine/words';
import type { RankedRow } from '../../games/season/ranking';
import type { Features } from '../features';
import type { OddsView } from '../odds/explorer';
import { publicLogOf, stageViewOf, type StageView } from '../play/view';
import type { Settings } from '../storage/settings';
import type { Choice } from './lesson';

const LINES_SHOWN = 30;
/** A class and its three yardsticks. More couldn't be read from the back. */
const ROWS_SHOWN = 39;

export type Slide =
  | { kind: 'stage'; stage: StageView; log?: Line[] }
  | { kind: 'odds'; odds: OddsView }
  | { kind: 'standings'; code: string; order: string; students: number; rows: RankedRow[] }
  | Extract<Choice, { kind: 'rules' | 'review' | 'slips' }>;

export interface Projection {
  settings: Settings;
  slide?: Slide;
}

function slideOf({ lesson: { choice }, play: { current }, odds, contest }: Features): Slide | undefined {
  switch (choice.kind) {
    case 'stage':
      return current && { kind: 'stage', stage: stageViewOf(current) };
    case 'console':
      return current && { kind: 'stage', stage: stageViewOf(current), log: publicLogOf(current).slice(-LINES_SHOWN) };
    case 'odds': {
      // The pasted scores may have names beside them.
      const { view } = odds;
      return {
        kind: 'odds',
        odds: { ...view, form: { ...view.form, scores: '' }, scoresReading: { tables: [], notes: [] } },
      };
    }
    case 'standings': {
      const { code, order, table } = contest;
      const rows = table.rows.filter(({ place }, index) => !place || index < ROWS_SHOWN - 3);
      return code === choice.code ? { kind: 'standings', code, order, students: table.students, rows } : undefined;
    }
    default:
      return choice;
  }
}

export function projectionOf(features: Features): Projection {
  return { settings: features.storage.settings.current, slide: slideOf(features) };
}
