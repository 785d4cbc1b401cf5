/** The bridge with no IPC, for the page, where the host runs beside its view. */
import type { Snapshot } from '../main/host/features';
import { Host, type Requester } from '../main/host/host';
import { Address } from '../main/page/address';
import { itemsOfDrop } from '../main/page/browser-files';
import { pagePlatform } from '../main/page/platform';
import { handOver } from '../main/page/programs';
import { carryWorkOverReloads } from '../main/page/reload';
import { onWorkDropped } from './dropped-work';

const { port1: sender, port2: receiver } = new MessageChannel();
const waiting: (() => void)[] = [];
receiver.onmessage = () => waiting.shift()?.();

/** As over IPC, news comes in order, and never in the middle of a DOM event. Timers would be slowed in a hidden tab. */
const nextTask = () =>
  new Promise<void>((resolve) => {
    waiting.push(resolve);
    sender.postMessage(undefined);
  });

const listeners: ((snapshot: Snapshot) => void)[] = [];
const host: Host = new Host(pagePlatform, () => {
  // Copied as IPC would copy it, so that the view shares no object with the host.
  const snapshot = structuredClone(host.snapshot);
  address.show(snapshot);
  void nextTask().then(() => listeners.forEach((listener) => listener(snapshot)));
});
const address = new Address(host);
carryWorkOverReloads(host);
onWorkDropped((dropped, isClass) => {
  const items = Promise.all(dropped.map(itemsOfDrop));
  items.then((found) => host.offerWork(handOver(found.flat()), isClass)).catch((error: unknown) => host.report(error));
});

window.arcade = {
  request: ((name, argument) => host.receive(name, argument).finally(nextTask)) as Requester,
  onSnapshot: (listener) => void listeners.push(listener),
  onProjection: () => undefined,
};
addEventListener('beforeunload', (event) => {
  if (host.wouldLoseWork) event.preventDefault();
});
addEventListener('pagehide', () => void host.close());
