// Everyone's grades, how far the class has come, and the mutants that it misses most.

import { t } from "../../i18n";
import { API_ROOT, get } from "../../net/http";
import { usePolled } from "../../net/polling";
import type {
  AssignmentStatistics,
  ClassMemberEntry,
  Gradebook,
  GradeRow,
} from "../../net/protocol";
import { Button } from "../../ui/Button";
import { MutantTable } from "../../ui/MutantTable";
import { ErrorMessage, Loaded, useGet } from "../../ui/requests";
import { numberColumn, SortableTable, type TableColumn, textColumn } from "../../ui/tables";
import type { ClassProps } from "./ClassPage";
import { GRADE_PARTS, GradingNotice, gradeText, gradingPollPeriod } from "./gradeDisplay";
import { StudentsOffRoster } from "./mergeStudents";

export function GradesTab({ view, path }: ClassProps) {
  const book = usePolled(() => get<Gradebook>(`${path}/grades`), gradingPollPeriod);
  const members = useGet<ClassMemberEntry[]>(`${path}/members`);
  const people = members.value?.filter((member) => member.role === "student") ?? [];
  const leftOut = new Set(book.value?.students.flatMap((row) => (row.left_out ? row.account : [])));
  const reload = () => {
    book.retry();
    members.retry();
  };
  const columns: TableColumn<GradeRow>[] = [
    textColumn(t("roster.fields.name"), "name", (row) => (
      <a href={`${path}/students/${row.account}`}>{row.name}</a>
    )),
    ...GRADE_PARTS.map(
      (part): TableColumn<GradeRow> => ({
        name: `${t(`grades.parts.${part}`)} ×${view.weights[part]}`,
        value: (row) => row.parts[part],
        show: (row) => gradeText(row.parts[part]),
      }),
    ),
    numberColumn(t("grades.total"), "total", (total) => <b>{gradeText(total)}</b>),
  ];
  return (
    <Loaded from={book}>
      {({ grading, students, assignments }) => (
        <>
          <GradingNotice progress={grading} />
          <ErrorMessage error={members.problem} />
          <StudentsOffRoster
            path={path}
            students={people}
            leftOut={people.filter((person) => leftOut.has(person.account))}
            isOwner={view.role === "owner"}
            onMerged={reload}
          />
          <section class="card stack tight">
            <div class="row spread">
              <h2>{t("classes.tabs.grades")}</h2>
              {grading ? (
                <Button icon="download" disabledReason={t("refusal.still_grading")}>
                  {t("grades.download")}
                </Button>
              ) : (
                <a class="button primary" href={`${API_ROOT}${path}/grades.csv`} download>
                  {t("grades.download")}
                </a>
              )}
            </div>
            <p class="muted small">{t(students.length ? "grades.text" : "grades.nobody")}</p>
            {students.length > 0 && (
              <SortableTable label={t("classes.tabs.grades")} rows={students} columns={columns} />
            )}
          </section>
          {assignments.map((progress, at) => (
            <AssignmentProgress key={at} {...progress} total={students.length} />
          ))}
        </>
      )}
    </Loaded>
  );
}

type AssignmentProgressProps = AssignmentStatistics & { total: number };

function AssignmentProgress({ name, started, total, mean, pool, missed }: AssignmentProgressProps) {
  return (
    <section class="card stack tight">
      <h3>{name}</h3>
      <p class="muted small">
        {t("grades.progress", { started, total, mean: gradeText(mean) })}{" "}
        {pool !== null && t("grades.pool_size", { count: pool })}
      </p>
      <progress aria-label={name} value={mean ?? 0} max={1} />
      {missed.length > 0 && (
        <MutantTable
          label={t("grades.most_missed")}
          rows={missed}
          more={[{ name: t("grades.suites_missing"), value: (missed) => missed.suites }]}
        />
      )}
    </section>
  );
}
