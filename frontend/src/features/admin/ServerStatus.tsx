// How the server is doing: its queue, verdict times, workers and disk.

import { t } from "../../i18n";
import { decimal } from "../../i18n/format";
import { LANGUAGES } from "../../net/languages";
import { usePolledGet } from "../../net/polling";
import type { JobCounts, SiteStatus, WorkerEntry } from "../../net/protocol";
import { type KeyFigure, KeyFigures } from "../../ui/KeyFigures";
import { Notice } from "../../ui/Notice";
import { Card } from "../../ui/pageFrames";
import { ErrorMessage, Loaded } from "../../ui/requests";
import { SortableTable, type TableColumn, textColumn } from "../../ui/tables";

export function ServerStatus() {
  const status = usePolledGet<SiteStatus>("/admin/status", 3000);
  return (
    <Card title={t("server.title")}>
      <Loaded from={status}>
        {(site) => (
          <>
            <ErrorMessage error={status.problem} />
            {site.disk_full && <Notice tone="attack">{t("server.disk_full")}</Notice>}
            {site.queue.faults > 0 && (
              <Notice tone="attack">{t("server.faults", { count: site.queue.faults })}</Notice>
            )}
            <KeyFigures figures={figures(site)} />
            <WorkerTable all={site.queue.workers} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function figures({ queue, verdicts, ...status }: SiteStatus): KeyFigure[] {
  const line = (name: "moves" | "background", { waiting, running }: JobCounts) => ({
    name: t(`server.${name}`),
    value: waiting,
    note: t("server.running", { number: running }),
  });
  return [
    {
      name: t("server.verdicts"),
      value: verdicts ? seconds(verdicts.median_ms) : "–",
      note: verdicts
        ? t("server.slowest", { time: seconds(verdicts.p95_ms), number: verdicts.moves })
        : t("server.no_verdicts"),
    },
    line("moves", queue.moves),
    {
      ...line("background", queue.background),
      note: t("server.also_analyses", {
        running: queue.background.running,
        number: status.analyses,
      }),
    },
    {
      name: t("server.disk"),
      value: byteSize(status.disk_free),
      note: t("server.cache", { size: byteSize(status.cache) }),
    },
    {
      name: t("server.memory"),
      value: byteSize(status.memory),
      note: t("server.games", { number: status.games_in_memory }),
    },
  ];
}

function WorkerTable({ all }: { all: WorkerEntry[] | null }) {
  if (!all) return <p class="muted small">{t("server.alone")}</p>;
  const columns: TableColumn<WorkerEntry>[] = [
    textColumn(t("server.worker"), "name"),
    textColumn(t("server.versions"), (worker) => `${worker.version} · ${worker.rustc}`),
    textColumn(t("server.languages"), (worker) =>
      worker.languages.map((language) => LANGUAGES[language].name).join(", "),
    ),
    textColumn(t("server.state"), (worker) => t(worker.fits ? "server.fits" : "server.differs")),
    { name: t("server.cores"), value: (worker) => worker.cores },
  ];
  return (
    <>
      {!all.some((worker) => worker.fits) && <Notice tone="attack">{t("server.no_worker")}</Notice>}
      {all.length > 0 && <SortableTable label={t("server.worker")} rows={all} columns={columns} />}
    </>
  );
}

function seconds(milliseconds: number): string {
  return `${decimal(milliseconds / 1000, 2)} s`;
}

function byteSize(bytes: number): string {
  return bytes < 2 ** 30
    ? `${decimal(bytes / 2 ** 20, 0)} MiB`
    : `${decimal(bytes / 2 ** 30, 1)} GiB`;
}
