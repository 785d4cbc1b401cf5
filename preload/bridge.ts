/** All that a view can reach, as `window.arcade`. */
import type { Snapshot } from '../main/host/features';
import type { Projection } from '../main/host/lesson/projection';
import type { Requester } from '../main/host/host';

export interface Bridge {
  request: Requester;
  /** The main window is sent snapshots, and the projector only projections. */
  onSnapshot(listener: (snapshot: Snapshot) => void): void;
  onProjection(listener: (projection: Projection) => void): void;
}

declare global {
  interface Window {
    arcade: Bridge;
  }
}

export const CHANNELS = {
  request: 'arcade:request',
  snapshot: 'arcade:snapshot',
  projection: 'arcade:projection',
  drop: 'arcade:drop',
};
