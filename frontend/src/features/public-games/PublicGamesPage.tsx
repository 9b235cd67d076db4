// The public games: battles and melees to join, duels to watch, and links to host one.

import { t } from "../../i18n";
import { LinkButton } from "../../ui/Button";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { PublicGames } from "../../ui/PublicGames";
import { TitledPage } from "../../ui/pageFrames";

export default function PublicGamesPage() {
  return (
    <TitledPage title={t("games.title")} pitch={t("games.pitch")}>
      <LanguageChoice />
      <div class="columns">
        {(["battle", "melee"] as const).map((mode) => (
          <section key={mode} class="card stack tight ends-in-button" data-tone={TONES[mode]}>
            <h2>{t(`site.modes.${mode}`)}</h2>
            <p class="muted small">{t(`settings.modes.${mode}`)}</p>
            <div>
              <LinkButton look="primary" icon="plus" href={`/new?mode=${mode}`}>
                {t(`games.host.${mode}`)}
              </LinkButton>
            </div>
          </section>
        ))}
      </div>
      <PublicGames />
    </TitledPage>
  );
}

const TONES = { battle: "attack", melee: "accent" };
