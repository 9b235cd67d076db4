// One student's grade, with the evidence for it. For the student, it is also their list of work.

import { Code } from "../../editor/Code";
import { language, t } from "../../i18n";
import { moment } from "../../i18n/format";
import { get } from "../../net/http";
import { usePolled } from "../../net/polling";
import type { StudentRecord, StudentWork as Work, WorkEvidence } from "../../net/protocol";
import { loadSubjects } from "../../net/subjects";
import { Figures } from "../../ui/Figures";
import { Icon } from "../../ui/Icon";
import { PoolTable } from "../../ui/PoolTable";
import { useTitle } from "../../ui/router";
import { Loaded } from "../../ui/Trouble";
import { Grading, mark, PARTS, whileGrading } from "./grades";
import { describe } from "./tasks";
import "./classes.css";

/** `id` is `CLASS/students/ACCOUNT`. */
export function StudentPage({ id }: { id: string }) {
  const [place, , account = ""] = id.split("/");
  useTitle(t("classes.tabs.grades"));
  return (
    <main class="page">
      <a href={`/classes/${place}?tab=grades`}>{t("organised.back.classes")}</a>
      <StudentWork path={`/classes/${place}`} account={account} />
    </main>
  );
}

type Props = { path: string; account: string; own?: boolean };

export function StudentWork({ path, account, own }: Props) {
  const load = () => loadSubjects().then(() => get<StudentRecord>(`${path}/grades/${account}`));
  const record = usePolled(load, (it) => whileGrading(it) ?? (own ? 60_000 : undefined));
  return (
    <Loaded from={record} whole={!own}>
      {({ name, parts, total, weights, grading, work, labs }) => (
        <>
          {!own && <h1>{name}</h1>}
          <Grading of={grading} />
          {work.length === 0 && <p class="muted">{t("assignments.none")}</p>}
          {work.map((it) => (
            <Piece key={it.assignment.id} {...it} path={path} own={own} />
          ))}
          {labs.length > 0 && (
            <section class="card stack tight">
              <h2>{t("grades.labs")}</h2>
              <Ticks of={labs.map(([at, done]) => ({ done, text: moment(at) }))} />
            </section>
          )}
          {total !== null && (
            <section class="card stack">
              <h2>{t("grades.so_far")}</h2>
              <Figures
                of={[
                  { name: t("grades.total"), value: mark(total), note: t("grades.out_of") },
                  ...PARTS.map((part) => ({
                    name: t(`grades.parts.${part}`),
                    value: mark(parts[part]),
                    note: t("grades.weight", { weight: weights[part] }),
                  })),
                ]}
              />
            </section>
          )}
        </>
      )}
    </Loaded>
  );
}

function Piece({
  assignment: { id, name, due_at, task },
  evidence,
  share,
  counts,
  path,
  own,
}: Work & Omit<Props, "account">) {
  const to = {
    suite: `${path}/suites/${id}`,
    games: "/lobby",
    labelling: "campaign" in task && `/campaigns/${task.campaign}`,
    puzzles: false as const,
  }[task.kind];
  return (
    <section class="card stack tight" aria-label={name}>
      <div class="row spread">
        <h2>{name}</h2>
        {share !== null && (
          <span class="chip" data-tone="accent">
            {mark(share)}
          </span>
        )}
      </div>
      <p class="muted small">{`${describe(task)} · ${t("assignments.due", { when: moment(due_at) })}`}</p>
      {!counts && <p class="muted small">{t("grades.not_due")}</p>}
      {evidence.kind === "puzzles" && task.kind === "puzzles" && (
        <Ticks
          of={task.puzzles.map(({ id, title }, at) => ({
            done: !!evidence.solved[at],
            text: title[language.value],
            href: `/puzzles/${id}`,
          }))}
        />
      )}
      {evidence.kind === "games" && (
        <Ticks
          of={Array.from({ length: evidence.count }, (_, at) => ({
            done: at < evidence.games.length,
            text: t("lab.game", { number: at + 1 }),
            href: evidence.games[at] && `/games/${evidence.games[at]}`,
          }))}
        />
      )}
      {evidence.kind === "labelling" && (
        <p>
          {evidence.tally
            ? t(evidence.tally.known ? "grades.labels_right" : "grades.labels", {
                ...evidence.tally,
              })
            : t("refusal.no_such_campaign")}
        </p>
      )}
      {evidence.kind === "labelling" && (counts || !own) && <Unchecked {...evidence} />}
      {evidence.kind === "suite" && <Suite {...evidence} />}
      {own && to && due_at > Date.now() && (
        <div>
          <a class="button primary" href={to}>
            {t("assignments.open")}
          </a>
        </div>
      )}
    </section>
  );
}

/** Says how labels are marked when none of them could be checked. */
function Unchecked({ tally, quota }: Extract<WorkEvidence, { kind: "labelling" }>) {
  if (!tally || tally.answered === 0 || tally.known > 0) return null;
  return <p>{t(tally.answered < quota ? "grades.unchecked_short" : "grades.unchecked")}</p>;
}

function Suite({ tests, sealed, result }: Extract<WorkEvidence, { kind: "suite" }>) {
  return (
    <>
      <p>
        {t("grades.tests", { count: tests.length })} {sealed && t("grades.sealed")}
        {result && t("grades.kills", { killed: result.killed, pool: result.pool })}
      </p>
      {tests.map(({ fingerprint, name, source }, at) => (
        <details key={fingerprint}>
          <summary>
            <code>{name}</code>{" "}
            <span class="muted small">
              {result && t("grades.test_kills", { number: result.kills[at] })}
            </span>
          </summary>
          <Code source={source} />
        </details>
      ))}
      {result && result.missed.length > 0 && tests.length > 0 && (
        <details>
          <summary>{t("grades.missed", { count: result.missed.length })}</summary>
          <PoolTable
            label={t("grades.missed", { count: result.missed.length })}
            rows={result.missed}
          />
        </details>
      )}
    </>
  );
}

function Ticks({ of }: { of: { done: boolean; text: string; href?: string }[] }) {
  return (
    <ul class="ticks">
      {of.map(({ done, text, href }, at) => (
        <li key={at} data-tone={done ? "defend" : "neutral"}>
          <span class="toned" role="img" aria-label={t(done ? "grades.done" : "grades.not_done")}>
            <Icon name={done ? "check" : "minus"} size={16} />
          </span>
          {href ? <a href={href}>{text}</a> : text}
        </li>
      ))}
    </ul>
  );
}
