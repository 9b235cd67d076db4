// One game that waits for the player, and their answers to it.

import { t } from "../../i18n";
import { playerName } from "../../i18n/playerNames";
import { send } from "../../net/http";
import type { CallToGame, GameView } from "../../net/protocol";
import { Button, LinkButton } from "../../ui/Button";
import { ConfirmButton, confirmTexts } from "../../ui/Dialog";
import { ErrorMessage, useAction } from "../../ui/requests";
import { navigate } from "../../ui/router";

export function GameCallCard({ call }: { call: CallToGame }) {
  const answer = useAction();
  const path = `/games/${call.game}`;
  const isOffer = call.kind === "rematch_offer";
  const ask = (method: string, route: string) => answer.send(method, `${path}/${route}`);
  const acceptRematch = async () => {
    const { rematch } = await send<GameView>("POST", `${path}/rematch`);
    navigate(`/games/${rematch.game ?? call.game}`);
  };
  return (
    <div class="call-card card stack tight" data-tone="attack" role="alert">
      <b>{callTitle(call)}</b>
      {!isOffer && <p class="muted small">{callText(call)}</p>}
      <div class="row">
        {isOffer ? (
          <>
            <Button look="primary" icon="again" onClick={() => answer.run(acceptRematch)}>
              {t("result.rematch.accept")}
            </Button>
            <Button look="quiet" onClick={() => ask("DELETE", "rematch")}>
              {t("calls.decline")}
            </Button>
          </>
        ) : (
          <LinkButton look="primary" icon="play" href={path}>
            {t("calls.go")}
          </LinkButton>
        )}
        {call.kind === "game" && call.mode === "duel" && (
          <ConfirmButton
            {...confirmTexts("calls.call_off")}
            action={t("calls.decline")}
            onConfirm={() => ask("POST", "cancel")}
          />
        )}
        {call.mode !== "duel" && (
          <Button look="quiet" onClick={() => ask("POST", "open")}>
            {t("calls.later")}
          </Button>
        )}
      </div>
      <ErrorMessage error={answer.problem} />
    </div>
  );
}

export function callTitle({ kind, mode, opponent }: CallToGame): string {
  const name = opponent ? playerName(opponent) : "";
  if (kind === "rematch_offer") return t("result.rematch.wanted", { name });
  return t(`calls.title.${kind === "game" ? mode : kind}`);
}

function callText({ opponent }: CallToGame): string {
  return opponent ? t("calls.duel", { name: playerName(opponent) }) : t("calls.battle");
}
