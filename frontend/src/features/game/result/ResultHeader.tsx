// The head of a finished game: two sides, with who won between them.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { API_ROOT } from "../../../net/http";
import type { GameView } from "../../../net/protocol";
import { me } from "../../../net/session";
import { subjectTitle } from "../../../net/shippedSubjects";
import { Icon } from "../../../ui/Icon";
import { BackToOrganiser } from "../../../ui/organisedGameNavigation";
import { nameOf } from "../gameView";

type Props = Record<"near" | "far" | "children", ComponentChildren> & {
  view: GameView;
  above?: ComponentChildren;
};

export function ResultHeader({ view, near, far, above, children }: Props) {
  const loser = view.players.find(({ seat }) => seat !== view.result?.winner)?.seat;
  return (
    <section
      class={near ? "card result-header" : "card result-header without-sides"}
      data-tone={hasWon(view) ? "referee" : "accent"}
    >
      {near}
      <div class="result-middle stack tight centred">
        {above}
        <h1>{resultTitle(view)}</h1>
        <p class="muted small">
          {subjectTitle(view.subject.id, view.subject.title)}
          {view.result?.reason === "stopped" && ` · ${t("organised.stopped")}`}
          {view.result?.reason === "resigned" &&
            ` · ${t("feed.resigned", { name: nameOf(view, loser) })}`}
        </p>
        {children}
        {view.organiser && <BackToOrganiser organiser={view.organiser} look="button primary" />}
        {view.organiser && view.you !== null && <p class="muted small">{t("organised.next")}</p>}
        <p class="row centred result-actions small">
          <a href={`${API_ROOT}/games/${view.id}/project.zip`} download>
            {t("result.download")}
          </a>
          {view.you !== null && me.value?.guest && <a href="/account">{t("result.keep")}</a>}
        </p>
      </div>
      {far}
    </section>
  );
}

export function resultTitle(view: GameView): string {
  const { reason, winner = null, team } = view.result ?? {};
  if (reason === "cancelled") return t("result.cancelled.title");
  if (reason === "void") return t("result.void.title");
  if (team) return t(`result.team.${hasWon(view) ? "own" : team}`);
  if (winner === null) return t("result.draw");
  return hasWon(view) ? t("result.won") : t("result.winner", { name: nameOf(view, winner) });
}

function hasWon({ result, players, you }: GameView): boolean {
  return you !== null && (result?.winner === you || result?.team === players[you]?.team);
}

type FinalScoreProps = {
  name: string;
  /** The address of their profile. */
  link?: string | false;
  face: ComponentChildren;
  score: number;
  won: boolean;
  children: ComponentChildren;
};

export function FinalScore({ name, link, face, score, won, children }: FinalScoreProps) {
  return (
    <div class={won ? "inline final-score winner" : "inline final-score"}>
      <div class="final-score-face">
        {face}
        {won && <Icon name="trophy" size={28} />}
      </div>
      <div class="final-score-name">
        <b>{link ? <a href={link}>{name}</a> : name}</b>
        {children}
      </div>
      <output aria-label={t("game.points", { name })}>{score}</output>
    </div>
  );
}
