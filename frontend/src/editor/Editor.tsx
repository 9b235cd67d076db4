// The code editor, which read-only is also the board.

import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { EditableLines, PublicApi } from "../net/protocol";
import { annotationExtension, annotations, type CodeAnnotations } from "./annotations";
import { diagnosticField, type EditorDiagnostic, offsetOf, setDiagnostics } from "./diagnostics";
import { highlighter } from "./highlight";
import { type EditorLanguage, useLanguage } from "./languages";
import { lockedLines } from "./lockedLines";
import { swapMenu } from "./swapMenu";
import type { TokenSwap } from "./tokenSwaps";
import "./code.css";
import "./editor.css";

type Props = {
  label: string;
  value: string;
  /** Without it the code is read-only. An editor keeps the kind that it started with. */
  onChange?: (value: string) => void;
  onSubmit?: () => void;
  onTry?: () => void;
  problems?: readonly EditorDiagnostic[];
  /** The subject's public items, for completion. */
  api?: PublicApi;
  annotations?: CodeAnnotations;
  /** Called with the subject's line, for a click on its markers. */
  onMarker?: (line: number) => void;
  /** Offers replacements for a clicked token. It needs `annotations`, for the subject. */
  offersSwaps?: boolean;
  /** Edits of the subject that the judge takes. With them, no others are offered. */
  legalSwaps?: TokenSwap[];
  /** The only lines that take edits. It needs `annotations`, for the subject. */
  editableLines?: EditableLines;
  /** A line to bring into view whenever it changes. */
  revealLine?: number;
};

export function Editor(props: Props) {
  const { label, value, problems, revealLine } = props;
  const language = useLanguage();
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: value,
      extensions: [
        props.annotations
          ? annotationExtension(language, (line) => latest.current.onMarker?.(line))
          : [],
        props.offersSwaps && props.annotations
          ? swapMenu(language, props.annotations.subject, () => latest.current.legalSwaps)
          : [],
        props.editableLines && props.annotations
          ? lockedLines(props.annotations.subject, props.editableLines)
          : [],
        language.grammar,
        READING_EXTENSIONS,
        props.onChange
          ? writingExtensions(language, () => latest.current)
          : EditorState.readOnly.of(true),
        reconfigurable.of([]),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (view && value !== view.state.doc.toString()) {
      const changes = { from: 0, to: view.state.doc.length, insert: value };
      view.dispatch({ changes, filter: false });
    }
  }, [value]);

  useLayoutEffect(() => {
    const extensions = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorState.phrases.of({ Completions: t("code.completions") }),
      props.annotations ? annotations.of(props.annotations) : [],
    ];
    editor.current?.dispatch({ effects: reconfigurable.reconfigure(extensions) });
  }, [label, props.annotations]);

  useLayoutEffect(() => {
    const view = editor.current;
    const first = problems?.[0];
    view?.dispatch({ effects: setDiagnostics.of(problems ?? []) });
    if (view && first) scrollTo(view, offsetOf(view.state, first));
  }, [JSON.stringify(problems)]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (view && revealLine) scrollTo(view, offsetOf(view.state, { line: revealLine, column: 1 }));
  }, [revealLine]);

  return <div class={props.onMarker ? "editor picking" : "editor"} ref={parent} />;
}

/** Scrolls the code alone: CodeMirror's own way would move the whole page as well. */
function scrollTo(view: EditorView, position: number) {
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(position, view.state.doc.length)).top,
    write: (top) => view.scrollDOM.scrollTo({ top: top - view.scrollDOM.clientHeight / 3 }),
  });
}

const reconfigurable = new Compartment();

const READING_EXTENSIONS: Extension = [
  lineNumbers(),
  syntaxHighlighting(highlighter),
  EditorView.lineWrapping,
  diagnosticField,
];

function writingExtensions(language: EditorLanguage, props: () => Props): Extension {
  const calling = (name: "onSubmit" | "onTry") => () => {
    props()[name]?.();
    return true;
  };
  const complete: CompletionSource = (context) => {
    const { api } = props();
    return api ? language.completion(api)(context) : null;
  };
  return [
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ override: [complete], icons: false }),
    keymap.of([
      { key: "Ctrl-Enter", run: calling("onSubmit"), shift: calling("onTry") },
      { mac: "Cmd-Enter", run: calling("onSubmit"), shift: calling("onTry") },
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-description": t("code.keys") }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== props().value) {
        props().onChange?.(state.doc.toString());
      }
    }),
  ];
}
