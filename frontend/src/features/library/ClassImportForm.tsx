// Imports a class with its dependencies, mutants and tests, and reports what was left out.

import { useState } from "preact/hooks";
import { inWordsOf, t } from "../../i18n";
import { errorTextWithPlace } from "../../i18n/errorText";
import { checkedFileSize, type RequestFailure, send } from "../../net/http";
import { isInstalled } from "../../net/languages";
import type { ImportedClass } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { FileField } from "../../ui/FileField";
import { fieldTexts } from "../../ui/fields";
import { MissingLanguageNotice } from "../../ui/LanguageChoice";
import { Notice, ParagraphWithCode, Waiting } from "../../ui/Notice";
import { Card } from "../../ui/pageFrames";
import { useAction } from "../../ui/requests";

const PARTS = ["class", "dependencies", "mutants", "tests"] as const;
type ImportPart = (typeof PARTS)[number];
type ChosenFiles = Partial<Record<ImportPart, File>>;

/** The four together stay within the server's limit on the request. */
const MAX_MIB: Record<ImportPart, number> = { class: 1, dependencies: 2, mutants: 4, tests: 2 };

export function ClassImportForm({ onImported }: { onImported: () => Promise<void> }) {
  const [files, setFiles] = useState<ChosenFiles>({});
  const [imported, setImported] = useState<ImportedClass>();
  const importing = useAction();
  const choose = (chosen: ChosenFiles) => {
    setFiles(chosen);
    importing.forget();
  };
  const upload = async () => {
    setImported(undefined);
    const form = new FormData();
    for (const part of PARTS) {
      const file = files[part];
      if (file) form.append(part, checkedFileSize(file, MAX_MIB[part]));
    }
    setImported(await send<ImportedClass>("POST", "/library/imports", form));
    setFiles({});
    await onImported();
  };
  if (!isInstalled("java"))
    return (
      <Card title={t("library.import.title")}>
        <MissingLanguageNotice language="java" />
      </Card>
    );
  const failedFile = importing.problem && fileAtFault(importing.problem, files);
  return (
    <form class="card stack" onSubmit={importing.submit(upload)}>
      <h2>{t("library.import.title")}</h2>
      {PARTS.map((part) => (
        <FileField
          key={part}
          {...fieldTexts(`library.import.${part}`)}
          accept={part === "class" ? ".java" : ".zip,.java"}
          kept={part === "class" || files[part] ? { file: files[part] } : undefined}
          onFile={(file) => choose({ ...files, [part]: file })}
        />
      ))}
      {importing.busy && <Waiting>{t("library.import.checking")}</Waiting>}
      {importing.problem && (
        <Notice tone="attack" alert>
          <ParagraphWithCode text={inJavaWords(importing.problem)} />
          {failedFile && <p>{t("library.import.failed", { file: failedFile.name })}</p>}
        </Notice>
      )}
      {imported && <ImportReport {...imported} />}
      <div class="row">
        <Button look="primary" disabledReason={importing.busy && t("newGame.checking")}>
          {t("library.import.submit")}
        </Button>
        {Object.keys(files).length > 0 && (
          <Button look="quiet" onClick={() => choose({})}>
            {t("library.import.clear")}
          </Button>
        )}
      </div>
    </form>
  );
}

/** The rest of the page may be about another language. */
function inJavaWords(failure: RequestFailure): string {
  return inWordsOf("java", () => errorTextWithPlace(failure));
}

/** Only a refusal with a position is about the class, unless it names another part. */
function fileAtFault(failure: RequestFailure, files: ChosenFiles): File | undefined {
  const named = PARTS.find((part) => "part" in failure && failure.part === part);
  if (named) return files[named];
  if (failure.code === "in_helper") return files.dependencies;
  return failure.position ? files.class : undefined;
}

function ImportReport({ id, name, helpers, mutants, tests, left_out }: ImportedClass) {
  return (
    <>
      <Notice tone="defend" alert>
        <p>
          {t("library.import.done")} <a href={`/library/${id}`}>{name}</a>
        </p>
        <p>
          {t("library.import.kept", { helpers, mutants, tests })}{" "}
          {left_out.length === 0 && t("library.import.all_kept")}
        </p>
      </Notice>
      {left_out.length > 0 && <LeftOutList files={left_out} />}
    </>
  );
}

function LeftOutList({ files }: { files: ImportedClass["left_out"] }) {
  return (
    <section class="stack tight">
      <h3>{t("library.import.left_out")}</h3>
      <ul class="item-list small">
        {files.map(({ file, test, reason }, at) => (
          <li key={at}>
            <div class="grow">
              <b>{test ? t("library.import.nth_test", { file, number: test }) : file}</b>
              <ParagraphWithCode text={inJavaWords(reason)} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
