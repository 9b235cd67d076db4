// What a tournament's host can do.

import { t } from "../../i18n";
import { send } from "../../net/http";
import { useAction } from "../../net/loading";
import type { TournamentOrder } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { LinkField } from "../../ui/LinkField";
import { Notice } from "../../ui/Notice";
import { PersonName } from "../../ui/PersonName";
import { LocalWarning } from "../../ui/QrCode";
import { navigate } from "../../ui/router";
import { Refusal } from "../../ui/Trouble";
import type { TournamentProps } from "./TournamentPage";

function useOrders({ path, polled }: TournamentProps) {
  const action = useAction();
  const order = (order: TournamentOrder) =>
    action.run(async () => polled.set(await send("POST", `${path}/orders`, order)));
  const grave = (
    word: "end_round" | "finish" | "reveal" | "delete" | "award" | "remove",
    onConfirm: () => void,
    name = "",
  ) => (
    <Danger
      look={name ? "small quiet" : ""}
      action={t(`tournaments.${word}.action`)}
      title={t(`tournaments.${word}.title`, { name })}
      text={t(`tournaments.${word}.text`)}
      onConfirm={onConfirm}
    />
  );
  return { action, order, grave };
}

export function Controls(props: TournamentProps) {
  const { view, path } = props;
  const { action, order, grave } = useOrders(props);
  const { stage, frozen, round } = view;
  // A knockout that has begun ends when it has one player left, and needs no further round.
  const isDecided = view.too_few_players && stage === "break" && view.plan.format === "knockout";
  return (
    <section class="card stack">
      <div class="row">
        {(stage === "gathering" || stage === "break") && !isDecided && (
          <Button
            look="primary"
            icon="play"
            barred={view.too_few_players && t("refusal.too_few_players")}
            onClick={() => order({ order: "start" })}
          >
            {t("tournaments.start", { number: round + 1 })}
          </Button>
        )}
        {stage === "playing" && grave("end_round", () => order({ order: "end_round" }))}
        {stage === "break" && grave("finish", () => order({ order: "finish" }))}
        {(frozen || stage === "playing" || stage === "break") && (
          // It stays in its place, so that the second click of a double click hits nothing else.
          <Button
            icon="eye"
            barred={frozen && t("tournaments.frozen")}
            onClick={() => order({ order: "freeze" })}
          >
            {t("tournaments.freeze")}
          </Button>
        )}
        {frozen && grave("reveal", () => order({ order: "reveal" }))}
        <a class="button" href={`${path}/projector`} target="_blank" rel="noopener">
          {t("tournaments.projector")}
        </a>
        {grave("delete", () =>
          action.run(() => send("DELETE", path).then(() => navigate("/tournaments"))),
        )}
      </div>
      {frozen && <p class="muted small">{t("tournaments.host_sees")}</p>}
      <Refusal of={action.problem} />
      <Missing view={view} />
      {view.takes_players && <LinkField path={path} label={t("tournaments.link")} />}
      {stage === "gathering" && <LocalWarning />}
    </section>
  );
}

function Missing({ view: { missing, board } }: Pick<TournamentProps, "view">) {
  if (missing.length === 0) return null;
  return (
    <Notice tone="referee" icon="alert">
      <p>
        <b>{t("tournaments.missing", { count: missing.length })}</b>{" "}
        {missing.map((player) => board.players[player]?.name).join(", ")}
      </p>
    </Notice>
  );
}

export function Rulings(props: TournamentProps) {
  const { action, order, grave } = useOrders(props);
  const { players, rounds } = props.view.board;
  const hasMatch = (at: number) =>
    rounds.at(-1)?.some(({ players }) => players[1] !== null && players.includes(at));
  if (props.view.stage === "finished" || players.every(({ removed }) => removed)) return null;
  return (
    <details class="card">
      <summary>{t("tournaments.rulings")}</summary>
      <Refusal of={action.problem} />
      <ul class="listing">
        {players.map(
          ({ id: player, name, removed }, at) =>
            !removed && (
              <li key={player}>
                <span class="grow clipped">
                  <PersonName name={name} />
                </span>
                {hasMatch(at) && grave("award", () => order({ order: "award", player }), name)}
                {grave("remove", () => order({ order: "remove", player }), name)}
              </li>
            ),
        )}
      </ul>
    </details>
  );
}
