/** The turtle's window, kept up to date from the changes that a program paints. */
import type { Drawing, Paint, Shape } from './records';

const MOST_SHAPES_KEPT = 5000;

export class Canvas {
  private screen?: Paint['screen'];
  private readonly shapes = new Map<string, Shape>();

  /** From the bottom up, with the turtles themselves on top. */
  get drawing(): Drawing {
    const shapes = [...this.shapes.values()];
    const [drawn, turtles] = [
      shapes.filter(({ turtle }) => turtle === undefined),
      shapes.filter(({ turtle }) => turtle !== undefined),
    ];
    const picture = this.screen?.picture ? [this.screen.picture] : [];
    return {
      background: this.screen?.background ?? 'white',
      shapes: [...picture, ...[...drawn, ...turtles].slice(-MOST_SHAPES_KEPT)],
    };
  }

  paint({ shapes = {}, screen = this.screen }: Paint): void {
    this.screen = screen;
    for (const [id, shape] of Object.entries(shapes)) {
      if (shape) this.shapes.set(id, shape);
      else this.shapes.delete(id);
    }
  }
}
