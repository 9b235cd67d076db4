// A game's address: its invitation at first, then the play, and at last its result.

import { useEffect, useState } from "preact/hooks";
import { loadLanguage, WithLanguage } from "../../editor/languages";
import { t } from "../../i18n";
import { GameConnection } from "../../net/GameConnection";
import { get } from "../../net/http";
import type { GameView } from "../../net/protocol";
import { me } from "../../net/session";
import { loadSubjects } from "../../net/shippedSubjects";
import { Notice, Waiting } from "../../ui/Notice";
import { useAwaitedGame } from "../../ui/organisedGameNavigation";
import { useWordsOf } from "../../ui/pageLanguage";
import { Loaded, useLoaded } from "../../ui/requests";
import { SiteHeader } from "../../ui/SiteHeader";
import { BattleScreen } from "./battle/BattleScreen";
import { isBattle } from "./battle/battleView";
import { DuelScreen } from "./duel/DuelScreen";
import { GameInvitation } from "./GameInvitation";
import { FinishedGame } from "./result/FinishedGame";

export default function GamePage({ id }: { id: string }) {
  // A browser is never told why a socket was refused, so a plain request asks first.
  const path = `/games/${id}${document.hidden ? "?peek=true" : ""}`;
  const found = useLoaded(async () => {
    const [first] = await Promise.all([get<GameView>(path), loadSubjects()]);
    // It arrives while the socket opens. Its failure is shown where the code would be.
    loadLanguage(first.subject.language).catch(() => {});
    return first;
  }, []);
  useWordsOf(found.value?.subject.language);
  const connection = useGameConnection(found.value && id);
  const view = connection?.view.value;
  const own = view?.players.find(({ seat }) => seat === view.you);
  const awaitsNext = !!own && !!view?.organiser && (view.status === "finished" || own.left);
  useAwaitedGame(({ organiser }) => awaitsNext && organiser === view?.organiser);
  const isFinished = view?.status === "finished";
  useEffect(() => {
    // The result says all there is to say of a move that was played.
    if (!isFinished) return undefined;
    return connection?.outbox.onAnswer(
      () => {},
      (_, answer) => "result" in answer,
    );
  }, [connection, isFinished]);
  if (connection && view?.status === "playing") {
    return (
      <WithLanguage language={view.subject.language}>
        {isBattle(view) ? (
          <BattleScreen connection={connection} view={view} />
        ) : (
          <DuelScreen connection={connection} view={view} />
        )}
      </WithLanguage>
    );
  }
  const live = found.value?.status !== "finished";
  return (
    <>
      <SiteHeader />
      <main class="page">
        {connection?.online === false && (
          <Notice tone="neutral" icon="alert" alert>
            {t("turn.offline.title")}
          </Notice>
        )}
        <Loaded from={found} fillsPage>
          {() => {
            if (!connection || !view) return <Waiting />;
            return (
              <WithLanguage language={view.subject.language}>
                {view.status === "waiting" ? (
                  <GameInvitation view={view} />
                ) : (
                  <FinishedGame view={view} notices={connection.events.value} live={live} />
                )}
              </WithLanguage>
            );
          }}
        </Loaded>
      </main>
    </>
  );
}

/** A socket knows who opened it, so a visitor who becomes a guest needs a new one. */
function useGameConnection(game: string | undefined): GameConnection | undefined {
  const [connection, setConnection] = useState<GameConnection>();
  useEffect(() => {
    const next = game ? new GameConnection(game) : undefined;
    // The old connection's view stays on screen until the new one has something to show.
    const stop = next?.view.subscribe((view) => view && setConnection(next));
    return () => {
      stop?.();
      next?.close();
    };
  }, [game, me.value?.id]);
  return connection;
}
