/** The bridge by direct calls, for the page, where the host runs beside its view. */
import type { Snapshot } from '../main/host/arcade';
import { Host } from '../main/host/host';
import { followAddress, showInAddress } from '../main/page/address';
import { pagePlatform } from '../main/page/platform';

const listeners: ((snapshot: Snapshot) => void)[] = [];
const host = new Host(pagePlatform, (snapshot) => {
  showInAddress(snapshot);
  // Copied as IPC would copy it, so that the view shares no object with the host.
  for (const listener of listeners) listener(structuredClone(snapshot));
});

window.arcade = { call: host.call, onSnapshot: (listener) => void listeners.push(listener) };
followAddress(host);
