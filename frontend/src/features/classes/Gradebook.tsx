// Everyone's grades, how far the class has come, and the mutants that it misses most.

import { t } from "../../i18n";
import { API, get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import { usePolled } from "../../net/polling";
import type { Gradebook as Book, ClassProgress, GradeRow, MemberEntry } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { PoolTable } from "../../ui/PoolTable";
import { type Column, Table } from "../../ui/Table";
import { Loaded, Refusal } from "../../ui/Trouble";
import type { ClassProps } from "./ClassPage";
import { Grading, mark, PARTS, whileGrading } from "./grades";
import { LeftOut } from "./Merging";

export function Gradebook({ view, path }: ClassProps) {
  const book = usePolled(() => get<Book>(`${path}/grades`), whileGrading);
  const members = useLoaded(() => get<MemberEntry[]>(`${path}/members`), []);
  const people = members.value?.filter((member) => member.role === "student") ?? [];
  const leftOut = new Set(book.value?.students.flatMap((row) => (row.left_out ? row.account : [])));
  const reload = () => {
    book.retry();
    members.retry();
  };
  const columns: Column<GradeRow>[] = [
    {
      name: t("roster.fields.name"),
      value: (it) => it.name,
      show: (it) => <a href={`${path}/students/${it.account}`}>{it.name}</a>,
      words: true,
    },
    ...PARTS.map(
      (part): Column<GradeRow> => ({
        name: `${t(`grades.parts.${part}`)} ×${view.weights[part]}`,
        value: (it) => it.parts[part],
        show: (it) => mark(it.parts[part]),
      }),
    ),
    { name: t("grades.total"), value: (it) => it.total, show: (it) => <b>{mark(it.total)}</b> },
  ];
  return (
    <Loaded from={book}>
      {({ grading, students, assignments }) => (
        <>
          <Grading of={grading} />
          <Refusal of={members.problem} />
          <LeftOut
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
                <Button icon="download" barred={t("refusal.still_grading")}>
                  {t("grades.download")}
                </Button>
              ) : (
                <a class="button primary" href={`${API}${path}/grades.csv`} download>
                  {t("grades.download")}
                </a>
              )}
            </div>
            <p class="muted small">{t(students.length ? "grades.text" : "grades.nobody")}</p>
            {students.length > 0 && (
              <Table label={t("classes.tabs.grades")} rows={students} columns={columns} />
            )}
          </section>
          {assignments.map((it, at) => (
            <Progress key={at} {...it} total={students.length} />
          ))}
        </>
      )}
    </Loaded>
  );
}

function Progress({ name, started, total, mean, pool, missed }: ClassProgress & { total: number }) {
  return (
    <section class="card stack tight">
      <h3>{name}</h3>
      <p class="muted small">
        {t("grades.progress", { started, total, mean: mark(mean) })}{" "}
        {pool !== null && t("grades.pool_size", { count: pool })}
      </p>
      <progress aria-label={name} value={mean ?? 0} max={1} />
      {missed.length > 0 && (
        <PoolTable
          label={t("grades.most_missed")}
          rows={missed}
          more={[{ name: t("grades.suites_missing"), value: (it) => it.suites }]}
        />
      )}
    </section>
  );
}
