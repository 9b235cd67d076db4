// A choice among one's finished games.

import type { Signal } from "@preact/signals";
import { t } from "../../i18n";
import { date } from "../../i18n/format";
import { playerName } from "../../i18n/names";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { Profile } from "../../net/protocol";
import { me } from "../../net/session";
import { loadSubjects, subjectTitle } from "../../net/subjects";
import { Check } from "../../ui/fields";
import { Loaded } from "../../ui/Trouble";

/** `undefined` stands for all of them, also those too old to be listed. */
export type Games = Signal<string[] | undefined>;

export function gamesIn(query: URLSearchParams): string[] | undefined {
  return query.get("games")?.match(/[\w-]+/g) ?? undefined;
}

export function GamePicker({ games }: { games: Games }) {
  const loading = useLoaded(async () => {
    const [profile] = await Promise.all([get<Profile>(`/players/${me.value?.id}`), loadSubjects()]);
    return profile.games.filter(
      ({ result }) => result && !["cancelled", "void"].includes(result.reason),
    );
  }, []);
  const chosen = games.value;
  const choose = (ids: string[] | undefined) => {
    games.value = ids;
  };
  return (
    <Loaded from={loading}>
      {(all) =>
        all.length === 0 ? (
          <p class="muted small">
            {t("setup.games.none")} <a href="/computer">{t("home.ways.computer.title")}</a>
          </p>
        ) : (
          <fieldset class="picks" aria-label={t("setup.sources.games")}>
            <Check checked={!chosen} onChange={(on) => choose(on ? undefined : [])}>
              <b>{t("setup.games.all")}</b>
            </Check>
            {all.map(({ id, mode, subject, title, players, created_at }) => (
              <Check
                key={id}
                checked={chosen?.includes(id) ?? true}
                onChange={(on) => {
                  const others = (chosen ?? all.map((it) => it.id)).filter((it) => it !== id);
                  choose(on ? [...others, id] : others);
                }}
              >
                {subjectTitle(subject, title)}{" "}
                <span class="muted">
                  {mode === "duel" ? players.map(playerName).join(" – ") : t(`site.modes.${mode}`)}{" "}
                  · {date(created_at)}
                </span>
              </Check>
            ))}
          </fieldset>
        )
      }
    </Loaded>
  );
}
