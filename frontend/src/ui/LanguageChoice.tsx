// The choice of a programming language. One that is not installed says so, and is not taken.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import {
  ALL_LANGUAGES,
  chooseLanguage,
  chosenLanguage,
  isInstalled,
  LANGUAGES,
  siteLanguages,
} from "../net/languages";
import type { Language } from "../net/protocol";
import { me } from "../net/session";
import { RadioGroup } from "./fields";
import { Notice, ParagraphWithCode } from "./Notice";

/** By default it is the visitor's own choice, which is remembered. */
type Props = {
  value?: Language;
  onChange?: (language: Language) => void;
  /** With a label it is a field of a form, and otherwise a small switch. */
  label?: string;
  hint?: string;
};

export function LanguageChoice({
  value = chosenLanguage.value,
  onChange = chooseLanguage,
  label,
  hint,
}: Props) {
  // An object, so that each refused click draws the buttons again as they were.
  const [refused, setRefused] = useState<{ language: Language }>();
  const choice = {
    get value() {
      return value;
    },
    set value(language) {
      setRefused(isInstalled(language) ? undefined : { language });
      if (isInstalled(language)) onChange(language);
    },
  };
  return (
    <div class="stack tight language-choice" data-tone="accent">
      <RadioGroup
        label={label ?? t("languages.label")}
        look={label ? undefined : "switch"}
        hint={hint}
        value={choice}
        options={ALL_LANGUAGES}
        name={(language) => LANGUAGES[language].name}
      />
      {refused && <MissingLanguageNotice language={refused.language} alert />}
    </div>
  );
}

/** It tells an admin what to install. */
export function MissingLanguageNotice({
  language,
  alert,
}: {
  language: Language;
  alert?: boolean;
}) {
  const entry = siteLanguages.value?.languages.find((entry) => entry.language === language);
  // The server's advice is in English, but the command that it quotes is for every reader.
  const command = /`(.+?)`/.exec(entry?.install ?? "")?.[1] ?? entry?.install;
  const isAdmin = me.value?.admin;
  const advice = t(isAdmin ? "languages.install" : "languages.ask_admin");
  return (
    <Notice tone="referee" alert={alert}>
      <ParagraphWithCode text={`${t("languages.missing", LANGUAGES[language])} ${advice}`} />
      {isAdmin && command && <pre class="output">{command}</pre>}
    </Notice>
  );
}
