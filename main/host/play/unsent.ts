/** What a player has typed but not sent: the Set up form, and boxes such as the prompt. It is deleted with all their games. */
import * as v from 'valibot';
import type { Game } from '../../engine/game';
import type { GameRequest, Setup } from '../../engine/setup';
import { RulesForm, type RulesFormView } from '../rules-form';
import { Text } from '../schemas';
import type { Slot, WorkInProgress } from '../storage/work-in-progress';

const PREFIX = 'play/';

export const UnsentLine = v.object({ text: Text });

export interface SetupFormView {
  rulesForm: RulesFormView;
  seed: string;
  outcomes: string;
}

export class Unsent {
  constructor(
    private readonly games: readonly Game[],
    private readonly work: WorkInProgress,
    private readonly onStage: () => Setup | undefined,
  ) {}

  get setupRules(): RulesForm {
    return new RulesForm(this.games, this.work, `${PREFIX}${this.setupName} rules`, this.onStage());
  }

  get setupView(): SetupFormView {
    const [seed = '', outcomes = ''] = [this.setupBox('seed').get(), this.setupBox('outcomes').get()];
    return { rulesForm: this.setupRules.view, seed, outcomes };
  }

  get setupRequest(): GameRequest {
    const { rulesForm, seed, outcomes } = this.setupView;
    return { game: rulesForm.game, rules: rulesForm.rules, seed: seed.trim() || undefined, outcomes };
  }

  /** Each game's screen has a form of its own, so that one game's script doesn't turn up in another's. */
  private get setupName(): string {
    return `set up ${this.onStage()?.game.id ?? 'any'}`;
  }

  line(name: string): Slot<v.InferOutput<typeof UnsentLine>> {
    return this.work.slot(`${PREFIX}${name}`, UnsentLine);
  }

  setupBox(field: 'seed' | 'outcomes'): Slot<string> {
    return this.work.slot(`${PREFIX}${this.setupName} ${field}`, v.string());
  }

  forgetSetup(): Promise<void> {
    return this.work.forget(`${PREFIX}${this.setupName} `);
  }

  hideStored(): void {
    this.work.hideStored(PREFIX);
  }

  forgetAll(): Promise<void> {
    return this.work.forget(PREFIX);
  }
}
