// An invitation: the link to pass on, the form that takes a seat, and the button that cancels it.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import type { GameView, JoinRequest } from "../../net/protocol";
import { ensureSignedIn } from "../../net/session";
import { CopyLinkField } from "../../ui/CopyField";
import { ConfirmButton, confirmTexts } from "../../ui/Dialog";
import { RadioGroup } from "../../ui/fields";
import { GuestNameField, useGuestName } from "../../ui/GuestNameField";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, useAction } from "../../ui/requests";

export function GameLink({ game }: { game: string }) {
  return <CopyLinkField path={`/games/${game}`} label={t("invitation.link")} />;
}

/** For a duel that has not started, or that the opponent has yet to open. */
export function CancelDuelButton({ game }: { game: string }) {
  const cancelling = useAction();
  return (
    <>
      <ConfirmButton
        {...confirmTexts("calls.call_off")}
        onConfirm={() => cancelling.send("POST", `/games/${game}/cancel`)}
      />
      <ErrorMessage error={cancelling.problem} />
    </>
  );
}

/** `modest` is for a host, who has other things to do here. */
type Props = { view: GameView; modest?: boolean; onJoined?: () => void };

export function JoinGameForm({ view, modest, onJoined }: Props) {
  const name = useGuestName();
  const team = useSignal<JoinRequest["team"]>(undefined);
  const join = async () => {
    await ensureSignedIn(name.value);
    await send("POST", `/games/${view.id}/join`, { team: team.value });
    onJoined?.();
  };
  return (
    <RequestForm look="stack" onSubmit={join}>
      <GuestNameField name={name} />
      {/* After the start, whoever comes back returns to their side, having seen its secrets. */}
      {view.mode === "battle" && (view.you === null || view.status === "waiting") && (
        <RadioGroup
          label={t("battle.side")}
          value={team}
          options={[undefined, "attackers", "defenders"]}
          name={(team) => t(`battle.teams.${team ?? "any"}`)}
        />
      )}
      <SubmitButton look={modest ? "" : "primary large"} waits>
        {t(view.battle ? "battle.join" : "invitation.join")}
      </SubmitButton>
    </RequestForm>
  );
}
