// Completion in Java: the subject's public items, and JUnit's assertions and annotations.

import {
  type Completion,
  type CompletionSource,
  ifNotIn,
  snippetCompletion,
} from "@codemirror/autocomplete";
import type { PublicApi } from "../../../net/protocol";
import { callCompletion } from "../callCompletion";
import { lastName } from "./typeNames";
import { isConstructor } from "./valueShapes";

const ASSERTIONS = [
  "assertEquals(#{expected}, #{actual})",
  "assertNotEquals(#{unexpected}, #{actual})",
  "assertArrayEquals(#{expected}, #{actual})",
  "assertTrue(#{})",
  "assertFalse(#{})",
  "assertNull(#{})",
  "assertNotNull(#{})",
  "assertSame(#{expected}, #{actual})",
  "assertNotSame(#{unexpected}, #{actual})",
  "assertThrows(#{IllegalArgumentException}.class, () -> #{call})",
  "assertThat(#{})",
].map((text) => snippetCompletion(text, { label: text.replace(/\(.*/, "") }));

const ANNOTATIONS = [
  "Test",
  "ParameterizedTest",
  "CsvSource",
  "ValueSource",
  "BeforeEach",
  "DisplayName",
].map((label) => ({ label }));

const NO_CODE = ["StringLiteral", "TextBlock", "CharacterLiteral", "LineComment", "BlockComment"];
/** A type, after which the player makes up a name. */
const DECLARING = /(\b(void|boolean|char|byte|short|int|long|float|double|var|[A-Z]\w*)|\w>|]) $/;

export function completion(api: PublicApi): CompletionSource {
  return ifNotIn(NO_CODE, (context) => {
    const word = context.matchBefore(/[A-Za-z_$][\w$]*/);
    const from = word?.from ?? context.pos;
    const before = context.state.sliceDoc(Math.max(from - 200, 0), from);
    const isInNumber = /\b\d[\d_]*\.?$/.test(before);
    const isStarted = word || /[.@]$/.test(before);
    if (!context.explicit && (!isStarted || isInNumber || DECLARING.test(before))) return null;
    return { from, options: optionsAfter(api, before) };
  });
}

function optionsAfter(api: PublicApi, before: string): Completion[] {
  if (before.endsWith("@")) return ANNOTATIONS;
  if (/\bnew\s+$/.test(before)) {
    return api.functions
      .filter(isConstructor)
      .map((target) => callCompletion(target.path.replace(/\.new$/, ""), target));
  }
  const statics = staticItems(api);
  const qualifier = /([\w$.]*)\.$/.exec(before)?.[1];
  if (qualifier === undefined) return [...statics.map(({ path, as }) => as(path)), ...ASSERTIONS];
  if (statics.some(({ path }) => path === qualifier)) {
    return statics
      .filter(({ path }) => path === `${qualifier}.${lastName(path)}`)
      .map(({ path, as }) => as(lastName(path)));
  }
  // Another class, such as `Math`, has none of the subject's methods.
  if (/^[A-Z][a-z]\w*$/.test(qualifier)) return [];
  return [...api.functions, ...api.traits.flatMap(({ methods }) => methods)]
    .filter(({ receiver }) => receiver)
    .map((target) => callCompletion(target.name, target));
}

/** All that a test names by its path. `as` gives an item's completion under a label. */
function staticItems(api: PublicApi) {
  const constants = api.types.flatMap(({ path, shape }) =>
    shape.kind === "enum" ? shape.variants.map(({ name }) => ({ path: `${path}.${name}` })) : [],
  );
  const names = [...api.types, ...api.traits, ...api.constants, ...constants];
  const methods = api.functions.filter((target) => !target.receiver && !isConstructor(target));
  return [
    ...names.map(({ path }) => ({ path, as: (label: string): Completion => ({ label }) })),
    ...methods.map((target) => ({
      path: target.path,
      as: (label: string) => callCompletion(label, target),
    })),
  ];
}
