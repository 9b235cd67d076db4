// The suite: the player's own tests, and those that were there from the start.

import { Code } from "../../editor/Code";
import { RemoveTest } from "../../editor/RemoveTest";
import { t } from "../../i18n";
import { IconButton } from "../../ui/Button";
import type { Solver } from "./solver";

export function Suite({ solver }: { solver: Solver }) {
  const { kind, tests, given_tests, limits } = solver.view.value;
  const report = solver.report.value;
  const failedLine = report?.verdict === "caught" ? report.failure.test_line : undefined;
  return (
    <section class="panel puzzle-suite">
      <div class="panel-head">
        <h2>{t(kind === "attack" ? "puzzles.suite.to_beat" : "puzzles.suite.title")}</h2>
        {limits.max_tests !== null && (
          <span class="chip" data-tone="neutral">
            {t("puzzles.suite.room", { used: tests.length, count: limits.max_tests })}
          </span>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too. */}
      <div class="bench-scroll stack tight" tabIndex={0}>
        {tests.toReversed().map(({ id, name, source, kills }) => (
          <div key={id} class="own-test">
            <div class="row" data-tone="defend">
              <h3 class="eyebrow toned">
                {t("puzzles.suite.own", { mutants: kills.join(", "), count: kills.length })}
              </h3>
              {kind === "defend" && (
                <RemoveTest
                  test={{ name, source }}
                  draft={solver.drafts.test.value}
                  onEdit={(text) => solver.edit("test", text)}
                  onRemove={() => solver.move({ kind: "remove", test: id })}
                >
                  {(onClick) => (
                    <IconButton
                      icon="close"
                      label={t("puzzles.suite.remove", { name })}
                      onClick={onClick}
                    />
                  )}
                </RemoveTest>
              )}
            </div>
            <Code source={source} />
          </div>
        ))}
        {given_tests && (
          <div data-tone="attack">
            {kind !== "attack" || tests.length > 0 ? (
              <h3 class="eyebrow">{t("puzzles.suite.given")}</h3>
            ) : null}
            <Code source={given_tests} failedLine={failedLine} />
          </div>
        )}
        {!given_tests && tests.length === 0 && <p class="muted small">{t("puzzles.suite.none")}</p>}
      </div>
    </section>
  );
}
