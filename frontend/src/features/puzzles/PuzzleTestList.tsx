// The suite: the player's own tests, and those that were there from the start.

import { Code } from "../../editor/Code";
import { t } from "../../i18n";
import { IconButton } from "../../ui/Button";
import { Chip } from "../../ui/Notice";
import { Scroller } from "../../ui/scrolling";
import { RemoveTestButton } from "../../workbench/RemoveTestButton";
import type { PuzzleWorkbench } from "./PuzzleWorkbench";

export function PuzzleTestList({ workbench }: { workbench: PuzzleWorkbench }) {
  const { kind, tests, given_tests, given_tests_hidden, limits } = workbench.view.value;
  const report = workbench.report.value;
  const failedLine = report?.verdict === "caught" ? report.failure.test_line : undefined;
  return (
    <section class="panel puzzle-suite">
      <div class="inline panel-head">
        <h2>{t(kind === "attack" ? "puzzles.suite.to_beat" : "puzzles.suite.title")}</h2>
        {limits.max_tests !== null && (
          <Chip tone="neutral">
            {t("puzzles.suite.room", { used: tests.length, count: limits.max_tests })}
          </Chip>
        )}
      </div>
      <Scroller look="panel-scroll stack tight">
        {tests.toReversed().map(({ id, name, source, kills }) => (
          <div key={id} class="own-test">
            <div class="row" data-tone="defend">
              <h3 class="small-caps tone-text">
                {t("puzzles.suite.own", { mutants: kills.join(", "), count: kills.length })}
              </h3>
              {kind === "defend" && (
                <RemoveTestButton
                  test={{ name, source }}
                  workbench={workbench}
                  onRemove={() => workbench.move({ kind: "remove", test: id })}
                >
                  {(onClick) => (
                    <IconButton
                      icon="close"
                      label={t("suite.remove", { name })}
                      onClick={onClick}
                    />
                  )}
                </RemoveTestButton>
              )}
            </div>
            <Code source={source} />
          </div>
        ))}
        {given_tests && (
          <div data-tone="attack">
            {kind !== "attack" || tests.length > 0 ? (
              <h3 class="small-caps">{t("puzzles.suite.given")}</h3>
            ) : null}
            <Code source={given_tests} failedLine={failedLine} />
          </div>
        )}
        {!given_tests && tests.length === 0 && (
          <p class="muted small">
            {t(given_tests_hidden ? "puzzles.suite.hidden" : "puzzles.suite.none")}
          </p>
        )}
      </Scroller>
    </section>
  );
}
