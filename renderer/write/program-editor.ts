import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javaLanguage } from '@codemirror/lang-java';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { Annotation, EditorState, type ChangeSpec } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { ReactiveElement, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { EditorView as Tab } from '../../main/host/write/view';
import { request } from '../common/bridge';
import { look } from './editor-look';
import { marks, setMarks } from './editor-marks';

const MOST_TABS_REMEMBERED = 40;
const fromHost = Annotation.define<boolean>();

/** Each tab's caret and undo history outlast a look at another tab or screen. Its text is the host's. */
const leftTabs = new Map<string, EditorState>();

/** Ctrl+Enter is Run. Tab isn't bound, and so leaves the editor as it leaves any other box. */
const KEYS = [...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap];

const sendTyping = EditorView.updateListener.of(({ transactions, view }) => {
  if (transactions.some((one) => one.docChanged && !one.annotation(fromHost)))
    view.dom.dispatchEvent(new Event('typed', { bubbles: true }));
});

function stateFor({ text, isJava, isReadOnly }: Tab): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      isJava ? javaLanguage : pythonLanguage,
      indentUnit.of('    '),
      [history(), indentOnInput(), bracketMatching(), keymap.of(KEYS)],
      [lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), look, marks],
      placeholder(`Write your ${isJava ? 'Java' : 'Python'} here, or open a file.`),
      EditorView.contentAttributes.of({ 'aria-label': 'Your program', tabindex: '0' }),
      EditorState.readOnly.of(isReadOnly),
      sendTyping,
    ],
  });
}

/** Only what differs is replaced, so that the caret and the scroll stay where they were. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shortest = Math.min(before.length, after.length);
  let [from, shared] = [0, 0];
  while (from < shortest && before[from] === after[from]) from++;
  while (from + shared < shortest && before.at(-1 - shared) === after.at(-1 - shared)) shared++;
  return { from, to: before.length - shared, insert: after.slice(from, after.length - shared) };
}

/** CodeMirror, in a shadow root. There its styles are adopted sheets, which the content policy allows. */
@customElement('program-editor')
export class ProgramEditor extends ReactiveElement {
  @property({ attribute: false }) tab!: Tab;
  private editor?: EditorView;

  constructor() {
    super();
    this.attachShadow({ mode: 'open' }).addEventListener('typed', () => {
      const { revision, name } = this.tab;
      void request('typeProgram', { revision, name, text: this.editor?.state.doc.toString() ?? '' });
    });
  }

  override focus(): void {
    this.performUpdate();
    this.editor?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leave(this.tab);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { tab } = this;
    const before = changed.get('tab');
    if (!this.isConnected) return;
    const isAnother = !this.editor || before?.key !== tab.key || before.isJava !== tab.isJava;
    const hadFocus = this.matches(':focus-within');
    if (isAnother && before) this.leave(before);
    const editor = (this.editor ??= new EditorView({
      state: leftTabs.get(`${tab.key} ${tab.isJava}`) ?? stateFor(tab),
      parent: this.renderRoot,
    }));
    if (isAnother && hadFocus) editor.focus();

    const typed = editor.state.doc.toString();
    const takesText = typed !== tab.text && (isAnother || before.revision !== tab.revision);
    if (takesText) {
      const annotations = [fromHost.of(true), isolateHistory.of('full')];
      editor.dispatch({ changes: changeBetween(typed, tab.text), annotations });
    }
    // A snapshot that is a key or two behind has its marks on the lines as they were.
    if (takesText || typed === tab.text) this.mark(editor, isAnother ? undefined : before);
  }

  private mark(editor: EditorView, before?: Tab): void {
    const { marks: wanted, pointer } = this.tab;
    const { doc } = editor.state;
    const shown = editor.state.field(marks).map(({ at, kind }) => ({ line: doc.lineAt(at).number, kind }));
    if (JSON.stringify(shown) !== JSON.stringify(wanted)) editor.dispatch({ effects: setMarks.of(wanted) });
    if (!pointer || pointer.cue === before?.pointer?.cue) return;
    const { from } = doc.line(Math.min(pointer.line, doc.lines));
    const effects = EditorView.scrollIntoView(from, { yMargin: this.clientHeight / 3 });
    // A check may end while they are typing, and mustn't take the caret or the view from there.
    if (!editor.hasFocus)
      editor.dispatch({ effects, selection: { anchor: from + doc.lineAt(from).text.search(/\S|$/) } });
  }

  private leave({ key, isJava }: Tab): void {
    if (!this.editor) return;
    leftTabs.set(`${key} ${isJava}`, this.editor.state);
    for (const oldest of [...leftTabs.keys()].slice(0, -MOST_TABS_REMEMBERED)) leftTabs.delete(oldest);
    this.editor.destroy();
    this.editor = undefined;
  }
}
