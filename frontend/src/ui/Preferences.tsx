// The switches for language and for light or dark, on every page.

import { computed, effect, signal } from "@preact/signals";
import { language, speak, t } from "../i18n";
import { IconButton } from "./Button";
import { preference } from "./stored";

export function Preferences() {
  const other = language.value === "en" ? "pt-BR" : "en";
  const opposite = theme.value === "dark" ? "light" : "dark";
  return (
    <>
      <button
        type="button"
        class="button quiet small"
        lang={other}
        aria-label={LANGUAGES[other].name}
        title={LANGUAGES[other].name}
        onClick={() => speak(other).catch(console.error)}
      >
        {LANGUAGES[other].short}
      </button>
      <IconButton
        icon={opposite === "dark" ? "moon" : "sun"}
        label={t(`site.theme.${opposite}`)}
        onClick={() => {
          chosenTheme.value = opposite;
        }}
      />
    </>
  );
}

// Each language is offered in its own words, to those who cannot read the current one.
const LANGUAGES = {
  en: { short: "EN", name: "EN: English" },
  "pt-BR": { short: "PT", name: "PT: Português" },
};

type Theme = "light" | "dark";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
const chosenTheme = preference<Theme | null>("theme", null);
const theme = computed(() => chosenTheme.value ?? (systemIsDark.value ? "dark" : "light"));

system.addEventListener("change", () => {
  systemIsDark.value = system.matches;
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.lang = language.value;
});
