// A duel that one side never opened, and the way on from it.

import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import { Empty } from "../../../ui/Empty";
import { Back } from "../../../ui/seat";
import { nameOf } from "../reading";
import { Again } from "./DuelPodium";

export function VoidDuel({ view }: { view: GameView }) {
  return (
    <Empty title={t("result.void.title")} text={`${cause(view)} ${t("result.void.text")}`}>
      {view.organiser ? (
        <>
          <Back organiser={view.organiser} look="button primary" />
          {view.you !== null && <p class="muted small">{t("organised.next")}</p>}
        </>
      ) : (
        <Again view={view} />
      )}
    </Empty>
  );
}

function cause(view: GameView): string {
  const [absent, alsoAbsent] = view.players.filter(({ called }) => called);
  if (alsoAbsent) return t("result.void.neither");
  if (absent?.seat === view.you) return t("result.void.own");
  return t("result.void.other", { name: nameOf(view, absent?.seat) });
}
