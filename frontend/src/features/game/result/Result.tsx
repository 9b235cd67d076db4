// A finished game: who won, what it earned the viewer, and the replay.

import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { get } from "../../../net/http";
import { useLoaded } from "../../../net/loading";
import type { GameView, Notice, Profile } from "../../../net/protocol";
import { Badges } from "../../../ui/Badges";
import { Empty } from "../../../ui/Empty";
import { newcomer } from "../../../ui/newcomer";
import { Reduction } from "../../../ui/reduction/Reduction";
import { useTitle } from "../../../ui/router";
import { forget } from "../../../ui/stored";
import { Replay } from "../battle/Replay";
import { isBattle } from "../battle/standing";
import { BattlePodium } from "./BattlePodium";
import { DuelPodium } from "./DuelPodium";
import { announce } from "./Podium";
import { Rounds } from "./Rounds";
import { SuiteReports } from "./SuiteReports";
import { VoidDuel } from "./VoidDuel";
import "./result.css";

/** `live` is whether the viewer saw the game end. */
type Props = { view: GameView; notices: Notice[]; live: boolean };

export function Result({ view, notices, live }: Props) {
  const reason = view.result?.reason;
  useTitle(announce(view));
  useEffect(() => {
    forget(view.id);
    if (view.you !== null && reason === "played") newcomer.value = false;
    scrollTo(0, 0);
  }, []);
  if (reason === "cancelled") {
    return <Empty title={announce(view)} text={t("result.cancelled.text")} />;
  }
  if (reason === "void") return <VoidDuel view={view} />;
  const player = view.players[view.you ?? -1];
  return (
    <>
      {isBattle(view) ? <BattlePodium view={view} /> : <DuelPodium view={view} />}
      {player && <Unlocked game={view.id} player={player.id} />}
      {isBattle(view) ? (
        <Replay view={view} notices={notices} />
      ) : (
        <Rounds view={view} live={live} />
      )}
      <SuiteReports view={view} />
      <Reduction of={`/games/${view.id}`} />
    </>
  );
}

function Unlocked({ game, player }: { game: string; player: string }) {
  const profile = useLoaded(() => get<Profile>(`/players/${player}`), []);
  const badges = profile.value?.achievements.filter((badge) => badge.game === game) ?? [];
  if (badges.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t("result.unlocked", { count: badges.length })}</h2>
      <Badges badges={badges} />
    </section>
  );
}
