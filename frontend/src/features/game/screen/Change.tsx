// A mutant's diff or, while that is hidden, when it will show.

import { Diff } from "../../../editor/Code";
import { t } from "../../../i18n";
import type { GameView, MutantView } from "../../../net/protocol";
import type { Table } from "../../../net/table";
import { Countdown } from "./Clock";

type Props = { table: Table; view: GameView; mutant: MutantView };

export function Change({ table, view, mutant: { source, reveal_at } }: Props) {
  if (source) return <Diff subject={view.subject.source} mutant={source} />;
  if (reveal_at === null) return <p class="stage-veil">{t("calls.veiled")}</p>;
  return (
    <p class="stage-veil">
      <Countdown table={table} until={reveal_at} say={(time) => t("game.veiled", { time })} />
    </p>
  );
}
