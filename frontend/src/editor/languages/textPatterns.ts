// The parts of a language that regular expressions are enough for.

import type { TextKey } from "../../i18n";
import type { EditorLanguage } from ".";

/** Of the patterns that match at a place, the first one wins. */
export function tokenizer(comment: RegExp, tokens: RegExp[]): EditorLanguage["tokens"] {
  const pattern = new RegExp([comment, ...tokens].map((part) => part.source).join("|"), "gu");
  const wholeComment = new RegExp(`^(?:${comment.source})$`);
  return (text) =>
    [...text.matchAll(pattern)]
      .filter(([token]) => !wholeComment.test(token))
      .map(({ 0: token, index }) => ({ text: token, from: index, to: index + token.length }));
}

type HabitIn<Key> = Key extends `code.habits.${infer Name}` ? Name : never;
type Habit = HabitIn<TextKey>;

/** `ignored` matches the strings and comments of a line. */
export function hintFinder(
  habits: Partial<Record<Habit, RegExp>>,
  ignored: RegExp,
): EditorLanguage["syntaxHint"] {
  return (line) => {
    const code = line.replace(ignored, "");
    const habit = (Object.keys(habits) as Habit[]).find((name) => habits[name]?.test(code));
    return habit && `code.habits.${habit}`;
  };
}
