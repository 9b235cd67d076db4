// What the game draws over code: coverage, the mutants' markers, and the tokens of an edit.

import { type EditorState, type Extension, Facet, RangeSet } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, gutterLineClass } from "@codemirror/view";
import { render } from "preact";
import { MutantIcon, type MutantIconState } from "../ui/MutantIcon";
import type { EditorLanguage } from "./languages";
import { diffTokens } from "./tokenDiff";

/** An `active` marker tints its line as well. */
export type MutantMarker = {
  line: number;
  state: MutantIconState;
  label: string;
  active?: boolean;
};

/** Lines count from 1, in the subject. */
export type CodeAnnotations = {
  /** The text that the lines refer to. Where the editor's differs, the edit is marked. */
  subject: string;
  covered?: readonly number[];
  /** The lines that could be covered. */
  codeLines?: readonly number[];
  markers?: readonly MutantMarker[];
};

export const annotations = Facet.define<CodeAnnotations, CodeAnnotations | undefined>({
  combine: ([only]) => only,
});

export function annotationExtension(
  language: EditorLanguage,
  onMarker: (line: number) => void,
): Extension {
  const sources = [annotations, "doc"] as const;
  const click = (_view: EditorView, _block: unknown, { target }: Event) => {
    const lineMarkers =
      target instanceof Element && target.closest<HTMLElement>(".cm-line-markers");
    if (lineMarkers) onMarker(Number(lineMarkers.dataset.line));
    return false;
  };
  return [
    drawing.compute(sources, (state) => draw(language, state)),
    EditorView.decorations.compute([drawing], (state) => state.facet(drawing).decorations),
    gutterLineClass.compute([drawing], (state) => state.facet(drawing).bars),
    gutter({
      class: "cm-mutants",
      markers: (view) => view.state.facet(drawing).markers,
      domEventHandlers: { click },
    }),
  ];
}

type EditorDecorations = ReturnType<typeof draw>;

const drawing = Facet.define<EditorDecorations, EditorDecorations>({
  combine: ([only]) => only as EditorDecorations,
});

function draw(language: EditorLanguage, state: EditorState) {
  const { doc } = state;
  const text = doc.toString();
  const { subject = text, covered, codeLines = [], markers = [] } = state.facet(annotations) ?? {};
  const place = lineMapping(subject, text);
  const starts = (lines: readonly number[]) =>
    lines.flatMap((line) => place(line) ?? []).map((line) => doc.line(line).from);

  const ran = new Set(covered);
  const missed = covered ? codeLines.filter((line) => !ran.has(line)) : [];
  const edit = text === subject ? [] : (diffTokens(language, subject, text)?.[1].changed ?? []);
  const live = markers.filter(({ active }) => active);
  const byLine = Map.groupBy(markers, ({ line }) => line);
  return {
    decorations: Decoration.set(
      [
        ...starts([...ran]).map((at) => COVERED.range(at)),
        ...starts([...new Set(live.map(({ line }) => line))]).map((at) => MUTATED.range(at)),
        ...edit.map(({ from, to }) => EDITED.range(from, to)),
      ],
      true,
    ),
    bars: RangeSet.of(
      [
        ...starts([...ran]).map((at) => new CoverageGutterMarker("cm-ran").range(at)),
        ...starts(missed).map((at) => new CoverageGutterMarker("cm-missed").range(at)),
      ],
      true,
    ),
    markers: RangeSet.of(
      [...byLine].flatMap(([line, all]) =>
        starts([line]).map((at) => new MutantGutterMarker(all).range(at)),
      ),
      true,
    ),
  };
}

/** Where each line of `subject` stands in `text`, after an edit that may add or remove lines. */
export function lineMapping(subject: string, text: string): (line: number) => number | undefined {
  const [before, after] = [subject.split("\n"), text.split("\n")];
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return (line) => {
    if (line < 1 || line > before.length) return undefined;
    if (line > before.length - tail) return line + after.length - before.length;
    return line <= after.length - tail ? line : undefined;
  };
}

const COVERED = Decoration.line({ class: "cm-covered" });
const MUTATED = Decoration.line({ class: "cm-mutated" });
const EDITED = Decoration.mark({ class: "cm-edited" });

class CoverageGutterMarker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

/** The mutants of one line. The last one given is drawn, with a count where there are more. */
class MutantGutterMarker extends GutterMarker {
  constructor(private readonly markers: MutantMarker[]) {
    super();
  }

  override eq(other: MutantGutterMarker) {
    const look = ({ markers }: MutantGutterMarker) =>
      markers.map(({ state, label }) => state + label).join();
    return look(this) === look(other);
  }

  override toDOM() {
    const lineMarkers = document.createElement("span");
    lineMarkers.className = "cm-line-markers";
    lineMarkers.dataset.line = String(this.markers[0]?.line);
    lineMarkers.title = this.markers
      .slice(0, 10)
      .map(({ label }) => label)
      .join("\n");
    if (this.markers.length > 1) lineMarkers.dataset.count = String(this.markers.length);
    render(<MutantIcon state={this.markers.at(-1)?.state} size={18} />, lineMarkers);
    return lineMarkers;
  }
}
