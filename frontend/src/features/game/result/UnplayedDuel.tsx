// A duel that one side never opened, and a link to go on.

import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import { EmptyState } from "../../../ui/EmptyState";
import { BackToOrganiser } from "../../../ui/organisedGameNavigation";
import { nameOf } from "../gameView";
import { RematchControls } from "./DuelResultHeader";

export function UnplayedDuel({ view }: { view: GameView }) {
  return (
    <EmptyState title={t("result.void.title")} text={`${cause(view)} ${t("result.void.text")}`}>
      {view.organiser ? (
        <>
          <BackToOrganiser organiser={view.organiser} look="button primary" />
          {view.you !== null && <p class="muted small">{t("organised.next")}</p>}
        </>
      ) : (
        <RematchControls view={view} />
      )}
    </EmptyState>
  );
}

function cause(view: GameView): string {
  const [absent, alsoAbsent] = view.players.filter(({ called }) => called);
  if (alsoAbsent) return t("result.void.neither");
  if (absent?.seat === view.you) return t("result.void.own");
  return t("result.void.other", { name: nameOf(view, absent?.seat) });
}
