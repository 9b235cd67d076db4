// Which field of a form a refusal is about.

import type { RequestFailure } from "../net/http";

/** The names that the field may have, the likeliest first. `source` names the form's code editor. */
export function refusedFields(failure: RequestFailure, source?: string): string[] {
  if (failure.seed) return [`${failure.seed.kind}s.${failure.seed.index}`];
  if ("field" in failure) return [[failure.part, failure.field].filter(Boolean).join(".")];
  if (failure.code === "bad_reply") return [failure.question];
  if (failure.position || SOURCE_ERRORS.includes(failure.code)) return source ? [source] : [];
  return FIELDS_OF_CODE[failure.code] ?? [];
}

/** These are about the code even when they name no position in it. */
const SOURCE_ERRORS: RequestFailure["code"][] = [
  "too_large",
  "syntax",
  "does_not_compile",
  "compile_limit",
  "nothing_to_play",
  "nothing_to_call",
];

const FIELDS_OF_CODE: Partial<Record<RequestFailure["code"], string[]>> = {
  in_helper: ["helpers"],
  too_many_helpers: ["helpers"],
  helpers_too_large: ["helpers"],
  bad_helper_name: ["helpers"],
  repeated_helper: ["helpers"],
  bad_name: ["name"],
  bad_email: ["email"],
  email_taken: ["email"],
  email_without_password: ["email"],
  email_unverified: ["email"],
  no_such_account: ["email"],
  bad_password: ["password"],
  wrong_password: ["current", "password"],
  wrong_credentials: ["password"],
  bad_link: ["token"],
  code_needed: ["code"],
  too_many_newcomers: ["code"],
  bad_class_code: ["code"],
  past_due: ["due_at"],
  too_many_seeds: ["generated"],
  too_few_generated: ["generated"],
  too_many_mutants: ["operators"],
  too_many_games: ["games"],
  not_https: ["git"],
  private_address: ["git"],
  not_zip: ["zip"],
  upload_too_large: ["zip"],
};
