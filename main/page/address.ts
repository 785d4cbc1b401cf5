/** The part of the page's address after `#`, which stands in for the desktop app's flags. */
import type { Snapshot } from '../host/arcade';
import type { Host } from '../host/host';

export function followAddress(host: Host): void {
  const launch = (address: string) => {
    const fields = new URLSearchParams(new URL(address).hash.slice(1));
    const [game, seed, outcomes] = ['game', 'seed', 'outcomes'].map((name) => fields.get(name) ?? undefined);
    void host.call('launch', { game, seed, outcomes, rules: fields.getAll('rule') });
  };
  addEventListener('hashchange', ({ newURL }) => launch(newURL));
  launch(location.href);
}

/** Leaves only the game in the address, so that a reload resumes it and doesn't start the link's game over. */
export function showInAddress({ screen, table }: Snapshot): void {
  const hash = screen === 'game' && table ? `#game=${table.game}` : '';
  if (hash !== location.hash) history.replaceState(undefined, '', hash || location.pathname);
}
