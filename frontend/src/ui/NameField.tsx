// All that a visitor is asked before playing: a name, already filled in, and any sign-up code.

import { type Signal, useSignal } from "@preact/signals";
import { t } from "../i18n";
import { suggestedName } from "../i18n/names";
import { me, signUpCode } from "../net/session";
import { CodeField } from "./CodeField";
import { Field } from "./fields";

export function useGuestName(): Signal<string> {
  return useSignal(suggestedName());
}

export function NameField({ name, invited }: { name: Signal<string>; invited?: boolean }) {
  if (me.value) return null;
  return (
    <>
      <Field
        name="name"
        label={t("site.name.label")}
        hint={t("site.name.hint")}
        value={name}
        autocomplete="nickname"
      />
      <CodeField code={signUpCode} invited={invited} />
    </>
  );
}
