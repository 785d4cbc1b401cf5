import type { Requests } from '../../main/host/host';
import type { Bridge } from '../../preload/bridge';

/** What a view learns once, when it connects. */
export type Catalog = Requests['connect']['answer'];

export const request: Bridge['request'] = (name, ...argument) => window.arcade.request(name, ...argument);

export const assignmentsIn = ({ games }: Catalog) => games.filter(({ isAssignment }) => isAssignment);
