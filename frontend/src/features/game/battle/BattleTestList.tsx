// The tests of a battle or melee that the viewer may see, newest first.

import { useState } from "preact/hooks";
import { Code } from "../../../editor/Code";
import { t } from "../../../i18n";
import type { GameView, TestView } from "../../../net/protocol";
import { Scroller } from "../../../ui/scrolling";
import { isInSuite, nameOf } from "../gameView";

export function BattleTestList({ view }: { view: GameView }) {
  const all = view.tests.filter(isInSuite);
  const shown = all.filter(({ source }) => source).reverse();
  const kills = Map.groupBy(view.mutants, ({ killed_by }) => killed_by);
  return (
    <Scroller look="panel-scroll stack tight small">
      {shown.map((test) => (
        <TestListItem
          key={test.id}
          test={test}
          author={nameOf(view, test.author)}
          kills={kills.get(test.id)?.length ?? 0}
        />
      ))}
      {all.length === 0 && <p class="muted">{t("workbench.suites.none")}</p>}
      {all.length > shown.length && (
        <p class="muted">{t("workbench.suites.hidden", { count: all.length - shown.length })}</p>
      )}
    </Scroller>
  );
}

function TestListItem({ test, author, kills }: { test: TestView; author: string; kills: number }) {
  const [open, setOpen] = useState(false);
  return (
    <details
      class="test-result"
      data-tone="defend"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <code>{test.name}</code> <span class="muted">{author}</span>{" "}
        {kills > 0 && <span class="chip">{t("battle.kills", { count: kills })}</span>}
      </summary>
      {open && <Code source={test.source ?? ""} />}
    </details>
  );
}
