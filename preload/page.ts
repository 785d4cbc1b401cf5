/** The bridge with no IPC, for the page, where the host runs beside its view. */
import type { Snapshot } from '../main/host/features';
import { Host } from '../main/host/host';
import { Address } from '../main/page/address';
import { pagePlatform } from '../main/page/platform';
import { carryWorkOverReloads } from '../main/page/reload';

const listeners: ((snapshot: Snapshot) => void)[] = [];
const host: Host = new Host(pagePlatform, () => {
  const { snapshot } = host;
  address.show(snapshot);
  // Copied as IPC would copy it, so that the view shares no object with the host.
  for (const listener of listeners) listener(structuredClone(snapshot));
});
const address = new Address(host);
carryWorkOverReloads(host);

window.arcade = {
  request: host.request,
  onSnapshot: (listener) => void listeners.push(listener),
  onProjection: () => undefined,
};
addEventListener('pagehide', () => void host.close());
