import type { TemplateResult } from 'lit';
import type { GameView, StageView } from '../../main/host/play/view';
import type { Sound } from '../play/sounds';

/** A big button, and the keys that do the same. */
export interface Action {
  label: string;
  /** Values of `KeyboardEvent.key`, in lower case. The first is shown on the button. */
  keys: string[];
  perform(): unknown;
  /** It keeps its place to the end of the game and beyond. */
  isPrimary?: boolean;
  /** It does nothing for now, but keeps its place, so that one click too many lands on nothing else. */
  isOff?: boolean;
  /** The call that the coach's figure for this button goes under. */
  call?: string;
}

/** How one game looks and sounds. It draws the scene that it is given, and works out no rule. */
export interface Stage<Scene = unknown> {
  /** The illustration on the home card. */
  art: TemplateResult;
  /** What the audience sees, in the window and on the projector. */
  picture(view: StageView<Scene>): unknown;
  actions(view: StageView<Scene>): Action[];
  /** Takes the place of the picture in the main window while the game's sheet is open. */
  sheet?(view: GameView<Scene>): unknown;
  /** For the player alone, under the picture. */
  aside?(view: GameView<Scene>): unknown;
  /** Controls for answers that a button can't give. */
  controls?(view: GameView<Scene>): unknown;
  /** The sound for a motion that starts, or for a result that is revealed. */
  sound(scene: Scene, moment: 'motion' | 'reveal'): Sound | undefined;
}
