/** The rules that a field is drawn, and that something on it follows the ball. Nobody can grade a drawing by rule. */
import type { Findings } from '../../../check/judging/findings';
import { isAnswer, type Drawing, type GameRecord, type Shape } from '../../../check/running/records';
import { distinct, itemAt } from '../../../engine/lists';

/** In pixels, for spots that are rounded. */
const SLACK = 1.5;
/** A ball may start this many yards outside what is drawn. */
const YARDS_OF_GRACE = 2;

type Axis = 0 | 1;

/** The ball's place along one axis is `origin + scale * spot`. */
interface Track {
  axis: Axis;
  origin: number;
  scale: number;
}

const along = ({ points }: Shape, axis: Axis) => points.filter((_, at) => at % 2 === axis);
const isScenery = ({ turtle }: Shape) => turtle === undefined;
const nameOf = (shape: Shape) => JSON.stringify([shape.points, shape.fill, shape.outline, shape.text]);

function ends(shape: Shape, axis: Axis): number[] {
  const places = along(shape, axis);
  return [(Math.min(...places) + Math.max(...places)) / 2, ...places.slice(-1)];
}

/** Something that is new or has moved in each drawing, and that keeps to one scale of the spot. */
function trackIn(changes: Shape[][], spots: number[]): Track | undefined {
  for (const axis of [0, 1] as const) {
    const places = changes.map((shapes) => distinct(shapes.flatMap((shape) => ends(shape, axis))));
    for (const first of places[0] ?? []) {
      for (const second of places[1] ?? []) {
        const scale = (second - first) / (itemAt(spots, 1) - itemAt(spots, 0));
        const origin = first - scale * itemAt(spots, 0);
        const isFollowed = places.every((some, at) =>
          some.some((place) => Math.abs(place - origin - scale * itemAt(spots, at)) <= SLACK * (at + 1)),
        );
        if (Math.abs(scale) >= 1 && isFollowed) return { axis, origin, scale };
      }
    }
  }
  return undefined;
}

/** What is odd about where a drive would take the ball, if anything is. */
function oddityOf({ axis, origin, scale }: Track, { shapes }: Drawing, start: number): string | undefined {
  const scenery = shapes.filter(isScenery);
  const places = scenery.flatMap((shape) => along(shape, axis));
  const spots = places.map((place) => (place - origin) / scale);
  const isOnField = Math.min(...spots) <= YARDS_OF_GRACE && Math.max(...spots) >= start - YARDS_OF_GRACE;
  const hasPicture = scenery.some(({ kind }) => kind === 'image');

  const labels = scenery.filter(({ kind, text }) => kind === 'text' && /^\d+$/.test(text.trim()));
  const spotsOf = (yards: number) =>
    labels
      .filter(({ text }) => Number(text) === yards)
      .map((label) => (itemAt(along(label, axis), 0) - origin) / scale);
  const lower = labels.map(({ text }) => Number(text)).filter((yards) => yards < start);
  const startsOnItsNumber = spotsOf(start).some((spot) => Math.abs(spot - start) <= YARDS_OF_GRACE);
  if (startsOnItsNumber && lower.length > 0 && lower.every((yards) => spotsOf(yards).every((spot) => spot > start)))
    return 'A gain moves it away from the lower numbers on the field.';
  return isOnField || hasPicture || distinct(places).length < 2
    ? undefined
    : 'A drive to the goal line would take it off the field.';
}

export function judgeField(records: GameRecord[], isPython: boolean, findings: Findings): void {
  if (!isPython) {
    for (const rule of ['field', 'ball'])
      findings.unsure(rule, 'Java has no turtle, so see for yourself how it shows the field.');
    return;
  }
  const drawings = records.flatMap((record) => record.drawings);
  const record = records.find(({ entries }) => entries.some(isAnswer));
  if (drawings.some(({ shapes }) => shapes.some(isScenery) || distinct(shapes.map(({ turtle }) => turtle)).length > 1))
    findings.followed('field', 'It draws a field with the turtle.');
  else if (record && record.ending.kind !== 'crashed') {
    findings.broken('field', 'It draws no field with the turtle.');
    findings.waits('ball', 'field');
  }
}

/** `spots` are where the ball is at the opening and after each play of a drive that isn't over. */
export function judgeBall(record: GameRecord, spots: number[], findings: Findings): void {
  const answers = record.entries.filter(isAnswer);
  const drawings = record.drawings.filter((_, at) => answers[at]?.call !== undefined).slice(0, spots.length);
  if (drawings.length < spots.length) return;

  const changes = drawings.slice(1).map(({ shapes }, at) => {
    const before = new Set(itemAt(drawings, at).shapes.map(nameOf));
    return shapes.filter((shape) => !before.has(nameOf(shape)));
  });
  const track = trackIn(changes, spots.slice(1));
  const oddity = track && oddityOf(track, itemAt(drawings, 1), itemAt(spots, 0));
  const during = { from: 0, to: record.entries.length };
  if (track && !oddity) findings.followed('ball', 'Something in the drawing follows the spot, yard for yard.');
  else if (oddity) findings.unsure('ball', `The ball moves with the spot, but look at the drawing. ${oddity}`);
  else if (
    changes
      .slice(1)
      .flat()
      .some(({ kind }) => kind !== 'text')
  )
    findings.unsure(
      'ball',
      "The drawing changes, but nothing in it keeps in step with the ball's spot. Look at it yourself.",
    );
  else
    findings.broken(
      'ball',
      'The ball changed its spot on every play of this drive, but nothing in the drawing moved.',
      { record, lead: { during, right: [] } },
    );
}
