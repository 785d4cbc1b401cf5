import papaparse from 'papaparse';

/** CSV that Excel opens properly: the byte-order mark makes it read UTF-8, and a cell like `=1+1` stays text. */
export function writeCsv(rows: (string | number)[][]): string {
  return `\ufeff${papaparse.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
