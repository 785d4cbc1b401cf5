/** What a terminal's colour codes mean. */

export interface TextStyle {
  /** As CSS. The first sixteen are the console's own, so that each can be read on it. */
  colour?: string;
  background?: string;
  isBold?: boolean;
  isItalic?: boolean;
  isUnderlined?: boolean;
  isReversed?: boolean;
}

const EFFECTS: Partial<Record<number, TextStyle>> = {
  1: { isBold: true },
  3: { isItalic: true },
  4: { isUnderlined: true },
  7: { isReversed: true },
  22: { isBold: false },
  23: { isItalic: false },
  24: { isUnderlined: false },
  27: { isReversed: false },
  39: { colour: undefined },
  49: { background: undefined },
};

const rgb = (levels: number[]) => `rgb(${levels.join(' ')})`;

/** Of 256: eight named colours, their light shades, a cube of six levels each way, and then greys. */
function numbered(number: number, part: 'colour' | 'background'): string {
  if (number < 16) return `var(--terminal-${part}-${number % 8})`;
  if (number >= 232) return rgb(Array<number>(3).fill(8 + 10 * (number - 232)));
  const steps = [36, 6, 1].map((size) => Math.floor((number - 16) / size) % 6);
  return rgb(steps.map((step) => (step === 0 ? 0 : 55 + 40 * step)));
}

/** Takes the numbers of one code, such as 1 and 31 for bold red. */
export function restyle(before: TextStyle, numbers: number[]): TextStyle {
  let style = before;
  const left = [...numbers];
  for (let number = left.shift(); number !== undefined; number = left.shift()) {
    const [tens, units] = [Math.floor(number / 10), number % 10];
    const part = tens === 3 || tens === 9 ? 'colour' : tens === 4 || tens === 10 ? 'background' : undefined;
    if (number === 0) style = {};
    else if (!part || units === 9) style = { ...style, ...EFFECTS[number] };
    else if (units < 8) style = { ...style, [part]: numbered(units, part) };
    else style = { ...style, [part]: left.shift() === 5 ? numbered(left.shift() ?? 0, part) : rgb(left.splice(0, 3)) };
  }
  return style;
}
