// How each player's suite does against all generated mutants, and the first few that it misses.

import { Diff } from "../../../editor/Code";
import { t } from "../../../i18n";
import { percent } from "../../../i18n/format";
import type { GameReport, GameView, PostGameSuiteReport } from "../../../net/protocol";
import { Loaded, useGet } from "../../../ui/requests";
import { choiceInAddress } from "../../../ui/router";
import { Tabs } from "../../../ui/Tabs";
import { nameOf } from "../gameView";

export function SuiteReports({ view }: { view: GameView }) {
  const report = useGet<GameReport>(`/games/${view.id}/report`);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("report.title")}</h2>
        {view.subject.id && <a href={`/subjects/${view.subject.id}`}>{t("report.subject")}</a>}
      </div>
      <Loaded from={report} waiting={t("report.waiting")}>
        {({ suites, is_sample }) => (
          <>
            <SuiteTabs view={view} suites={suites} />
            {is_sample && <p class="muted small">{t("truncated.report")}</p>}
          </>
        )}
      </Loaded>
    </section>
  );
}

function SuiteTabs({ view, suites }: { view: GameView; suites: PostGameSuiteReport[] }) {
  const own = suites.findIndex(({ seat }) => seat === view.you);
  const [current, show] = choiceInAddress("suite", [...suites.keys()], Math.max(own, 0));
  const tabs = suites.map(({ seat }, id) => {
    const whose = seat === null ? "all" : seat === view.you ? "own" : "other";
    return { id, title: t(`workbench.suites.${whose}`, { name: nameOf(view, seat) }) };
  });
  const suite = suites[current];
  if (!suite) return <p class="muted">{t("report.no_tests")}</p>;
  return (
    <Tabs label={t("report.title")} tabs={tabs} current={current} onChange={show} panel="stack">
      <SuiteScore view={view} suite={suite} />
    </Tabs>
  );
}

type GameSuiteScoreProps = { view: GameView; suite: PostGameSuiteReport };

function SuiteScore({ view, suite: { tests, mutants, killed, missed } }: GameSuiteScoreProps) {
  if (mutants === 0) return <p class="muted">{t("report.no_mutants")}</p>;
  if (tests === 0) return <p class="muted">{t("report.no_tests")}</p>;
  return (
    <>
      <div class="kill-share">
        <b>{percent(killed / mutants)}</b>
        <p>{t("report.killed", { count: tests, killed, mutants })}</p>
        <div class="kill-share-bar">
          <span style={{ width: `${(100 * killed) / mutants}%` }} />
        </div>
      </div>
      {missed.length > 0 && <h3>{t("report.missed")}</h3>}
      {missed.map(({ id, line, source, miss }) => (
        <div key={id} class="stack tight">
          <p class="small">
            <b>{t("code.line", { line })}</b> · {t(`miss.suite.${miss}`)}
          </p>
          <Diff subject={view.subject.source} mutant={source} context={0} />
        </div>
      ))}
    </>
  );
}
