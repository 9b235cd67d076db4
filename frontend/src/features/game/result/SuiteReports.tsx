// How each player's suite does against all generated mutants, and the first few that it misses.

import { Diff } from "../../../editor/Code";
import { t } from "../../../i18n";
import { percent } from "../../../i18n/format";
import { get } from "../../../net/http";
import { useLoaded } from "../../../net/loading";
import type { GameReport, GameView, SuiteReport } from "../../../net/protocol";
import { choiceInAddress } from "../../../ui/router";
import { Tabs } from "../../../ui/Tabs";
import { Loaded } from "../../../ui/Trouble";
import { nameOf } from "../reading";

export function SuiteReports({ view }: { view: GameView }) {
  const report = useLoaded(() => get<GameReport>(`/games/${view.id}/report`), []);
  return (
    <section class="card stack suite-report">
      <div class="row spread">
        <h2>{t("report.title")}</h2>
        {view.subject.id && <a href={`/subjects/${view.subject.id}`}>{t("report.subject")}</a>}
      </div>
      <Loaded from={report} waiting={t("report.waiting")}>
        {({ suites, is_sample }) => (
          <>
            <Suites view={view} suites={suites} />
            {is_sample && <p class="muted small">{t("partial.report")}</p>}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Suites({ view, suites }: { view: GameView; suites: SuiteReport[] }) {
  const own = suites.findIndex(({ seat }) => seat === view.you);
  const [current, show] = choiceInAddress("suite", [...suites.keys()], Math.max(own, 0));
  const tabs = suites.map(({ seat }, id) => {
    const whose = seat === null ? "all" : seat === view.you ? "own" : "other";
    return { id, title: t(`bench.suites.${whose}`, { name: nameOf(view, seat) }) };
  });
  const suite = suites[current];
  if (!suite) return <p class="muted">{t("report.no_tests")}</p>;
  return (
    <Tabs label={t("report.title")} tabs={tabs} current={current} onChange={show} panel="stack">
      <Suite view={view} suite={suite} />
    </Tabs>
  );
}

function Suite({
  view,
  suite: { tests, mutants, killed, missed },
}: {
  view: GameView;
  suite: SuiteReport;
}) {
  if (mutants === 0) return <p class="muted">{t("report.no_mutants")}</p>;
  if (tests === 0) return <p class="muted">{t("report.no_tests")}</p>;
  return (
    <>
      <div class="share">
        <b>{percent(killed / mutants)}</b>
        <p>{t("report.killed", { count: tests, killed, mutants })}</p>
        <div class="share-bar">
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
