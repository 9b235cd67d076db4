// Where in its text a refusal points.

import { errorText } from "../i18n/errorText";
import type { RequestFailure } from "../net/http";
import type { EditorDiagnostic } from "./diagnostics";

/** A refusal, with the code that it was about. */
export type RefusedCode = { trouble: RequestFailure; source?: string };

/** The errors to show inside an editor, for as long as its text is the one that was refused. */
export function diagnosticsIn(text: string, refused: RefusedCode | undefined): EditorDiagnostic[] {
  return refused?.source === text ? diagnosticsOf(refused.trouble, text) : [];
}

export function diagnosticsOf(failure: RequestFailure, source: string): EditorDiagnostic[] {
  if (failure.code === "does_not_compile") {
    return failure.diagnostics.flatMap(({ position, message }) =>
      position ? { ...position, message } : [],
    );
  }
  const message = errorText(failure).replaceAll("`", "");
  const line = failure.code === "fails_on_subject" && failure.failure.test_line;
  if (line)
    return [{ line, column: (source.split("\n")[line - 1]?.search(/\S/) ?? 0) + 1, message }];
  return failure.position ? [{ ...failure.position, message }] : [];
}
