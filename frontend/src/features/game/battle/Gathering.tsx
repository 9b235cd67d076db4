// Who is in a battle or melee, the ways in, and the host's controls. It is also the waiting room.

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { send } from "../../../net/http";
import { useAction } from "../../../net/loading";
import type { BotRequest, MoveRequest, SideRequest, Team } from "../../../net/protocol";
import { Avatar } from "../../../ui/Avatar";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Check } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { Waiting } from "../../../ui/Notice";
import { Refusal } from "../../../ui/Trouble";
import { GameLink, JoinForm } from "../joining";
import { isHost, isPlaying, nameOf } from "../reading";
import { type BattleGame, SIDES, TEAMS } from "./standing";

export function Gathering({ view, onJoined }: { view: BattleGame; onJoined?: () => void }) {
  const host = isHost(view);
  const join = !isPlaying(view) && (!view.organiser || view.you !== null) && (
    <JoinForm view={view} modest={host} onJoined={onJoined} />
  );
  return (
    <div class="stack">
      {!host && join}
      {(host || isPlaying(view)) && !view.organiser && <GameLink game={view.id} />}
      {host && <Controls view={view} />}
      <div class="columns teams">
        {(view.battle.teams ? TEAMS : [undefined]).map((team) => (
          <Members key={team} view={view} team={team} />
        ))}
      </div>
      {host && join}
      {!host && view.status === "waiting" && <Waiting>{t("battle.waiting")}</Waiting>}
      {isPlaying(view) && view.status === "waiting" && <Leave view={view} />}
    </div>
  );
}

function Leave({ view }: { view: BattleGame }) {
  const leaving = useAction();
  const request: MoveRequest = { key: `leave after ${view.seq}`, kind: "resign" };
  const leave = () => leaving.run(() => send("POST", `/games/${view.id}/moves`, request));
  return (
    <>
      <div class="row spread">
        <p class="muted small">{!isHost(view) && t("calls.may_leave")}</p>
        <Button look="quiet" icon="flag" onClick={leave}>
          {t(isHost(view) ? "battle.only_host" : "game.leave.action")}
        </Button>
      </div>
      <Refusal of={leaving.problem} />
    </>
  );
}

function Members({ view, team }: { view: BattleGame; team: Team | undefined }) {
  const members = view.players.filter((it) => !it.left && (!team || it.team === team));
  const seating = useAction();
  const seat = (request: BotRequest) =>
    seating.run(() => send("POST", `/games/${view.id}/bots`, request));
  const isOpen = view.status === "waiting";
  const other = isOpen && team ? TEAMS.find((side) => side !== team) : undefined;
  const place = (seat: number, request: SideRequest) =>
    seating.run(() => send("PUT", `/games/${view.id}/players/${seat}`, request));
  const you = view.players[view.you ?? -1];
  const title = team ? t(`battle.teams.${team}`) : t("battle.players");
  return (
    <section class="stack tight" aria-label={title} data-tone={team ? SIDES[team] : "accent"}>
      <h2 class="row toned">
        <Icon name={team ? SIDES[team] : "people"} />
        {title} <span class="muted">{members.length}</span>
      </h2>
      <ul class="row">
        {members.map(({ id, seat, bot }) => (
          <li key={seat}>
            <Avatar id={id} computer={!!bot} size={24} />
            <span class="clipped">{nameOf(view, seat)}</span>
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
      <Refusal of={seating.problem} />
    </section>
  );
}

function Controls({ view }: { view: BattleGame }) {
  const action = useAction();
  const [asking, ask] = useState(false);
  const call = (route: string) => action.run(() => send("POST", `/games/${view.id}/${route}`, {}));
  const stop = view.status === "waiting" ? "cancel" : "end";
  return (
    <>
      <div class="row spread">
        <Check
          checked={view.settings.chat}
          onChange={(on) => action.run(() => send("PUT", `/games/${view.id}/chat`, { on }))}
        >
          {t("settings.chat.label")}
        </Check>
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
      <Refusal of={action.problem} />
      {asking && (
        <Confirm
          title={t(`battle.${stop}.title`)}
          text={t(`battle.${stop}.text`)}
          action={t(`battle.${stop}.action`)}
          onConfirm={() => {
            ask(false);
            call("finish");
          }}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}
