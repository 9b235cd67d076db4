// Where only some lines of the subject may be changed, the others are greyed and take no edit.

import { EditorState, type Extension, Facet } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { EditableLines } from "../net/protocol";

export function lockedLines(subject: string, { first, last }: EditableLines): Extension {
  const lines = subject.split("\n");
  const head = lines.slice(0, first - 1).map((line) => `${line}\n`);
  const tail = lines.slice(last).map((line) => `\n${line}`);
  const locked = { head: head.join(""), tail: tail.join("") };
  return [
    lockedText.of(locked),
    EditorState.changeFilter.of(
      ({ startState, newDoc }) =>
        // A draft that already differs there must stay open to being mended.
        !openRange(startState) || holds(newDoc.toString(), locked),
    ),
    EditorView.decorations.compute(["doc"], (state) => {
      const { doc } = state;
      const numbers = openRange(state)
        ? [...head.map((_, at) => at + 1), ...tail.map((_, at) => doc.lines - at)]
        : [];
      return Decoration.set(
        numbers.map((number) => LOCKED.range(doc.line(number).from)),
        true,
      );
    }),
  ];
}

/** The part of the text that may be changed, where some of it is locked. */
export function openRange(state: EditorState): { from: number; to: number } | undefined {
  const [locked] = state.facet(lockedText);
  if (!locked || !holds(state.doc.toString(), locked)) return undefined;
  return { from: locked.head.length, to: state.doc.length - locked.tail.length };
}

type LockedText = { head: string; tail: string };

const lockedText = Facet.define<LockedText>();

const LOCKED = Decoration.line({ class: "cm-locked" });

function holds(text: string, { head, tail }: LockedText): boolean {
  return text.startsWith(head) && text.slice(head.length).endsWith(tail);
}
