// The frame of a game in progress, in every mode: the bar that never scrolls away, and the panels.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useLanguage } from "../../../editor/languages";
import { t } from "../../../i18n";
import type { GameConnection } from "../../../net/GameConnection";
import type { PublicApi } from "../../../net/protocol";
import { IconButton } from "../../../ui/Button";
import { ConfirmButton, confirmTexts } from "../../../ui/Dialog";
import { LocaleAndThemeButtons } from "../../../ui/LocaleAndThemeButtons";
import { isNewcomer } from "../../../ui/newcomer";
import { BackToOrganiser } from "../../../ui/organisedGameNavigation";
import { useGet } from "../../../ui/requests";
import { Logo } from "../../../ui/SiteHeader";
import { isPlaying } from "../gameView";
import { GameWorkbench, type LiveGameProps } from "./GameWorkbench";
import { StatusLine } from "./StatusLine";
import "./game-screen.css";
import "./scorebar.css";
import "./draft-panel.css";

type Props = LiveGameProps & {
  scorebar: ComponentChildren;
  turn: ComponentChildren;
  /** Further buttons for the bar. */
  menu?: ComponentChildren;
  children: ComponentChildren;
};

export function GameScreen({ view, workbench, scorebar, turn, menu, children }: Props) {
  return (
    <div class="full-screen game">
      <header class="game-top" data-sticky>
        <Logo />
        {scorebar}
        <div class="header-end small">
          {!isPlaying(view) &&
            (view.organiser ? (
              <BackToOrganiser organiser={view.organiser} look="button small unbroken" />
            ) : (
              <span class="chip">{t("game.watching")}</span>
            ))}
          {menu}
          {isPlaying(view) && (
            <PlayerMenu workbench={workbench} way={view.battle ? "leave" : "resign"} />
          )}
          <LocaleAndThemeButtons />
        </div>
        {view.paused_at === null ? (
          turn
        ) : (
          <StatusLine
            online
            kind="crowd"
            urgent={false}
            texts={[t("organised.paused"), t("organised.paused_text")]}
          />
        )}
      </header>
      <main
        class={view.battle ? "panel-column game-panels many-players" : "panel-column game-panels"}
      >
        {children}
      </main>
    </div>
  );
}

export function useGameWorkbench(connection: GameConnection, game: string): GameWorkbench {
  const language = useLanguage();
  const workbench = useMemo(() => new GameWorkbench(connection, language), [connection]);
  useLayoutEffect(() => workbench.follow(), [workbench]);
  // Without the subject's items a test starts blank, and the game goes on. A reconnection retries.
  const { value: api } = useGet<PublicApi>(`/games/${game}/api`, [connection.online]);
  useEffect(() => {
    if (api) workbench.api.value = api;
  }, [workbench, api]);
  return workbench;
}

function PlayerMenu({ workbench, way }: { workbench: GameWorkbench; way: "resign" | "leave" }) {
  return (
    <>
      <ConfirmButton
        look="quiet"
        icon="flag"
        disabledReason={workbench.busy.value && t("workbench.judging")}
        {...confirmTexts(`game.${way}`)}
        onConfirm={() => workbench.sendWithoutCode({ kind: "resign" })}
      />
      <IconButton
        icon="hint"
        label={t("tips.title")}
        pressed={isNewcomer.value}
        onClick={() => {
          isNewcomer.value = !isNewcomer.value;
        }}
      />
    </>
  );
}
