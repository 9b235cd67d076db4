// Java in the editor. Its larger parts are in the folder of the same name.

import type { EditorLanguage } from ".";
import { completion } from "./java/completion";
import { grammar } from "./java/grammar";
import { swapSites } from "./java/swapSites";
import { testMethod, testSpelling } from "./java/testSpelling";
import { hintFinder, tokenizer } from "./textPatterns";

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const TEXT = /"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'/;
const NUMBER = /0[xX][\w.]*(?:(?<=[pP])[-+]\w+)?|\.?\d[\w.]*(?:(?<=[eE])[-+]\w+)?/;
const NAME = /[\p{L}_$][\p{L}\d_$]*/u;
const SYMBOL = /\.\.\.|::|->|&&|\|\||\+\+|--|(?:<<|>>>?|[-+*/%^&|<>=!])=?|\S/;

/** Slips that the compiler refuses in words that do not help a beginner. */
const HABITS = {
  python: /^\s*def\s+\w+\s*\(|\bself\.assert/,
  comparison: /\b(assert(True|False)|if|while)\s*\([^=;]*[^=!<>;]=[^=]/,
  capital: /\b(True|False)\b/,
  none: /\b(None|NULL|nil)\b/,
  array: /[(,=]\s*\[|^[^@{]*[(,]\s*\{/,
  quotes: /'[^']{2,}'/,
};

export const java: EditorLanguage = {
  id: "java",
  grammar,
  tokens: tokenizer(COMMENT, [TEXT, NUMBER, NAME, SYMBOL]),
  sampleSubject:
    "public class Calculator {\n    public static int sum(int a, int b) {\n        return a + b;\n    }\n}\n",
  // JUnit's tests have a file of their own.
  hasTests: () => false,
  emptyTest: (name) => testMethod(name, []),
  testSpelling,
  completion,
  swapSites,
  firstAssertion: (test) => test.match(/^(?!\s*import\b).*?\bassert\w*\s*\((.+)\)/m)?.[1],
  syntaxHint: hintFinder(HABITS, /"(\\.|[^"\\])*"|'(\\.|[^'\\])'|\/\/.*/g),
};
