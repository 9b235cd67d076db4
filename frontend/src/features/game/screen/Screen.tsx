// The frame of a game in progress, in every mode: the bar that never scrolls away, and the table.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { get } from "../../../net/http";
import { useLoaded } from "../../../net/loading";
import type { Api, GameView } from "../../../net/protocol";
import type { Table } from "../../../net/table";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Logo } from "../../../ui/Header";
import { newcomer } from "../../../ui/newcomer";
import { Preferences } from "../../../ui/Preferences";
import { Back } from "../../../ui/seat";
import { isPlaying } from "../reading";
import { Desk } from "./desk";
import { TurnLine } from "./TurnLine";
import "./screen.css";
import "./scorebar.css";
import "./bench.css";

type Props = {
  view: GameView;
  desk: Desk;
  scorebar: ComponentChildren;
  turn: ComponentChildren;
  /** Further buttons for the bar. */
  menu?: ComponentChildren;
  children: ComponentChildren;
};

export function Screen({ view, desk, scorebar, turn, menu, children }: Props) {
  return (
    <div class="game">
      <header class="game-top" data-sticky>
        <Logo />
        {scorebar}
        <div class="header-end">
          {!isPlaying(view) &&
            (view.organiser ? (
              <Back organiser={view.organiser} look="button small unbroken" />
            ) : (
              <span class="chip">{t("game.watching")}</span>
            ))}
          {menu}
          {isPlaying(view) && <PlayerMenu desk={desk} way={view.battle ? "leave" : "resign"} />}
          <Preferences />
        </div>
        {view.paused_at === null ? (
          turn
        ) : (
          <TurnLine
            online
            kind="crowd"
            urgent={false}
            says={[t("organised.paused"), t("organised.paused_text")]}
          />
        )}
      </header>
      <main class={view.battle ? "game-table crowded" : "game-table"}>{children}</main>
    </div>
  );
}

export function useDesk(table: Table, game: string): Desk {
  const desk = useMemo(() => new Desk(table), [table]);
  useLayoutEffect(() => desk.follow(), [desk]);
  // Without the subject's items a test starts blank, and the game goes on. A reconnection retries.
  const { value: api } = useLoaded(() => get<Api>(`/games/${game}/api`), [table.online]);
  useEffect(() => {
    if (api) desk.api.value = api;
  }, [desk, api]);
  return desk;
}

function PlayerMenu({ desk, way }: { desk: Desk; way: "resign" | "leave" }) {
  const [asking, ask] = useState(false);
  const resign = () => {
    ask(false);
    desk.declare({ kind: "resign" });
  };
  return (
    <>
      <Button
        look="quiet"
        icon="flag"
        barred={desk.busy.value && t("bench.judging")}
        onClick={() => ask(true)}
      >
        {t(`game.${way}.action`)}
      </Button>
      <IconButton
        icon="hint"
        label={t("coach.title")}
        pressed={newcomer.value}
        onClick={() => {
          newcomer.value = !newcomer.value;
        }}
      />
      {asking && (
        <Confirm
          title={t(`game.${way}.title`)}
          text={t(`game.${way}.text`)}
          action={t(`game.${way}.action`)}
          onConfirm={resign}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}
