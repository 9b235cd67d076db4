// An invitation: the link to pass on, the form that takes a seat, and the way to call it off.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { useAction } from "../../net/loading";
import type { GameView, JoinRequest } from "../../net/protocol";
import { enter } from "../../net/session";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { Choice } from "../../ui/fields";
import { LinkField } from "../../ui/LinkField";
import { NameField, useGuestName } from "../../ui/NameField";
import { Refusal } from "../../ui/Trouble";

export function GameLink({ game }: { game: string }) {
  return <LinkField path={`/games/${game}`} label={t("invitation.link")} />;
}

/** For a duel that has not started, or that the opponent has yet to open. */
export function CallOff({ game }: { game: string }) {
  const cancelling = useAction();
  return (
    <>
      <Danger
        action={t("calls.call_off.action")}
        title={t("calls.call_off.title")}
        text={t("calls.call_off.text")}
        onConfirm={() => cancelling.run(() => send("POST", `/games/${game}/cancel`))}
      />
      <Refusal of={cancelling.problem} />
    </>
  );
}

/** `modest` is for a host, who has other things to do here. */
type Props = { view: GameView; modest?: boolean; onJoined?: () => void };

export function JoinForm({ view, modest, onJoined }: Props) {
  const name = useGuestName();
  const team = useSignal<JoinRequest["team"]>(undefined);
  const joining = useAction();
  const join = async () => {
    await enter(name.value);
    await send("POST", `/games/${view.id}/join`, { team: team.value });
    onJoined?.();
  };
  return (
    <form class="stack" onSubmit={joining.submit(join)}>
      <NameField name={name} />
      {/* After the start, whoever comes back returns to their side, having seen its secrets. */}
      {view.mode === "battle" && (view.you === null || view.status === "waiting") && (
        <Choice
          label={t("battle.side")}
          value={team}
          options={[undefined, "attackers", "defenders"]}
          name={(team) => t(`battle.teams.${team ?? "any"}`)}
        />
      )}
      <Refusal of={joining.problem} />
      <Button look={modest ? "" : "primary large"} barred={joining.busy && t("site.loading")}>
        {t(view.battle ? "battle.join" : "invitation.join")}
      </Button>
    </form>
  );
}
