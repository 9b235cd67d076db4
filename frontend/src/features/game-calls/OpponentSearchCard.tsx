// Shows, away from the lobby's page, that the search for an opponent goes on or was refused.

import { t } from "../../i18n";
import { clockTime } from "../../i18n/format";
import { isLobbyOnline, lobbyState, opponentSearch, stopSearch } from "../../net/lobby";
import { Button, IconButton } from "../../ui/Button";
import { useNow } from "../../ui/browserState";
import { ErrorMessage } from "../../ui/requests";

export function OpponentSearchCard() {
  if (opponentSearch.value) return <Searching {...opponentSearch.value} />;
  if (!lobbyState.value.problem) return null;
  const dismiss = () => {
    lobbyState.value = {};
  };
  return (
    <div class="call-card call-search card row">
      <ErrorMessage error={lobbyState.value.problem} />
      <IconButton icon="close" label={t("site.close")} onClick={dismiss} />
    </div>
  );
}

function Searching({ query, since }: { query: string; since: number }) {
  const waited = clockTime(useNow(1000) - since);
  return (
    <div class="call-card call-search card row small">
      <a href={`/lobby${query}`}>
        {t(isLobbyOnline.value ? "lobby.seeking" : "turn.offline.title")}
      </a>
      <span class="muted">{waited}</span>
      <Button look="small" onClick={stopSearch}>
        {t("lobby.stop")}
      </Button>
    </div>
  );
}
