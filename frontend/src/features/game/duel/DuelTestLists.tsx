// Both players' suites, as far as the viewer may see them.

import { Code } from "../../../editor/Code";
import { t } from "../../../i18n";
import type { GameView, PlayerView } from "../../../net/protocol";
import { Scroller } from "../../../ui/scrolling";
import { isInSuite, nameOf, playersViewerFirst } from "../gameView";

export function DuelTestLists({ view }: { view: GameView }) {
  return (
    <Scroller look="panel-scroll stack small">
      {playersViewerFirst(view).map((player) => (
        <PlayerTests key={player.seat} view={view} player={player} />
      ))}
    </Scroller>
  );
}

type PlayerTestsProps = { view: GameView; player: PlayerView };

function PlayerTests({ view, player: { seat, suite_size } }: PlayerTestsProps) {
  const shown = view.tests.filter((test) => test.author === seat && test.source && isInSuite(test));
  return (
    <div class="stack tight">
      <h2 class="small-caps">
        {seat === view.you
          ? t("workbench.suites.own")
          : t("workbench.suites.other", { name: nameOf(view, seat) })}
      </h2>
      {shown.map(({ id, source }) => (
        <Code key={id} source={source ?? ""} />
      ))}
      {suite_size === 0 && <p class="muted">{t("workbench.suites.none")}</p>}
      {suite_size > shown.length && (
        <p class="muted">{t("workbench.suites.hidden", { count: suite_size - shown.length })}</p>
      )}
    </div>
  );
}
