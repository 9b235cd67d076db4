// Shows, away from the lobby's page, that the search for an opponent goes on or was refused.

import { t } from "../../i18n";
import { minutes } from "../../i18n/format";
import { isLobbyOnline, lobby, search, stopSearch } from "../../net/lobby";
import { Button, IconButton } from "../../ui/Button";
import { Refusal } from "../../ui/Trouble";
import { useNow } from "../../ui/time";

export function SearchCard() {
  if (search.value) return <Searching {...search.value} />;
  if (!lobby.value.problem) return null;
  const dismiss = () => {
    lobby.value = {};
  };
  return (
    <div class="call-card call-search card row">
      <Refusal of={lobby.value.problem} />
      <IconButton icon="close" label={t("site.close")} onClick={dismiss} />
    </div>
  );
}

function Searching({ query, since }: { query: string; since: number }) {
  const waited = minutes(useNow(1000) - since);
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
