// Java's grammar, which also reads a test method that stands without its class.

import { javaLanguage } from "@codemirror/lang-java";
import { styleTags, tags } from "@lezer/highlight";

const coloured = javaLanguage.configure({
  props: [
    styleTags({
      "record sealed permits": tags.keyword,
      "MarkerAnnotation! Annotation/Identifier": tags.meta,
      "MethodDeclaration/Definition": tags.function(tags.definition(tags.variableName)),
      "ClassDeclaration/Definition InterfaceDeclaration/Definition": tags.typeName,
      "EnumDeclaration/Definition RecordDeclaration/Definition": tags.typeName,
      "ConstructorDeclaration/Definition": tags.typeName,
    }),
  ],
});

/** Reads methods and classes, but no `package` or `import` line. */
const members = coloured.parser.configure({ top: "ClassContent" });

export const grammar = coloured.configure({
  wrap: (wholeFile, input, fragments, ranges) =>
    /^\s*(package|import)\s/m.test(input.read(0, input.length))
      ? wholeFile
      : members.startParse(input, fragments, ranges),
});

export type SyntaxNode = ReturnType<typeof grammar.parser.parse>["topNode"];
