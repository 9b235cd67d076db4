// Runs a project again: with tests written here, with a new zip file, or from git's newest commit.

import { useSignal } from "@preact/signals";
import { Editor } from "../../editor/Editor";
import { useLanguage } from "../../editor/languages";
import { t } from "../../i18n";
import { send } from "../../net/http";
import type { ProjectView, RerunAnalysisRequest } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { useStored } from "../../ui/browserState";
import { Dialog } from "../../ui/Dialog";
import { RadioGroup, valueProps } from "../../ui/fields";
import { ParagraphWithCode, Waiting } from "../../ui/Notice";
import { ErrorMessage, useAction } from "../../ui/requests";
import { uploadZip, ZipField } from "./ZipField";

type Props = { project: ProjectView; onStarted: () => Promise<void>; onClose: () => void };

export function RerunDialog({ project: { id, setup }, onStarted, onClose }: Props) {
  const way = useSignal<"tests" | "zip" | "git">("tests");
  const file = useSignal<File | undefined>(undefined);
  const template = useLanguage().emptyTest("new_test");
  const tests = useStored(`project-tests-${id}`, setup?.tests || template);
  const starting = useAction();
  const start = async () => {
    const run: RerunAnalysisRequest = way.value === "tests" ? { tests: tests.value } : {};
    if (way.value === "zip") await uploadZip("PUT", `/projects/${id}/zip`, file.value);
    await send("POST", `/projects/${id}/runs`, run);
    await onStarted();
  };
  return (
    <Dialog title={t("projects.again.open")} wide onClose={onClose}>
      <form class="stack" onSubmit={starting.submit(start)}>
        <RadioGroup
          label={t("projects.again.from")}
          value={way}
          options={setup?.git ? ["tests", "git", "zip"] : ["tests", "zip"]}
          name={(way) => t(`projects.again.ways.${way}`)}
          hint={t("projects.again.text")}
        />
        {way.value === "zip" && <ZipField file={file} />}
        {way.value === "tests" && (
          <>
            <ParagraphWithCode look="muted small" text={t("projects.again.tests_hint")} />
            <div class="editor-frame project-code new-tests">
              <Editor
                label={t("projects.again.tests")}
                {...valueProps(tests)}
                onSubmit={() => starting.run(start)}
              />
            </div>
          </>
        )}
        <ErrorMessage error={starting.problem} />
        {starting.busy && <Waiting>{t("projects.import.sending")}</Waiting>}
        <Button standalone look="primary">
          {t("projects.again.action")}
        </Button>
      </form>
    </Dialog>
  );
}
