// A choice among one's finished games.

import type { Signal } from "@preact/signals";
import { t } from "../../i18n";
import { date } from "../../i18n/format";
import { playerName } from "../../i18n/playerNames";
import { get } from "../../net/http";
import type { GameSummary, PlayerProfile } from "../../net/protocol";
import { me } from "../../net/session";
import { loadSubjects, subjectTitle } from "../../net/shippedSubjects";
import { Checkbox, CheckboxList, setter } from "../../ui/fields";
import { Loaded, useLoaded } from "../../ui/requests";

export function gamesInQuery(query: URLSearchParams): string[] | undefined {
  return query.get("games")?.match(/[\w-]+/g) ?? undefined;
}

/** In `games`, `undefined` stands for all of them, also those too old to be listed. */
export function GamePicker({ games }: { games: Signal<string[] | undefined> }) {
  const loading = useLoaded(async () => {
    const [profile] = await Promise.all([
      get<PlayerProfile>(`/players/${me.value?.id}`),
      loadSubjects(),
    ]);
    return profile.games.filter(
      ({ result }) => result && !["cancelled", "void"].includes(result.reason),
    );
  }, []);
  const chosen = games.value;
  const choose = setter(games);
  return (
    <Loaded from={loading}>
      {(all) =>
        all.length === 0 ? (
          <p class="muted small">
            {t("setup.games.none")} <a href="/computer">{t("home.ways.computer.title")}</a>
          </p>
        ) : (
          <fieldset class="checkbox-list" aria-label={t("setup.sources.games")}>
            <Checkbox checked={!chosen} onChange={(on) => choose(on ? undefined : [])}>
              <b>{t("setup.games.all")}</b>
            </Checkbox>
            <CheckboxList
              options={all.map((game) => [game.id, <GameName key={game.id} {...game} />])}
              chosen={chosen ?? all.map(({ id }) => id)}
              onChange={choose}
            />
          </fieldset>
        )
      }
    </Loaded>
  );
}

function GameName({ mode, subject, title, players, created_at }: GameSummary) {
  const who = mode === "duel" ? players.map(playerName).join(" – ") : t(`site.modes.${mode}`);
  return (
    <>
      {subjectTitle(subject, title)} <span class="muted">{`${who} · ${date(created_at)}`}</span>
    </>
  );
}
