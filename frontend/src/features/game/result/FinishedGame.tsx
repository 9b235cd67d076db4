// A finished game: who won, what it earned the viewer, and the replay.

import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import type { GameView, PlayerProfile, PublicLogEntry } from "../../../net/protocol";
import { AchievementList } from "../../../ui/AchievementList";
import { forgetStored } from "../../../ui/browserStorage";
import { EmptyState } from "../../../ui/EmptyState";
import { isNewcomer } from "../../../ui/newcomer";
import { Card } from "../../../ui/pageFrames";
import { SuiteReduction } from "../../../ui/reduction/SuiteReduction";
import { useGet } from "../../../ui/requests";
import { useTitle } from "../../../ui/router";
import { BattleReplay } from "../battle/BattleReplay";
import { isBattle } from "../battle/battleView";
import { BattleResultHeader } from "./BattleResultHeader";
import { DuelReplay } from "./DuelReplay";
import { DuelResultHeader } from "./DuelResultHeader";
import { resultTitle } from "./ResultHeader";
import { SuiteReports } from "./SuiteReports";
import { UnplayedDuel } from "./UnplayedDuel";
import "./result.css";

/** `live` is whether the viewer saw the game end. */
type Props = { view: GameView; notices: PublicLogEntry[]; live: boolean };

export function FinishedGame({ view, notices, live }: Props) {
  const reason = view.result?.reason;
  useTitle(resultTitle(view));
  useEffect(() => {
    forgetStored(view.id);
    if (view.you !== null && reason === "played") isNewcomer.value = false;
    scrollTo(0, 0);
  }, []);
  if (reason === "cancelled") {
    return <EmptyState title={resultTitle(view)} text={t("result.cancelled.text")} />;
  }
  if (reason === "void") return <UnplayedDuel view={view} />;
  const player = view.players[view.you ?? -1];
  return (
    <>
      {isBattle(view) ? <BattleResultHeader view={view} /> : <DuelResultHeader view={view} />}
      {player && <NewAchievements game={view.id} player={player.id} />}
      {isBattle(view) ? (
        <BattleReplay view={view} notices={notices} />
      ) : (
        <DuelReplay view={view} live={live} />
      )}
      <SuiteReports view={view} />
      <SuiteReduction path={`/games/${view.id}`} />
    </>
  );
}

function NewAchievements({ game, player }: { game: string; player: string }) {
  const profile = useGet<PlayerProfile>(`/players/${player}`);
  const badges = profile.value?.achievements.filter((badge) => badge.game === game) ?? [];
  if (badges.length === 0) return null;
  return (
    <Card title={t("result.unlocked", { count: badges.length })}>
      <AchievementList badges={badges} />
    </Card>
  );
}
