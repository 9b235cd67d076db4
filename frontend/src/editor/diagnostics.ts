// Errors at their line: the place is underlined, and the message stands beneath it.

import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

/** Lines and columns count from 1, and columns count characters. */
export type EditorDiagnostic = { line: number; column: number; message: string };

export const setDiagnostics = StateEffect.define<readonly EditorDiagnostic[]>();

export const diagnosticField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { changes, effects, state }) {
    const next = effects.findLast((effect) => effect.is(setDiagnostics))?.value;
    return next ? decorate(state, next) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The offset of a problem. A place past the end of a line or of the text is moved to that end. */
export function offsetOf({ doc }: EditorState, problem: Omit<EditorDiagnostic, "message">): number {
  const line = doc.line(Math.min(Math.max(problem.line, 1), doc.lines));
  return line.from + [...line.text].slice(0, Math.max(problem.column - 1, 0)).join("").length;
}

function decorate(state: EditorState, problems: readonly EditorDiagnostic[]): DecorationSet {
  const ranges = problems.flatMap((problem) => {
    const from = offsetOf(state, problem);
    const end = state.doc.lineAt(from).to;
    const to = Math.min(Math.max(state.wordAt(from)?.to ?? 0, from + 1), end);
    const note = Decoration.widget({
      widget: new DiagnosticWidget(problem.message),
      block: true,
      side: 1,
    });
    return from < to ? [UNDERLINE.range(from, to), note.range(end)] : [note.range(end)];
  });
  return Decoration.set(ranges, true);
}

const UNDERLINE = Decoration.mark({ class: "cm-problem" });

class DiagnosticWidget extends WidgetType {
  constructor(private readonly message: string) {
    super();
  }

  override toDOM() {
    const note = document.createElement("div");
    note.className = "cm-problem-note";
    note.textContent = this.message;
    return note;
  }
}
