// One student's grade, with the evidence for it. For the student, it is also their list of work.

import { Code } from "../../editor/Code";
import { WithLanguage } from "../../editor/languages";
import { localized, t } from "../../i18n";
import { dateTime } from "../../i18n/format";
import { get } from "../../net/http";
import { usePolled } from "../../net/polling";
import type {
  AssignmentWork,
  Language,
  StudentGradeDetails,
  SubmittedWork,
} from "../../net/protocol";
import { loadSubjects } from "../../net/shippedSubjects";
import { Icon } from "../../ui/Icon";
import { KeyFigures } from "../../ui/KeyFigures";
import { MutantTable } from "../../ui/MutantTable";
import { Chip } from "../../ui/Notice";
import { Card } from "../../ui/pageFrames";
import { Loaded } from "../../ui/requests";
import { useTitle } from "../../ui/router";
import { describeAssignment } from "./describeAssignment";
import { GRADE_PARTS, GradingNotice, gradeText, gradingPollPeriod } from "./gradeDisplay";
import "./classes.css";

/** `id` is `CLASS/students/ACCOUNT`. */
export default function StudentPage({ id }: { id: string }) {
  const [place, , account = ""] = id.split("/");
  useTitle(t("classes.tabs.grades"));
  return (
    <main class="page">
      <a href={`/classes/${place}?tab=grades`}>{t("organised.back.classes")}</a>
      <StudentGrades path={`/classes/${place}`} account={account} />
    </main>
  );
}

type Props = { path: string; account: string; own?: boolean };

export function StudentGrades({ path, account, own }: Props) {
  const load = () =>
    loadSubjects().then(() => get<StudentGradeDetails>(`${path}/grades/${account}`));
  const record = usePolled(
    load,
    (record) => gradingPollPeriod(record) ?? (own ? 60_000 : undefined),
  );
  return (
    <Loaded from={record} fillsPage={!own}>
      {({ name, parts, total, weights, grading, work, labs }) => (
        <>
          {!own && <h1>{name}</h1>}
          <GradingNotice progress={grading} />
          {work.length === 0 && <p class="muted">{t("assignments.none")}</p>}
          {work.map((work) => (
            <AssignmentCard key={work.assignment.id} {...work} path={path} own={own} />
          ))}
          {labs.length > 0 && (
            <Card title={t("grades.labs")} tight>
              <Checklist items={labs.map(([at, done]) => ({ done, text: dateTime(at) }))} />
            </Card>
          )}
          {total !== null && (
            <Card title={t("grades.so_far")}>
              <KeyFigures
                figures={[
                  { name: t("grades.total"), value: gradeText(total), note: t("grades.out_of") },
                  ...GRADE_PARTS.map((part) => ({
                    name: t(`grades.parts.${part}`),
                    value: gradeText(parts[part]),
                    note: t("grades.weight", { weight: weights[part] }),
                  })),
                ]}
              />
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}

type AssignmentCardProps = AssignmentWork & Omit<Props, "account">;

function AssignmentCard({ assignment, evidence, share, counts, path, own }: AssignmentCardProps) {
  const { id, name, due_at, task } = assignment;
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
        {share !== null && <Chip tone="accent">{gradeText(share)}</Chip>}
      </div>
      <p class="muted small">{`${describeAssignment(task)} · ${t("assignments.due", { when: dateTime(due_at) })}`}</p>
      {!counts && <p class="muted small">{t("grades.not_due")}</p>}
      {evidence.kind === "puzzles" && task.kind === "puzzles" && (
        <Checklist
          items={task.puzzles.map(({ id, title }, at) => ({
            done: !!evidence.solved[at],
            text: localized(title),
            href: `/puzzles/${id}`,
          }))}
        />
      )}
      {evidence.kind === "games" && (
        <Checklist
          items={Array.from({ length: evidence.count }, (_, at) => ({
            done: at < evidence.games.length,
            text: t("lab.game", { number: at + 1 }),
            href: evidence.games[at] && `/games/${evidence.games[at]}`,
          }))}
        />
      )}
      {evidence.kind === "labelling" && (
        <p>
          {evidence.tally
            ? t(evidence.tally.known ? "grades.labels_right" : "grades.labels", evidence.tally)
            : t("refusal.no_such_campaign")}
        </p>
      )}
      {evidence.kind === "labelling" && (counts || !own) && <UncheckedLabelsNote {...evidence} />}
      {evidence.kind === "suite" && task.kind === "suite" && (
        <SuiteEvidence {...evidence} language={task.subject.language} />
      )}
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
function UncheckedLabelsNote({ tally, quota }: Extract<SubmittedWork, { kind: "labelling" }>) {
  if (!tally || tally.answered === 0 || tally.known > 0) return null;
  return <p>{t(tally.answered < quota ? "grades.unchecked_short" : "grades.unchecked")}</p>;
}

type SuiteEvidenceProps = Extract<SubmittedWork, { kind: "suite" }> & { language: Language };

function SuiteEvidence({ tests, sealed, result, language }: SuiteEvidenceProps) {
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
          <WithLanguage language={language}>
            <Code source={source} />
          </WithLanguage>
        </details>
      ))}
      {result && result.missed.length > 0 && tests.length > 0 && (
        <details>
          <summary>{t("grades.missed", { count: result.missed.length })}</summary>
          <MutantTable
            label={t("grades.missed", { count: result.missed.length })}
            rows={result.missed}
          />
        </details>
      )}
    </>
  );
}

function Checklist({ items }: { items: { done: boolean; text: string; href?: string }[] }) {
  return (
    <ul class="checklist">
      {items.map(({ done, text, href }, at) => (
        <li key={at} class="inline" data-tone={done ? "defend" : "neutral"}>
          <span
            class="tone-text"
            role="img"
            aria-label={t(done ? "grades.done" : "grades.not_done")}
          >
            <Icon name={done ? "check" : "minus"} size={16} />
          </span>
          {href ? <a href={href}>{text}</a> : text}
        </li>
      ))}
    </ul>
  );
}
