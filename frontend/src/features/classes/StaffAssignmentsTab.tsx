// A class's assignments, for its staff.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { dateTime } from "../../i18n/format";
import { send } from "../../net/http";
import type { Assignment } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { ConfirmButton, confirmTexts, Dialog } from "../../ui/Dialog";
import { Card } from "../../ui/pageFrames";
import { ErrorMessage, Loaded, useAction, useGet } from "../../ui/requests";
import { AssignmentForm, EditAssignmentForm } from "./AssignmentForm";
import type { ClassProps } from "./ClassPage";
import { describeAssignment } from "./describeAssignment";

export function StaffAssignmentsTab({ view, path }: ClassProps) {
  const loading = useGet<Assignment[]>(`${path}/assignments`);
  const [revising, revise] = useState<Assignment>();
  const deleting = useAction();
  const remove = ({ id }: Assignment) =>
    deleting.run(() => send("DELETE", `${path}/assignments/${id}`).then(changed));
  const isOwner = view.role === "owner";
  const changed = () => {
    revise(undefined);
    loading.retry();
  };
  return (
    <div class="columns">
      <Card title={t("classes.tabs.assignments")} tight>
        <Loaded from={loading} empty={t("assignments.none")}>
          {(all) => (
            <ul class="item-list">
              {all.map((assignment) => (
                <li key={assignment.id}>
                  <div class="grow">
                    {assignment.task.kind === "suite" ? (
                      <a href={`${path}/suites/${assignment.id}`}>{assignment.name}</a>
                    ) : (
                      <b>{assignment.name}</b>
                    )}
                    <p class="muted small">{`${describeAssignment(assignment.task)} · ${t("assignments.due", { when: dateTime(assignment.due_at) })}`}</p>
                  </div>
                  {isOwner && (
                    <>
                      <Button look="small" onClick={() => revise(assignment)}>
                        {t("assignments.revise")}
                      </Button>
                      <ConfirmButton
                        look="small quiet"
                        {...confirmTexts("assignments.delete", assignment)}
                        onConfirm={() => remove(assignment)}
                      />
                    </>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Loaded>
        <ErrorMessage error={deleting.problem} />
      </Card>
      {isOwner && <AssignmentForm language={view.language} path={path} onDone={changed} />}
      {revising && (
        <Dialog title={revising.name} wide onClose={() => revise(undefined)}>
          <EditAssignmentForm path={path} assignment={revising} onDone={changed} />
        </Dialog>
      )}
    </div>
  );
}
