import type { Calls } from '../../main/host/host';
import type { Bridge } from '../../preload/bridge';

/** What a view learns once, when it connects. */
export type Catalog = Calls['connect']['answer'];

export const call: Bridge['call'] = (name, ...argument) => window.arcade.call(name, ...argument);
