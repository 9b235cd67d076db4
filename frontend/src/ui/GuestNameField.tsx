// All that a visitor is asked before playing: a name, already filled in, and any sign-up code.

import { type Signal, useSignal } from "@preact/signals";
import { suggestedName } from "../i18n/playerNames";
import { me, signUpCode } from "../net/session";
import { fieldTexts, TextField } from "./fields";
import { SignUpCodeField } from "./SignUpCodeField";

export function useGuestName(): Signal<string> {
  return useSignal(suggestedName());
}

export function GuestNameField({ name, invited }: { name: Signal<string>; invited?: boolean }) {
  if (me.value) return null;
  return (
    <>
      <TextField name="name" {...fieldTexts("site.name")} value={name} autocomplete="nickname" />
      <SignUpCodeField code={signUpCode} invited={invited} />
    </>
  );
}
