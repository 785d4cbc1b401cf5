/** A turtle's canvas as SVG. */
import { markup, type Markup } from './markup';
import type { Drawing, Shape } from '../running/records';

/** `data:` addresses, by file name. */
type Images = Partial<Record<string, string>>;

const MARGIN = 24;
const SMALLEST = { width: 240, height: 160 };
/** Tk sizes text in points, and a letter is about this share of that wide. */
const TEXT = { pixelsToAPoint: 4 / 3, letterWidth: 0.55 };

/** Tk's names are the web's, but for their spaces and their numbered shades. */
export function colourOf(name: string): string {
  if (/^#[\da-f]{3,8}$/i.test(name)) return name;
  const [, level] = /^gr[ae]y ?(\d+)$/i.exec(name) ?? [];
  return level ? `hsl(0 0% ${level}%)` : name.replace(/[^a-z]/gi, '') || 'none';
}

const pairsOf = (points: number[]) =>
  points.flatMap((x, at) => (at % 2 === 0 ? [[x, points[at + 1] ?? 0] as const] : []));

function textBox({ points: [x = 0, y = 0], text, size, anchor }: Shape) {
  const lines = text.split('\n');
  const height = (Math.abs(Number(size)) || 8) * TEXT.pixelsToAPoint;
  const width = Math.max(...lines.map(({ length }) => length)) * height * TEXT.letterWidth;
  const side = anchor.endsWith('w') ? 0 : anchor.endsWith('e') ? 2 : 1;
  return {
    lines,
    height,
    x,
    top: y - lines.length * height,
    left: x - (side * width) / 2,
    width,
    align: ['start', 'middle', 'end'][side],
  };
}

export function imageBox({ points: [x = 0, y = 0], size }: Shape) {
  const [width = 0, height = 0] = size.split('x').map(Number);
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export function cornersOf(shape: Shape): (readonly [number, number])[] {
  if (shape.kind === 'image') {
    const { left, top, width, height } = imageBox(shape);
    return pairsOf([left, top, left + width, top + height]);
  }
  if (shape.kind !== 'text') return pairsOf(shape.points);
  const { left, top, width } = textBox(shape);
  return [
    [left, top],
    [left + width, shape.points[1] ?? 0],
  ];
}

function imageOf(shape: Shape, images: Images): Markup {
  const { left, top, width, height } = imageBox(shape);
  const place = markup`x="${left}" y="${top}" width="${width}" height="${height}"`;
  const address = images[shape.text];
  return address ? markup`<image ${place} href="${address}"/>` : markup`<rect ${place} fill="none" stroke="gray"/>`;
}

export function shapeOf(shape: Shape, images: Images): Markup {
  if (shape.kind === 'image') return imageOf(shape, images);
  const [fill, outline, width] = [colourOf(shape.fill), colourOf(shape.outline), Number(shape.width) || 1];
  const points = pairsOf(shape.points).join(' ');
  if (shape.kind === 'line')
    return markup`<polyline points="${points}" fill="none" stroke="${fill}" stroke-width="${width}"/>`;
  if (shape.kind !== 'text')
    return markup`<polygon points="${points}" fill="${fill}" stroke="${outline}" stroke-width="${width}"/>`;
  const { lines, height, x, top, align } = textBox(shape);
  const rows = lines.map((line, row) => markup`<tspan x="${x}" y="${top + (row + 0.8) * height}">${line}</tspan>`);
  return markup`<text fill="${fill}" font-size="${height}" text-anchor="${align}">${rows}</text>`;
}

/** `alongside` are other drawings that should share its frame, so that a ball can be seen to move. */
function svgOf({ background, shapes }: Drawing, label: string, alongside: Drawing[], images: Images): Markup {
  const corners = [shapes, ...alongside.map((other) => other.shapes)].flat().flatMap(cornersOf);
  const span = (axis: 0 | 1, smallest: number) => {
    const values = corners.map((corner) => corner[axis]).sort((one, other) => one - other);
    const [low = 0, high = 0] = [values[0], values.at(-1)];
    const length = Math.max(high - low + 2 * MARGIN, smallest);
    return [(low + high - length) / 2, length] as const;
  };
  const [[left, width], [top, height]] = [span(0, SMALLEST.width), span(1, SMALLEST.height)];
  // The backdrop reaches past the frame, to fill a box of any shape.
  const backdrop = markup`<rect x="${left - 5 * width}" y="${top - 5 * height}" width="${11 * width}" height="${11 * height}" fill="${colourOf(background || 'white')}"/>`;
  return markup`<svg viewBox="${left} ${top} ${width} ${height}" role="img" aria-label="${label}" font-family="Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">${backdrop}${shapes.map((shape) => shapeOf(shape, images))}</svg>`;
}

export function picturesOf({
  start,
  end,
  images = {},
}: {
  start: Drawing;
  end: Drawing;
  images?: Images;
}): { caption: string; svg: string }[] {
  const picture = (drawing: Drawing, caption: string) => ({
    caption,
    svg: svgOf(drawing, caption, [start, end], images).text,
  });
  return [picture(start, 'The drawing at the start'), picture(end, 'The drawing at the end')];
}
