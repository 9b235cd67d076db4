// Who is in a battle or melee, how to join, and the host's controls. It is also the waiting room.

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { AddBotRequest, MoveRequest, Team, TeamChangeRequest } from "../../../net/protocol";
import { Avatar } from "../../../ui/Avatar";
import { Button, IconButton } from "../../../ui/Button";
import { ConfirmDialog, confirmTexts } from "../../../ui/Dialog";
import { Checkbox } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { Waiting } from "../../../ui/Notice";
import { ErrorMessage, useAction } from "../../../ui/requests";
import { isHost, isPlaying, nameOf } from "../gameView";
import { GameLink, JoinGameForm } from "../joinControls";
import { type BattleGameView, TEAM_ROLES, TEAMS } from "./battleView";

export function WaitingRoom({ view, onJoined }: { view: BattleGameView; onJoined?: () => void }) {
  const host = isHost(view);
  const join = !isPlaying(view) && (!view.organiser || view.you !== null) && (
    <JoinGameForm view={view} modest={host} onJoined={onJoined} />
  );
  return (
    <div class="stack">
      {!host && join}
      {(host || isPlaying(view)) && !view.organiser && <GameLink game={view.id} />}
      {host && <HostControls view={view} />}
      <div class="columns teams">
        {(view.battle.teams ? TEAMS : [undefined]).map((team) => (
          <TeamMembers key={team} view={view} team={team} />
        ))}
      </div>
      {host && join}
      {!host && view.status === "waiting" && <Waiting>{t("battle.waiting")}</Waiting>}
      {isPlaying(view) && view.status === "waiting" && <LeaveButton view={view} />}
    </div>
  );
}

function LeaveButton({ view }: { view: BattleGameView }) {
  const leaving = useAction();
  const request: MoveRequest = { key: `leave after ${view.seq}`, kind: "resign" };
  const leave = () => leaving.send("POST", `/games/${view.id}/moves`, request);
  return (
    <>
      <div class="row spread">
        <p class="muted small">{!isHost(view) && t("calls.may_leave")}</p>
        <Button look="quiet" icon="flag" onClick={leave}>
          {t(isHost(view) ? "battle.only_host" : "game.leave.action")}
        </Button>
      </div>
      <ErrorMessage error={leaving.problem} />
    </>
  );
}

function TeamMembers({ view, team }: { view: BattleGameView; team: Team | undefined }) {
  const members = view.players.filter((player) => !player.left && (!team || player.team === team));
  const seating = useAction();
  const seat = (request: AddBotRequest) => seating.send("POST", `/games/${view.id}/bots`, request);
  const isOpen = view.status === "waiting";
  const other = isOpen && team ? TEAMS.find((side) => side !== team) : undefined;
  const place = (seat: number, request: TeamChangeRequest) =>
    seating.send("PUT", `/games/${view.id}/players/${seat}`, request);
  const you = view.players[view.you ?? -1];
  const title = team ? t(`battle.teams.${team}`) : t("battle.players");
  return (
    <section class="stack tight" aria-label={title} data-tone={team ? TEAM_ROLES[team] : "accent"}>
      <h2 class="row tone-text">
        <Icon name={team ? TEAM_ROLES[team] : "people"} />
        {title} <span class="muted">{members.length}</span>
      </h2>
      <ul class="row">
        {members.map(({ id, seat, bot }) => (
          <li key={seat} class="inline">
            <Avatar id={id} computer={!!bot} size={24} />
            <span class="truncated">{nameOf(view, seat)}</span>
            {seat === view.you && <span class="muted">{t("game.you")}</span>}
            {other && isHost(view) && (
              <IconButton
                icon={other === "attackers" ? "previous" : "next"}
                label={t(`battle.move.${other}`, { name: nameOf(view, seat) })}
                onClick={() => place(seat, { team: other })}
              />
            )}
          </li>
        ))}
      </ul>
      {members.length === 0 && <p class="muted small">{t("battle.nobody")}</p>}
      {team && you && !you.left && you.team === other && !isHost(view) && (
        <div class="row small">
          <Button look="quiet" icon="again" onClick={() => place(you.seat, { team })}>
            {t(`battle.switch.${team}`)}
          </Button>
        </div>
      )}
      {isHost(view) && (
        <div class="row small">
          {(["novice", "expert"] as const).map((level) => (
            <Button key={level} look="quiet" icon="plus" onClick={() => seat({ level, team })}>
              {t(`site.computer.${level}`)}
            </Button>
          ))}
        </div>
      )}
      <ErrorMessage error={seating.problem} />
    </section>
  );
}

function HostControls({ view }: { view: BattleGameView }) {
  const action = useAction();
  const [asking, ask] = useState(false);
  const call = (route: string) => action.send("POST", `/games/${view.id}/${route}`, {});
  const stop = view.status === "waiting" ? "cancel" : "end";
  return (
    <>
      <div class="row spread">
        <Checkbox
          checked={view.settings.chat}
          onChange={(on) => action.send("PUT", `/games/${view.id}/chat`, { on })}
        >
          {t("settings.chat")}
        </Checkbox>
        <div class="row" data-tone="attack">
          <Button look={stop === "end" ? "primary" : "quiet"} onClick={() => ask(true)}>
            {t(`battle.${stop}.action`)}
          </Button>
          {view.status === "waiting" && (
            <Button look="primary large" icon="play" onClick={() => call("start")}>
              {t("battle.start")}
            </Button>
          )}
        </div>
      </div>
      <ErrorMessage error={action.problem} />
      {asking && (
        <ConfirmDialog
          {...confirmTexts(`battle.${stop}`)}
          onConfirm={() => call("finish")}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}
