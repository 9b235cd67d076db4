// Syntax colours, for the editor and for code that is only shown.

import { highlightTree, tagHighlighter, tags } from "@lezer/highlight";
import type { EditorLanguage } from "./languages";
import type { TextRange } from "./tokenDiff";

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.self], class: "code-keyword" },
  { tag: [tags.typeName, tags.namespace, tags.meta], class: "code-type" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.macroName,
    ],
    class: "code-function",
  },
  { tag: [tags.number, tags.bool], class: "code-literal" },
  { tag: [tags.string, tags.character, tags.escape], class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
]);

/** A stretch of one line that has one look. */
export type HighlightSpan = { text: string; colour: string | undefined; marked: boolean };

/** Cuts `source` into lines of pieces. */
export function highlightLines(
  language: EditorLanguage,
  source: string,
  marked: TextRange[] = [],
): HighlightSpan[][] {
  const colours = new Array<string | undefined>(source.length);
  highlightTree(language.grammar.parser.parse(source), highlighter, (from, to, colour) =>
    colours.fill(colour, from, to),
  );
  const marks = new Array<boolean>(source.length).fill(false);
  for (const { from, to } of marked) marks.fill(true, from, to);

  let offset = 0;
  return source.split("\n").map((text) => {
    const line: HighlightSpan[] = [];
    const indent = text.search(/\S|$/);
    for (let at = 0; at < text.length; at++) {
      const [colour, marked] = [colours[offset + at], at >= indent && marks[offset + at] === true];
      const last = line.at(-1);
      if (last && last.colour === colour && last.marked === marked) last.text += text[at];
      else line.push({ text: text.charAt(at), colour, marked });
    }
    offset += text.length + 1;
    return line;
  });
}
