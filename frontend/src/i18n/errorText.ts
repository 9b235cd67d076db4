// A request's error, as a sentence in the reader's language.

import type { RequestFailure } from "../net/http";
import { LANGUAGES } from "../net/languages";
import type { JavaSourceError, RuleError, RustSourceError, SourceErrorKind } from "../net/protocol";
import { t } from ".";

/** How a form calls a field. `counts` says what a range is about, where it is no typed number. */
export type FieldLabel = {
  label: string;
  counts?: "choices" | "ends" | "lines" | "questions" | undefined;
};

export function errorText(
  why: RequestFailure | RuleError | SourceErrorKind | RustSourceError | JavaSourceError,
  field?: FieldLabel,
): string {
  const values: Record<string, unknown> = { ...why };
  if ("field" in why) values.label = field?.label ?? labelWithoutField(why.field);
  if ("fault" in why) return t(`fields.faults.${why.fault}`, values);
  if (why.code === "out_of_range" && field?.counts)
    return t(`fields.counts.${field.counts}`, values);
  if (why.code === "claim_impossible") values.clock = t(`fields.clocks.${why.clock}`);
  if (why.code === "language_off") values.name = LANGUAGES[why.language].name;
  // Campaigns store their errors, and those that 0.1.0 stored name no language.
  if (why.code === "syntax") values.name = LANGUAGES[why.language ?? "rust"].name;
  if (why.code === "forbidden") values.hazard = t(`hazard.${why.hazard}`);
  if (why.code === "more_constructs") values.construct = t(`construct.${why.construct}`);
  if (why.code === "does_not_compile") values.detail = why.diagnostics[0]?.message ?? "";
  if (why.code === "in_helper") {
    values.place = why.line ? `${why.name}:${why.line}` : why.name;
    values.detail = errorText(why.error);
  }
  return t(`refusal.${why.code}`, values);
}

export function errorTextWithPlace(failure: RequestFailure, field?: FieldLabel): string {
  const place = failure.position ? `${t("code.place", failure.position)} ` : "";
  const seed =
    failure.seed && t(`seeds.${failure.seed.kind}.title`, { number: failure.seed.index + 1 });
  return (seed ? `${seed}. ` : "") + place + errorText(failure, field);
}

/** The values that can be refused on a screen that has no labelled field for them. */
const WITHOUT_FIELD = [
  "name",
  "text",
  "reason",
  "worker",
  "students",
  "puzzles",
  "games",
  "tests",
] as const;

function labelWithoutField(field: string): string {
  return t(`fields.labels.${WITHOUT_FIELD.find((name) => name === field) ?? "other"}`);
}
