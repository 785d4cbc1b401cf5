/** How a play that has already been decided is acted out. Only its spots come from the game. */
import type { PlayMark } from '../../../main/games/football/scene';
import { GOAL_LINE, MIDDLE, sideOf, type Player, type Spot } from './formation';

/** At the set, the snap, the hand-off or throw, the line or the catch, and the whistle. `@keyframes act` times them. */
export type Path = Spot[];

export interface Acting {
  ball: Path;
  players: { path: Path; falls?: boolean }[];
}

/** A play's start and end, in percent of the field's length. */
export interface Stretch {
  from: number;
  to: number;
}

/** How far down the field an incomplete pass is seen to fall. */
const STRAY_PASS = 20;

const shift = (spot: Spot, steps: number, across = 0): Spot => ({
  ...spot,
  steps: spot.steps + steps,
  across: spot.across + across,
});

function between(one: Spot, other: Spot, share: number): Spot {
  const mix = (part: keyof Spot) => one[part] + (other[part] - one[part]) * share;
  return { along: mix('along'), steps: mix('steps'), across: mix('across') };
}

const straight = (from: Spot, to: Spot): Path => [0, 0.08, 0.35, 0.78, 1].map((share) => between(from, to, share));

/** A score is carried well over the line. */
const whistleAt = (to: number, across: number): Spot => ({ along: to, steps: to === GOAL_LINE ? 5 : 0, across });

function nearest(players: Player[], role: Player['role'], { across }: Spot): Player | undefined {
  const gap = ({ at }: Player) => Math.abs(at.across - across);
  return players
    .filter((one) => one.team === 'defence' && one.role === role)
    .sort((one, other) => gap(one) - gap(other))[0];
}

function run(players: Player[], { from, to }: Stretch, look: number): Acting {
  const side = sideOf(Math.floor(look / 3));
  const snapped = players.find(({ role }) => role === 'quarterback')?.at ?? whistleAt(from, MIDDLE);
  const handOff = { along: from, steps: -8, across: MIDDLE + 4 * side };
  const hole = {
    along: Math.min(from + (to - from) * 0.45, to),
    steps: -1.5,
    across: MIDDLE + side * (4 + 12 * (look % 3)),
  };
  const end = whistleAt(to, hole.across + 5 * sideOf(look));
  const isScore = to === GOAL_LINE;
  const tackler = nearest(players, to > from ? 'linebacker' : 'line', end);

  const parts = players.map((player) => {
    const { team, role, at } = player;
    if (player === tackler) return { path: straight(at, shift(end, isScore ? -6 : 1.8, 2)), falls: true };
    if (role === 'back')
      return { path: [at, at, ...[handOff, hole, end].map((spot) => shift(spot, -1.4))], falls: !isScore };
    if (role === 'quarterback')
      return {
        path: [at, at, shift(handOff, 0.8, -5 * side), ...[-12, -16].map((away) => shift(handOff, -3, away * side))],
      };
    // The lines lock, part at the hole, and give way to whichever side is winning.
    if (role === 'line')
      return {
        path: straight(
          at,
          shift(at, (to > from ? 2 : -2) + (team === 'offence' ? 1.2 : -1.2), 4 * Math.sign(at.across - hole.across)),
        ),
      };
    return { path: straight(at, role === 'receiver' ? shift(at, 8) : between(at, shift(end, 4), 0.55)) };
  });
  return { players: parts, ball: [{ along: from, steps: 0, across: MIDDLE }, shift(snapped, 1.4), handOff, hole, end] };
}

function pass(players: Player[], { from, to }: Stretch, look: number, isDropped: boolean): Acting {
  const receivers = players.filter(({ role }) => role === 'receiver');
  const target = receivers[Math.floor(look / 2) % receivers.length];
  const lane = target?.at.across ?? MIDDLE;
  const depth = isDropped ? Math.min(from + STRAY_PASS, GOAL_LINE + 3) : from + (to - from) * 0.85;
  // A go route, a slant or a crossing route.
  const caught = { along: depth, steps: 0, across: lane + (MIDDLE - lane) * 0.45 * (look % 3) };
  const end = isDropped ? shift(caught, 3) : whistleAt(to, caught.across);
  const isTackled = !isDropped && to !== GOAL_LINE;
  const pocket = { along: from, steps: -13, across: MIDDLE };
  const cover = nearest(players, 'cover', caught);

  const parts = players.map((player) => {
    const { team, role, at } = player;
    if (player === target) {
      const stem = { ...between(at, caught, 0.5), across: lane };
      return { path: [at, between(at, stem, 0.3), stem, shift(caught, -1.4), shift(end, -1.4)], falls: isTackled };
    }
    if (player === cover) return { path: straight(at, shift(end, to === GOAL_LINE ? -6 : 1.8, 3)), falls: !isDropped };
    if (role === 'quarterback') return { path: [at, at, pocket, shift(pocket, 1), shift(pocket, 2)] };
    if (role === 'line')
      return { path: straight(at, shift(at, (team === 'offence' ? -2 : -5) - Math.abs(at.across - MIDDLE) / 6)) };
    if (role === 'back') return { path: straight(at, shift(at, 4, 18 * sideOf(look))) };
    if (role === 'receiver')
      return { path: straight(at, { along: (from + depth) / 2, steps: 5, across: between(at, caught, 0.2).across }) };
    return { path: straight(at, between(at, shift(end, 6), 0.5)) };
  });
  const snapped = players.find(({ role }) => role === 'quarterback')?.at ?? pocket;
  const rest = isDropped ? shift(caught, 7, caught.across > MIDDLE ? -9 : 9) : end;
  return {
    players: parts,
    ball: [{ along: from, steps: 0, across: MIDDLE }, shift(snapped, 1.4), shift(pocket, 1, -3), caught, rest],
  };
}

export function actOut(players: Player[], play: PlayMark, stretch: Stretch, look: number): Acting {
  return play.call === 'run' ? run(players, stretch, look) : pass(players, stretch, look, play.incomplete);
}
