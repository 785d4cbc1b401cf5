/** The turtle's window as the screen draws it, with a move that is under way shown part of the way. */
import { colourOf, cornersOf, imageBox, shapeOf } from '../../../check/reports/drawing';
import { Canvas } from '../../../check/running/canvas';
import type { Paint, Shape } from '../../../check/running/records';
import { partWay } from './part-way';

/** SVG, or one of the program's own pictures, which is too big to send with every frame. */
type Layer = string | { picture: string; left: number; top: number; width: number; height: number };

export interface Picture {
  viewBox: string;
  background: string;
  /** From the bottom up. */
  layers: Layer[];
}

const MARGIN = 20;
const SMALLEST = [400, 220];
/** A layer is drawn again whenever a shape in it changes. */
const SHAPES_IN_A_LAYER = 40;

/** The part of the window that is drawn on. It knows what is still to come, and so holds still during an animation. */
export class Frame {
  isUsed = false;
  private size = [Infinity, Infinity];
  private readonly reach = [0, 1].map(() => ({ low: 0, high: 0 }));

  get viewBox(): string {
    const spans = this.reach.map(({ low, high }, axis) => {
      const edge = (this.size[axis] ?? 0) / 2;
      const [from, to] = [Math.max(low - MARGIN, -edge), Math.min(high + MARGIN, edge)];
      const length = Math.max(to - from, SMALLEST[axis] ?? 0);
      return { start: (from + to - length) / 2, length };
    });
    return [...spans.map(({ start }) => start), ...spans.map(({ length }) => length)].join(' ');
  }

  include({ shapes = {}, screen }: Paint): void {
    this.isUsed = true;
    if (screen) this.size = [screen.width, screen.height];
    for (const corner of [...Object.values(shapes), screen?.picture].flatMap((shape) =>
      shape ? cornersOf(shape) : [],
    ))
      this.reach.forEach((reach, axis) => {
        reach.low = Math.min(reach.low, corner[axis] ?? 0);
        reach.high = Math.max(reach.high, corner[axis] ?? 0);
      });
  }
}

const drawn = new WeakMap<Shape, string>();

function markupOf(shape: Shape): string {
  const markup = drawn.get(shape) ?? shapeOf(shape, {}).text;
  drawn.set(shape, markup);
  return markup;
}

export class TurtleWindow {
  private readonly canvas = new Canvas();
  /** Each part of each turtle, where its last whole move left it. */
  private readonly turtles = new Map<string, Shape>();

  paint(paint: Paint): void {
    this.canvas.paint(paint);
    for (const [id, shape] of Object.entries(paint.shapes ?? {})) {
      if (shape?.turtle === undefined) this.turtles.delete(id);
      else this.turtles.set(id, shape);
    }
  }

  paintPart(paint: Paint, share: number): void {
    this.canvas.paint(partWay(paint, this.turtles, share));
  }

  pictureIn({ viewBox }: Frame): Picture {
    const { background, shapes } = this.canvas.drawing;
    const layers: Layer[] = [];
    shapes.forEach((shape, place) => {
      const top = layers.at(-1);
      if (shape.kind === 'image') layers.push({ picture: shape.text, ...imageBox(shape) });
      else if (typeof top !== 'string' || place % SHAPES_IN_A_LAYER === 0) layers.push(markupOf(shape));
      else layers[layers.length - 1] = top + markupOf(shape);
    });
    return { viewBox, background: colourOf(background || 'white'), layers };
  }
}
