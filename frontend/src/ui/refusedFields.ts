// Which field of a form a refusal is about.

import type { Trouble } from "../net/http";

/** The names that the field may have, the likeliest first. `source` names the form's code editor. */
export function refusedFields(trouble: Trouble, source?: string): string[] {
  if (trouble.seed) return [`${trouble.seed.kind}s.${trouble.seed.index}`];
  if ("field" in trouble) return [[trouble.part, trouble.field].filter(Boolean).join(".")];
  if (trouble.code === "bad_reply") return [trouble.question];
  if (trouble.position || FLAWS_WITHOUT_PLACE.includes(trouble.code)) return source ? [source] : [];
  return FIELDS_OF_CODE[trouble.code] ?? [];
}

const FLAWS_WITHOUT_PLACE: Trouble["code"][] = [
  "too_large",
  "syntax",
  "does_not_compile",
  "compile_limit",
  "nothing_to_play",
];

const FIELDS_OF_CODE: Partial<Record<Trouble["code"], string[]>> = {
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
