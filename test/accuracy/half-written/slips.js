/**
 * The slips that can be made in a file. A file is a list of `{ text, rules, isToEdit }`: each line with the rules that
 * it serves, and whether editing it would mend a slip. Lines carry both along as they move, so slips can be piled up.
 */
import { outline } from './product.js';

const { ancestorsOf, beside, branchesOf, isDefinition, isJava, isLaterBranch, isLoop, lineAt, statementsIn } = outline;
const OFF_BY_ONE = { '<': '<=', '<=': '<', '>': '>=', '>=': '>', '==': '!=', '!=': '==' };
const ASSIGNMENT = /^[\w.[\], ]+ ?=[^=]/;

export const textOf = (lines) => lines.map(({ text }) => text).join('\n');
const endOf = (statement) => lineAt(statement.file, statement.to);
const isBlock = (statement) => statement?.body.length > 0 && !isDefinition(statement);
const isSimple = (statement) => statement.keyword === '';

/** One slip in the making. Its methods give nothing where a statement shares its lines with another. */
class Slip {
  constructor(lines) {
    this.before = lines.map((line) => ({ ...line }));
    this.lines = [...this.before];
    this.touched = [];
    this.toEdit = [];
  }

  linesOf(first, last = first) {
    const { text } = first.file;
    const isAlone = /(^|\n)\s*$/.test(text.slice(0, first.from)) && /^[ \t]*(#|\/[/*]|\n|$)/.test(text.slice(last.to));
    return isAlone ? this.before.slice(first.line - 1, endOf(last)) : undefined;
  }

  indentOf(statement) {
    return /^\s*/.exec(this.before[statement.line - 1].text)[0];
  }

  mark(...statements) {
    for (const each of statements) if (each) this.toEdit.push(...this.before.slice(each.line - 1, each.lastLine));
    return this;
  }

  remove(first, last = first) {
    const gone = this.linesOf(first, last);
    if (!gone) return undefined;
    const isEmptied = !isJava(first.file) && !beside(first, -1) && !beside(last, 1);
    const filler = isEmptied ? [{ text: `${this.indentOf(first)}pass`, rules: [] }] : [];
    this.lines.splice(this.lines.indexOf(gone[0]), gone.length, ...filler);
    this.touched.push(...gone);
    this.toEdit.push(...filler);
    return this;
  }

  /** Puts it after line `after`, as deep as the statement `like`. */
  move(statement, after, like) {
    const last = branchesOf(statement).at(-1);
    const [moved, indent, newIndent] = [this.linesOf(statement, last), this.indentOf(statement), this.indentOf(like)];
    if (!moved || statement.siblings.length === branchesOf(statement).length) return undefined;
    this.remove(statement, last);
    const anchor = this.before.slice(0, after).findLast((line) => !moved.includes(line));
    for (const line of moved) line.text = line.text.replace(indent, newIndent);
    this.lines.splice(this.lines.indexOf(anchor) + 1, 0, ...moved);
    return this.mark(statement);
  }

  replace(statement, index, length, words) {
    const at = statement.from + index;
    const line = this.before[lineAt(statement.file, at) - 1];
    const column = at - statement.file.text.lastIndexOf('\n', at - 1) - 1;
    line.text = line.text.slice(0, column) + words + line.text.slice(column + length);
    this.touched.push(line);
    return this.mark(statement);
  }
}

/**
 * Where something is missing, its neighbours in the block are lines to edit, and so is the test of its branch. A loop's
 * first line may be far away, so it counts only as a neighbour, or if the loop no longer ends.
 */
function markGap(slip, first, last = first) {
  const tests = first.parent?.keyword === 'else' ? [first.parent, beside(first.parent, -1)] : [first.parent];
  const above = beside(first, -1);
  const loop = ancestorsOf(first).find(isLoop);
  if (slip && loop) slip.before[loop.line - 1].holdsGap = true;
  const isNear = (test) => isBlock(test) && !(above && isLoop(test));
  return slip?.mark(...(above ? branchesOf(above) : []), beside(last, 1), ...tests.filter(isNear));
}

const eachMatch = (statement, pattern, start, change) =>
  [...statement.code.matchAll(pattern)].map((match) =>
    start().replace(statement, match.index, match[0].length, change(match[0])),
  );

/** Each kind gives the slips that it can make at a statement. `start` begins one. */
const KINDS = {
  drop: (statement, start) => isSimple(statement) && markGap(start().remove(statement), statement),

  indent(statement, start) {
    const [above, { parent }] = [beside(statement, -1), statement];
    if (isLaterBranch(statement) || isDefinition(statement)) return [];
    const isLast = isBlock(parent) && !beside(branchesOf(statement).at(-1), 1);
    return [
      isLast && start().move(statement, endOf(branchesOf(parent).at(-1)), parent),
      isBlock(above) &&
        start().linesOf(above.body.at(-1)) &&
        start().move(statement, endOf(above.body.at(-1)), above.body[0]),
    ];
  },

  /** A line that sets a variable is lifted out of its loop, or sunk into the loop that follows it. */
  reset(statement, start) {
    if (!isSimple(statement) || !ASSIGNMENT.test(statement.code)) return [];
    const { parent, siblings } = statement;
    const loop = siblings.find((other) => other.from > statement.from && isLoop(other) && isBlock(other));
    return [
      parent && isLoop(parent) && start().move(statement, parent.line - 1, parent),
      loop && loop.body[0].line > loop.line && start().move(statement, loop.body[0].line - 1, loop.body[0]),
    ];
  },

  swap(statement, start) {
    const next = beside(statement, 1);
    if (!/^(el)?if$/.test(statement.keyword) || !next || !isLaterBranch(next)) return [];
    const slip = start();
    const [one, other] = [statement, next].map(({ body }) => body[0] && slip.linesOf(body[0], body.at(-1)));
    if (!one || !other) return [];
    slip.lines.splice(slip.lines.indexOf(other[0]), other.length, ...one);
    slip.lines.splice(slip.lines.indexOf(one[0]), one.length, ...other);
    slip.mark(statement, next, ...statement.body, ...next.body).touched.push(...slip.toEdit, ...one, ...other);
    return slip;
  },

  or(statement, start) {
    const test = /== ?("[^"]*"|\d+)(?=:$)/.exec(statement.code);
    if (isJava(statement.file) || !test) return [];
    const value = statement.file.text.substr(
      statement.from + statement.code.length - 1 - test[1].length,
      test[1].length,
    );
    const other = /^\d/.test(value) ? Number(value) + 1 : value.toUpperCase();
    return start().replace(statement, statement.code.length - 1, 0, ` or ${other}`);
  },

  /** All from here on is missing: to the end of the function, or else of the file. */
  cut(statement, start) {
    if (isLaterBranch(statement) || !beside(statement, -1) || statement.parent?.keyword === 'class') return [];
    let slip = markGap(start().remove(statement, statement.siblings.at(-1)), statement, statement.siblings.at(-1));
    for (const outer of ancestorsOf(statement)) {
      if (isDefinition(outer)) break;
      const rest = beside(isJava(outer.file) ? branchesOf(outer).at(-1) : outer, 1);
      if (rest) slip = slip?.remove(rest, outer.siblings.at(-1));
    }
    return slip;
  },

  constant: (statement, start) =>
    eachMatch(statement, /(?<![\w.])\d+(\.\d+)?(?![\w.])/g, start, (number) =>
      number.includes('.') ? (number * 1.2).toFixed(2) : String(Number(number) + 1),
    ),

  comparison: (statement, start) =>
    eachMatch(statement, /(?<= )([<>]=?|[=!]=)(?= )/g, start, (sign) => OFF_BY_ONE[sign]),
};

export const SLIP_KINDS = Object.keys(KINDS);

/** Each with the file's `lines` after it, the `rules` that it may break, and `what` it was. */
export function slipsIn(name, lines, kind) {
  return statementsIn({ name, text: textOf(lines) })
    .filter(({ line }) => lines[line - 1].rules.length > 0)
    .flatMap((statement) =>
      [KINDS[kind](statement, () => new Slip(lines))]
        .flat()
        .filter(Boolean)
        .map((slip) => {
          const edited = slip.before[statement.line - 1].text.trim();
          const was = lines[statement.line - 1].text.trim();
          const what = `${kind} \`${was}\`${edited === was ? '' : ` to \`${edited}\``}`;
          for (const line of slip.toEdit) line.isToEdit = true;
          return { what, lines: slip.lines, rules: slip.touched.flatMap(({ rules }) => rules) };
        }),
    );
}
