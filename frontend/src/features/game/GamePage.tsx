// A game's address: its invitation at first, then the play, and at last its result.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { GameView } from "../../net/protocol";
import { me } from "../../net/session";
import { loadSubjects } from "../../net/subjects";
import { Table } from "../../net/table";
import { Header } from "../../ui/Header";
import { Notice, Waiting } from "../../ui/Notice";
import { useAwaitedGame } from "../../ui/seat";
import { Loaded } from "../../ui/Trouble";
import { Battle } from "./battle/Battle";
import { isBattle } from "./battle/standing";
import { Duel } from "./duel/Duel";
import { Invitation } from "./Invitation";
import { Result } from "./result/Result";

export function GamePage({ id }: { id: string }) {
  // A browser is never told why a socket was refused, so a plain request asks first.
  const path = `/games/${id}${document.hidden ? "?peek=true" : ""}`;
  const found = useLoaded(() => Promise.all([get<GameView>(path), loadSubjects()]), []);
  const table = useTable(found.value && id);
  const view = table?.view.value;
  const own = view?.players.find(({ seat }) => seat === view.you);
  const awaitsNext = !!own && !!view?.organiser && (view.status === "finished" || own.left);
  useAwaitedGame(({ organiser }) => awaitsNext && organiser === view?.organiser);
  const isFinished = view?.status === "finished";
  useEffect(() => {
    // The result says all there is to say of a move that was played.
    if (!isFinished) return undefined;
    return table?.outbox.onAnswer(
      () => {},
      (_, answer) => "result" in answer,
    );
  }, [table, isFinished]);
  if (table && view?.status === "playing") {
    return isBattle(view) ? (
      <Battle table={table} view={view} />
    ) : (
      <Duel table={table} view={view} />
    );
  }
  const live = found.value?.[0].status !== "finished";
  return (
    <>
      <Header />
      <main class="page">
        {table?.online === false && (
          <Notice tone="neutral" icon="alert" alert>
            {t("turn.offline.title")}
          </Notice>
        )}
        <Loaded from={found} whole>
          {() => {
            if (!table || !view) return <Waiting>{t("site.loading")}</Waiting>;
            if (view.status === "waiting") return <Invitation view={view} />;
            return <Result view={view} notices={table.notices.value} live={live} />;
          }}
        </Loaded>
      </main>
    </>
  );
}

/** A socket knows who opened it, so a visitor who becomes a guest needs a new one. */
function useTable(game: string | undefined): Table | undefined {
  const [table, setTable] = useState<Table>();
  useEffect(() => {
    const next = game ? new Table(game) : undefined;
    // The old table stays on screen until the new one has something to show.
    const stop = next?.view.subscribe((view) => view && setTable(next));
    return () => {
      stop?.();
      next?.close();
    };
  }, [game, me.value?.id]);
  return table;
}
