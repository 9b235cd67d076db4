// The lobby: coming here begins the search for an opponent of about one's own rating.

import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { minutes } from "../../i18n/format";
import { useAction } from "../../net/loading";
import { isLobbyOnline, lobby, search, startSearch, stopSearch } from "../../net/lobby";
import type { Me } from "../../net/protocol";
import { enter, me } from "../../net/session";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Creature } from "../../ui/Creature";
import { Icon } from "../../ui/Icon";
import { NameField, useGuestName } from "../../ui/NameField";
import { address, useTitle } from "../../ui/router";
import { useAwaitedGame } from "../../ui/seat";
import { Refusal } from "../../ui/Trouble";
import { useNow } from "../../ui/time";

export function LobbyPage() {
  useTitle(t("site.nav.lobby"));
  return <main class="page narrow">{me.value ? <Seeking player={me.value} /> : <Door />}</main>;
}

function Door() {
  const name = useGuestName();
  const entering = useAction();
  return (
    <form class="card stack" data-tone="defend" onSubmit={entering.submit(() => enter(name.value))}>
      <h1>{t("home.ways.lobby.title")}</h1>
      <p class="muted">{t("lobby.pitch")}</p>
      <NameField name={name} />
      <Refusal of={entering.problem} />
      <Button look="primary large">{t("site.play")}</Button>
    </form>
  );
}

function Seeking({ player }: { player: Me }) {
  const subject = address.value.searchParams.get("subject");
  const query = subject ? `?${new URLSearchParams({ subject })}` : "";
  useEffect(() => startSearch(query), [query]);
  useAwaitedGame(() => true, { replace: true });
  const { others, problem } = lobby.value;
  const online = isLobbyOnline.value;
  const now = useNow();
  const waited = minutes(now - (search.value?.since ?? now));
  const company = others ? t("lobby.others", { count: others }) : t("lobby.alone");
  return (
    <>
      <section class="card stack centred">
        <div class="versus">
          <Avatar id={player.id} size={72} />
          <Creature size={40} bobbing />
          <span class="versus-seat" aria-hidden="true" />
        </div>
        <h1>{t("lobby.seeking")}</h1>
        <p class="muted">{t("lobby.near", { rating: player.rating, time: waited })}</p>
        {problem ? (
          <Refusal of={problem} />
        ) : (
          <p role="status">{online ? company : t("turn.offline.title")}</p>
        )}
        <a class="button quiet" href="/" onClick={stopSearch}>
          {t("site.cancel")}
        </a>
      </section>
      {!others && (
        <section class="stack tight centred" data-tone="attack">
          <h2>{t("lobby.instead")}</h2>
          <p class="muted small">{t("lobby.goes_on")}</p>
          <div class="row">
            <a class="button primary" href={`/computer${query}`}>
              <Icon name="computer" />
              {t("home.ways.computer.title")}
            </a>
            <a class="button" href={`/new${query}`}>
              <Icon name="link" />
              {t("home.ways.friend.title")}
            </a>
          </div>
        </section>
      )}
    </>
  );
}
