/** The part of the page's address after `#`, which stands in for the desktop app's flags, and gives Back its meaning. */
import { SCREENS } from '../host/arcade';
import type { Snapshot } from '../host/features';
import type { Host } from '../host/host';

function hashOf({ screen, play }: Snapshot): string {
  if (play) return `#game=${play.game}`;
  return screen === 'home' ? '' : `#screen=${screen}`;
}

export class Address {
  /** Moves that the address itself asked for. They are in the browser's history already. */
  private following = 0;

  constructor(private readonly host: Host) {
    addEventListener('hashchange', ({ newURL }) => void this.follow(newURL));
    void this.follow(location.href);
  }

  /** Leaves only the screen in the address, so that a reload resumes a game and doesn't start the link's game over. */
  show(snapshot: Snapshot): void {
    const hash = hashOf(snapshot);
    if (hash === location.hash || this.following > 0) return;
    history.pushState(undefined, '', hash || location.pathname);
  }

  private async follow(address: string): Promise<void> {
    const fields = new URLSearchParams(new URL(address).hash.slice(1));
    const [game, seed, outcomes] = ['game', 'seed', 'outcomes'].map((name) => fields.get(name) ?? undefined);
    const rules = fields.getAll('rule');
    const isLaunch = (game ?? seed ?? outcomes ?? rules[0]) !== undefined;
    this.following++;
    if (isLaunch) await this.host.request('launch', { game, seed, outcomes, rules });
    else await this.host.request('go', SCREENS.find((screen) => screen === fields.get('screen')) ?? 'home');
    if (--this.following === 0) history.replaceState(undefined, '', hashOf(this.host.snapshot) || location.pathname);
  }
}
