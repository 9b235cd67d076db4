// One call: which game wants the player, and their answers to it.

import { t } from "../../i18n";
import { playerName } from "../../i18n/names";
import { send } from "../../net/http";
import { useAction } from "../../net/loading";
import type { GameCall, GameView } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { Icon } from "../../ui/Icon";
import { navigate } from "../../ui/router";
import { Refusal } from "../../ui/Trouble";

export function CallCard({ call }: { call: GameCall }) {
  const answer = useAction();
  const path = `/games/${call.game}`;
  const isOffer = call.kind === "rematch_offer";
  const ask = (method: string, route: string) => answer.run(() => send(method, `${path}/${route}`));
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
          <a class="button primary" href={path}>
            <Icon name="play" />
            {t("calls.go")}
          </a>
        )}
        {call.kind === "game" && call.mode === "duel" && (
          <Danger
            action={t("calls.decline")}
            title={t("calls.call_off.title")}
            text={t("calls.call_off.text")}
            onConfirm={() => ask("POST", "cancel")}
          />
        )}
        {call.mode !== "duel" && (
          <Button look="quiet" onClick={() => ask("POST", "open")}>
            {t("calls.later")}
          </Button>
        )}
      </div>
      <Refusal of={answer.problem} />
    </div>
  );
}

export function callTitle({ kind, mode, opponent }: GameCall): string {
  const name = opponent ? playerName(opponent) : "";
  if (kind === "rematch_offer") return t("result.rematch.wanted", { name });
  return t(`calls.title.${kind === "game" ? mode : kind}`);
}

function callText({ opponent }: GameCall): string {
  return opponent ? t("calls.duel", { name: playerName(opponent) }) : t("calls.battle");
}
