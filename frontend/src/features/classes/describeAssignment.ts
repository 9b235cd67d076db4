// What an assignment asks for, in a few words.

import { t } from "../../i18n";
import type { AssignmentTask } from "../../net/protocol";
import { subjectTitle } from "../../net/shippedSubjects";

export function describeAssignment(task: AssignmentTask): string {
  switch (task.kind) {
    case "puzzles":
      return t("assignments.asks.puzzles", { count: task.puzzles.length });
    case "games":
      return t("assignments.asks.games", { count: task.count });
    case "labelling":
      return t("assignments.asks.labelling", { count: task.quota });
    case "suite":
      return t("assignments.asks.suite", {
        count: task.max_tests,
        subject: subjectTitle(task.subject.id, task.subject.title),
      });
  }
}
