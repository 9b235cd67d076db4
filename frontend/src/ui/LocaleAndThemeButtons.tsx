// The switches for language and for light or dark, on every page.

import { computed, effect, signal } from "@preact/signals";
import { locale, setLocale, t } from "../i18n";
import { IconButton } from "./Button";
import { preference } from "./browserStorage";

export function LocaleAndThemeButtons() {
  const other = locale.value === "en" ? "pt-BR" : "en";
  const opposite = theme.value === "dark" ? "light" : "dark";
  return (
    <>
      <button
        type="button"
        class="button quiet small"
        lang={other}
        aria-label={LOCALES[other].name}
        title={LOCALES[other].name}
        onClick={() => setLocale(other).catch(console.error)}
      >
        {LOCALES[other].short}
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
const LOCALES = {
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
  document.documentElement.lang = locale.value;
});
