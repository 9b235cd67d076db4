// Every game of a running lab, who needs help, and the instructor's controls.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { clockTime } from "../../i18n/format";
import { playerName } from "../../i18n/playerNames";
import { send } from "../../net/http";
import type { GameSummary, LabAction, LabStudent, RunningLab } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { ConfirmButton, confirmTexts, Dialog } from "../../ui/Dialog";
import { gameProgressText } from "../../ui/GameRow";
import { Icon } from "../../ui/Icon";
import { Chip, type ColourTone } from "../../ui/Notice";
import { ErrorMessage, useAction } from "../../ui/requests";
import type { LabProps } from "./LabTab";

const EXTENSION_MINUTES = 5;

type Props = LabProps & { lab: RunningLab };

export function RunningLabView({ path, monitor: { students }, polled, lab }: Props) {
  const ordering = useAction();
  const [picked, pick] = useState<LabStudent>();
  const order = (order: LabAction) => {
    pick(undefined);
    ordering.run(async () => polled.set(await send("POST", `${path}/lab/orders`, order)));
  };
  const [troubled, unseated] = [
    students.filter((student) => student.stuck || student.idle_ms),
    students.filter((student) => !student.game),
  ];
  return (
    <>
      <div class="row spread">
        <h2 aria-live="polite">
          {t(lab.paused ? "lab.paused" : "lab.running", { count: lab.games.length })}
        </h2>
        <div class="row">
          <Button
            look={lab.paused ? "primary" : ""}
            icon={lab.paused ? "play" : "pause"}
            onClick={() => order({ order: lab.paused ? "resume" : "pause" })}
          >
            {t(lab.paused ? "lab.resume" : "lab.pause")}
          </Button>
          <Button
            icon="clock"
            onClick={() => order({ order: "extend", minutes: EXTENSION_MINUTES })}
          >
            {t("lab.extend", { minutes: EXTENSION_MINUTES })}
          </Button>
          {(["rematch", "end"] as const).map((option) => (
            <ConfirmButton
              key={option}
              {...confirmTexts(`lab.${option}`)}
              onConfirm={() => order({ order: option })}
            />
          ))}
        </div>
      </div>
      <ErrorMessage error={ordering.problem} />
      <StudentGroup title={t("lab.help")} students={troubled} onPick={pick} />
      <div class="columns lab-games">
        {lab.games.map((game, at) => (
          <section
            key={game.id}
            class="card stack tight"
            aria-label={t("lab.game", { number: at + 1 })}
          >
            <div class="row spread">
              <h3>{t("lab.game", { number: at + 1 })}</h3>
              <a href={`/games/${game.id}`}>{t("games.watch")}</a>
            </div>
            <p class="muted small">
              {game.result
                ? t("lab.finished")
                : lab.paused
                  ? t("organised.paused")
                  : gameProgressText(game)}
            </p>
            <ul class="lab-players">
              {game.players.map((player) => {
                const student = students.find(
                  (student) => student.account === player.id && student.game === game.id,
                );
                return (
                  (student || player.bot) && (
                    <li key={player.id}>
                      {game.mode === "battle" && (
                        <span role="img" aria-label={t(`battle.teams.${player.team}`)}>
                          <Icon
                            name={player.team === "attackers" ? "attack" : "defend"}
                            size={16}
                          />
                        </span>
                      )}
                      {student ? (
                        <StudentButton student={student} onPick={pick} />
                      ) : (
                        playerName(player)
                      )}
                      <b class="at-end">{player.score}</b>
                    </li>
                  )
                );
              })}
            </ul>
          </section>
        ))}
      </div>
      <StudentGroup title={t("lab.unseated")} students={unseated} onPick={pick} />
      {picked && (
        <MoveStudentDialog
          student={picked}
          games={lab.games}
          order={order}
          onClose={() => pick(undefined)}
        />
      )}
    </>
  );
}

type PickStudent = (student: LabStudent) => void;

type StudentGroupProps = { title: string; students: LabStudent[]; onPick: PickStudent };

function StudentGroup({ title, students, onPick }: StudentGroupProps) {
  if (students.length === 0) return null;
  return (
    <section class="card stack tight" aria-label={title}>
      <h3>{title}</h3>
      <div class="row">
        {students.map((student) => (
          <StudentButton key={student.account} student={student} onPick={onPick} />
        ))}
      </div>
    </section>
  );
}

function StudentButton({ student, onPick }: { student: LabStudent; onPick: PickStudent }) {
  const { name, present, removed, idle_ms, stuck } = student;
  const [tone, state]: [ColourTone, ComponentChildren] = stuck
    ? ["attack", t(`lab.stuck.${stuck[1]}`, { number: stuck[0] })]
    : removed || !present
      ? ["neutral", t(removed ? "lab.removed" : "lab.absent")]
      : ["referee", idle_ms && t("lab.idle", { time: clockTime(idle_ms) })];
  return (
    <span class="lab-student">
      <button type="button" class="link" onClick={() => onPick(student)}>
        {name}
      </button>
      {state && <Chip tone={tone}>{state}</Chip>}
    </span>
  );
}

type MoveStudentDialogProps = {
  student: LabStudent;
  games: GameSummary[];
  order: (order: LabAction) => void;
  onClose: () => void;
};

function MoveStudentDialog({
  student: { account: student, name, game: own },
  games,
  order,
  onClose,
}: MoveStudentDialogProps) {
  const places = games.flatMap((game, at) => {
    const hasRoom = game.mode !== "duel" || game.players.some(({ bot }) => bot);
    const teams = game.mode === "battle" ? (["attackers", "defenders"] as const) : [undefined];
    const isOwn = (team?: string) =>
      game.id === own &&
      (!team || game.players.some((standing) => standing.id === student && standing.team === team));
    const open = teams.filter((team) => hasRoom && !game.result && !isOwn(team));
    return open.map((team) => ({ game: game.id, team, number: at + 1 }));
  });
  return (
    <Dialog title={name} wide onClose={onClose}>
      <div class="row">
        {own && (
          <a class="button" href={`/games/${own}`}>
            {t("games.watch")}
          </a>
        )}
        <Button onClick={() => order({ order: own ? "remove" : "move", student })}>
          {t(own ? "lab.remove" : "lab.seat")}
        </Button>
      </div>
      <p class="muted small">{t(games[0]?.mode === "duel" ? "lab.move.duel" : "lab.move.team")}</p>
      <div class="row">
        {places.map(({ game, team, number }) => (
          <Button
            key={`${game}${team}`}
            look="small"
            onClick={() => order({ order: "move", student, game, team })}
          >
            {t("lab.move.to", { number }) + (team ? ` · ${t(`battle.teams.${team}`)}` : "")}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
