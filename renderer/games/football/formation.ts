/** Where the twenty-two stand before the snap, and once the drive is over. The offence faces right. */

/** `along` is in percent of the field's length, `steps` further on in the picture's units, `across` in percent of its width. */
export interface Spot {
  along: number;
  steps: number;
  across: number;
}

export interface Player {
  team: 'offence' | 'defence';
  role: 'line' | 'quarterback' | 'back' | 'receiver' | 'linebacker' | 'cover';
  at: Spot;
}

export const MIDDLE = 50;
export const GOAL_LINE = 100;

/** `look` is any whole number. It picks among formations and plays, and has nothing to do with the game's luck. */
export const sideOf = (look: number) => (look % 2 === 0 ? 1 : -1);

export function formation(scrimmage: number, look: number): Player[] {
  const isShotgun = look % 3 > 0;
  const stand = (team: Player['team'], role: Player['role'], steps: number, ...offsets: number[]) =>
    offsets.map((offset) => ({ team, role, at: { along: scrimmage, steps, across: MIDDLE + sideOf(look) * offset } }));
  return [
    ...stand('offence', 'line', -3, -16, -8, 0, 8, 16),
    ...stand('offence', 'quarterback', isShotgun ? -9.5 : -6.4, 0),
    ...stand('offence', 'back', isShotgun ? -10.5 : -12, isShotgun ? 11 : 0),
    ...stand('offence', 'receiver', -3, -40, 24),
    ...stand('offence', 'receiver', -5.6, -28, 39),
    ...stand('defence', 'line', 3, -13, -4, 5, 14),
    ...stand('defence', 'linebacker', 8, -18, 0, 19),
    ...stand('defence', 'cover', 5.5, -40, 39),
    ...stand('defence', 'cover', 14, -25, 22),
  ];
}

/** The winners gather in the end zone and the losers on the sideline, which leaves the drive's bars clear. */
export function afterTheDrive(players: Player[], winners: Player['team']): Spot[] {
  return players.map((player) => {
    const place = players.filter(({ team }) => team === player.team).indexOf(player);
    return player.team === winners
      ? { along: GOAL_LINE, steps: 2.8 + (place % 2) * 4.6, across: 9 + place * 8 }
      : { along: 2, steps: 2 + place * 2.7, across: 98 };
  });
}
