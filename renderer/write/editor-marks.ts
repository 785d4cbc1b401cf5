/** Marks on the editor's lines: a problem, a line that may be it, and the line that is running. */
import { RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass } from '@codemirror/view';
import type { Mark } from '../../main/host/write/view';

class NumberMark extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

export const setMarks = StateEffect.define<Mark[]>();

const startOf = (text: Text, line: number) => text.line(Math.min(line, text.lines)).from;

/** Between one snapshot and the next, each moves with what is typed. */
export const marks = StateField.define<{ at: number; kind: Mark['kind'] }[]>({
  create: () => [],

  update(before, { effects, changes, newDoc }) {
    const given = effects.find((effect) => effect.is(setMarks))?.value;
    if (given) return given.map(({ line, kind }) => ({ at: startOf(newDoc, line), kind }));
    return changes.empty
      ? before
      : before.map(({ at, kind }) => ({ at: newDoc.lineAt(changes.mapPos(at, 1)).from, kind }));
  },

  provide: (field) => [
    EditorView.decorations.from(field, (all) =>
      Decoration.set(
        all.map(({ at, kind }) => Decoration.line({ class: kind }).range(at)),
        true,
      ),
    ),
    gutterLineClass.from(field, (all) =>
      RangeSet.of(
        all.map(({ at, kind }) => new NumberMark(kind).range(at)),
        true,
      ),
    ),
  ],
});
