// The lobby: coming here begins the search for an opponent of about one's own rating.

import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { clockTime } from "../../i18n/format";
import { chosenLanguage } from "../../net/languages";
import {
  isLobbyOnline,
  lobbyState,
  opponentSearch,
  startSearch,
  stopSearch,
} from "../../net/lobby";
import type { OwnAccount } from "../../net/protocol";
import { ensureSignedIn, me } from "../../net/session";
import { Avatar } from "../../ui/Avatar";
import { LinkButton } from "../../ui/Button";
import { useNow } from "../../ui/browserState";
import { GuestNameField, useGuestName } from "../../ui/GuestNameField";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { AwaitingOpponent } from "../../ui/MutantIcon";
import { useAwaitedGame } from "../../ui/organisedGameNavigation";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage } from "../../ui/requests";
import { currentUrl, useTitle } from "../../ui/router";

export default function LobbyPage() {
  useTitle(t("site.nav.lobby"));
  return (
    <main class="page narrow" data-tone={me.value ? undefined : "defend"}>
      {me.value ? <OpponentSearch player={me.value} /> : <GuestNameForm />}
    </main>
  );
}

function GuestNameForm() {
  const name = useGuestName();
  return (
    <RequestForm onSubmit={() => ensureSignedIn(name.value)}>
      <h1>{t("home.ways.lobby.title")}</h1>
      <p class="muted">{t("lobby.pitch")}</p>
      <LobbyLanguageChoice />
      <GuestNameField name={name} />
      <SubmitButton look="primary large">{t("site.play")}</SubmitButton>
    </RequestForm>
  );
}

function LobbyLanguageChoice() {
  return currentUrl.value.searchParams.has("subject") ? null : <LanguageChoice />;
}

function OpponentSearch({ player }: { player: OwnAccount }) {
  const subject = currentUrl.value.searchParams.get("subject");
  const language = chosenLanguage.value;
  // A subject brings its own language.
  const query = `?${new URLSearchParams(subject ? { subject } : { language })}`;
  useEffect(() => startSearch(query), [query]);
  useAwaitedGame(() => true, { replace: true });
  const { others, problem } = lobbyState.value;
  const online = isLobbyOnline.value;
  const now = useNow();
  const waited = clockTime(now - (opponentSearch.value?.since ?? now));
  const company = others ? t("lobby.others", { count: others }) : t("lobby.alone");
  return (
    <>
      <section class="card stack centred">
        <AwaitingOpponent>
          <Avatar id={player.id} size={72} />
        </AwaitingOpponent>
        <h1>{t("lobby.seeking")}</h1>
        <p class="muted">{t("lobby.near", { rating: player.rating, time: waited })}</p>
        <LobbyLanguageChoice />
        {problem ? (
          <ErrorMessage error={problem} />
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
            <LinkButton look="primary" icon="computer" href={`/computer${query}`}>
              {t("home.ways.computer.title")}
            </LinkButton>
            <LinkButton icon="link" href={`/new${query}`}>
              {t("home.ways.friend.title")}
            </LinkButton>
          </div>
        </section>
      )}
    </>
  );
}
