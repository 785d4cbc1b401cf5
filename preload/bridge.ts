/** All that a view can reach, as `window.arcade`. */
import type { Snapshot } from '../main/host/arcade';
import type { Caller } from '../main/host/host';

export interface Bridge {
  call: Caller;
  onSnapshot(listener: (snapshot: Snapshot) => void): void;
}

declare global {
  interface Window {
    arcade: Bridge;
  }
}

export const CALL_CHANNEL = 'arcade:call';
export const SNAPSHOT_CHANNEL = 'arcade:snapshot';
