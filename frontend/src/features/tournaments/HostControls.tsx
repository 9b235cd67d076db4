// What a tournament's host can do.

import { t } from "../../i18n";
import { send } from "../../net/http";
import type { TournamentHostAction } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { CopyLinkField } from "../../ui/CopyField";
import { ConfirmButton, confirmTexts } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { PersonName } from "../../ui/PersonName";
import { LocalhostWarning } from "../../ui/QrCode";
import { ErrorMessage, useAction } from "../../ui/requests";
import { navigate } from "../../ui/router";
import type { TournamentProps } from "./TournamentPage";

function useOrders({ path, polled }: TournamentProps) {
  const action = useAction();
  const order = (order: TournamentHostAction) =>
    action.run(async () => polled.set(await send("POST", `${path}/orders`, order)));
  return { action, order };
}

export function HostControls(props: TournamentProps) {
  const { view, path } = props;
  const { action, order } = useOrders(props);
  const { stage, frozen, round } = view;
  const confirmedOrder = (kind: "end_round" | "finish" | "reveal") => (
    <ConfirmButton
      {...confirmTexts(`tournaments.${kind}`)}
      onConfirm={() => order({ order: kind })}
    />
  );
  const remove = () => action.run(() => send("DELETE", path).then(() => navigate("/tournaments")));
  // A knockout that has begun ends when it has one player left, and needs no further round.
  const isDecided = view.too_few_players && stage === "break" && view.plan.format === "knockout";
  return (
    <section class="card stack">
      <div class="row">
        {(stage === "gathering" || stage === "break") && !isDecided && (
          <Button
            look="primary"
            icon="play"
            disabledReason={view.too_few_players && t("refusal.too_few_players")}
            onClick={() => order({ order: "start" })}
          >
            {t("tournaments.start", { number: round + 1 })}
          </Button>
        )}
        {stage === "playing" && confirmedOrder("end_round")}
        {stage === "break" && confirmedOrder("finish")}
        {(frozen || stage === "playing" || stage === "break") && (
          // It stays in its place, so that the second click of a double click hits nothing else.
          <Button
            icon="eye"
            disabledReason={frozen && t("tournaments.frozen")}
            onClick={() => order({ order: "freeze" })}
          >
            {t("tournaments.freeze")}
          </Button>
        )}
        {frozen && confirmedOrder("reveal")}
        <a class="button" href={`${path}/projector`} target="_blank" rel="noopener">
          {t("tournaments.projector")}
        </a>
        <ConfirmButton {...confirmTexts("tournaments.delete")} onConfirm={remove} />
      </div>
      {frozen && <p class="muted small">{t("tournaments.host_sees")}</p>}
      <ErrorMessage error={action.problem} />
      <MissingPlayers view={view} />
      {view.takes_players && <CopyLinkField path={path} label={t("tournaments.link")} />}
      {stage === "gathering" && <LocalhostWarning />}
    </section>
  );
}

function MissingPlayers({ view: { missing, board } }: Pick<TournamentProps, "view">) {
  if (missing.length === 0) return null;
  return (
    <Notice tone="referee">
      <p>
        <b>{t("tournaments.missing", { count: missing.length })}</b>{" "}
        {missing.map((player) => board.players[player]?.name).join(", ")}
      </p>
    </Notice>
  );
}

export function PlayerRulings(props: TournamentProps) {
  const { action, order } = useOrders(props);
  const { players, rounds } = props.view.board;
  const ruling = (kind: "award" | "remove", player: string, name: string) => (
    <ConfirmButton
      look="small quiet"
      {...confirmTexts(`tournaments.${kind}`, { name })}
      onConfirm={() => order({ order: kind, player })}
    />
  );
  const hasMatch = (at: number) =>
    rounds.at(-1)?.some(({ players }) => players[1] !== null && players.includes(at));
  if (props.view.stage === "finished" || players.every(({ removed }) => removed)) return null;
  return (
    <details class="card">
      <summary>{t("tournaments.rulings")}</summary>
      <ErrorMessage error={action.problem} />
      <ul class="item-list">
        {players.map(
          ({ id: player, name, removed }, at) =>
            !removed && (
              <li key={player}>
                <span class="grow truncated">
                  <PersonName name={name} />
                </span>
                {hasMatch(at) && ruling("award", player, name)}
                {ruling("remove", player, name)}
              </li>
            ),
        )}
      </ul>
    </details>
  );
}
