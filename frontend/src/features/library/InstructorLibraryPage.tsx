// An instructor's own subjects and puzzles.

import { useState } from "preact/hooks";
import { ProgramOutput } from "../../editor/CodeError";
import { localized, t } from "../../i18n";
import { date } from "../../i18n/format";
import { checkedFileSize, get, send } from "../../net/http";
import { LANGUAGES } from "../../net/languages";
import type { AddedLibraryPuzzles, LibraryEntry } from "../../net/protocol";
import { ConfirmButton, confirmTexts } from "../../ui/Dialog";
import { FileField } from "../../ui/FileField";
import { fieldTexts } from "../../ui/fields";
import { Notice, Waiting } from "../../ui/Notice";
import { Card, LoadedPage } from "../../ui/pageFrames";
import { ErrorMessage, useAction, useGet } from "../../ui/requests";
import { ClassImportForm } from "./ClassImportForm";
import { NewSubjectForm } from "./NewSubjectForm";

const MAX_MIB = 4;

export default function InstructorLibraryPage() {
  const library = useGet<LibraryEntry[]>("/library");
  const [uploading, deleting] = [useAction(), useAction()];
  const [caveats, setCaveats] = useState<string[]>([]);
  // The page stays as it is meanwhile, so that a report on it can still be read.
  const refresh = async () => library.set(await get<LibraryEntry[]>("/library"));
  const upload = (file: File) => {
    const name = encodeURIComponent(file.name.replace(/\.zip$/i, "").slice(0, 100));
    uploading.run(async () => {
      setCaveats([]);
      const zip = checkedFileSize(file, MAX_MIB);
      const added = await send<AddedLibraryPuzzles>("POST", `/library/puzzles?name=${name}`, zip);
      setCaveats(added.caveats);
      await refresh();
    });
  };
  const remove = (id: string) =>
    deleting.run(() => send("DELETE", `/library/${id}`).then(library.retry));
  return (
    <LoadedPage title={t("site.nav.library")} from={library}>
      {(all) => (
        <>
          <div>
            <h1>{t("site.nav.library")}</h1>
            <p class="muted">{t("library.text")}</p>
          </div>
          <ErrorMessage error={deleting.problem} />
          {all.length > 0 && (
            <ul class="card item-list">
              {all.map((entry) => (
                <LibraryRow key={entry.id} {...entry} onDelete={() => remove(entry.id)} />
              ))}
            </ul>
          )}
          <div class="columns">
            <NewSubjectForm />
            <div class="stack">
              <Card title={t("library.puzzles.title")}>
                <FileField {...fieldTexts("library.puzzles.file")} accept=".zip" onFile={upload} />
                {uploading.busy && <Waiting>{t("library.puzzles.checking")}</Waiting>}
                <ErrorMessage error={uploading.problem}>
                  {uploading.problem?.code === "bad_puzzle" && (
                    <ProgramOutput text={uploading.problem.detail} />
                  )}
                </ErrorMessage>
                {caveats.length > 0 && (
                  <Notice tone="referee" alert>
                    <p>{t("library.puzzles.caveats")}</p>
                    <ProgramOutput text={caveats.join("\n")} />
                  </Notice>
                )}
              </Card>
              <ClassImportForm onImported={refresh} />
            </div>
          </div>
        </>
      )}
    </LoadedPage>
  );
}

type LibraryRowProps = LibraryEntry & { onDelete: () => void };

function LibraryRow({ id, name, language, created_at, chapters, onDelete }: LibraryRowProps) {
  const puzzles = chapters?.flatMap((chapter) => chapter.puzzles);
  return (
    <li>
      <div class="grow">
        {puzzles ? <b>{name}</b> : <a href={`/library/${id}`}>{name}</a>}
        <p class="row muted small">
          {`${puzzles ? t("assignments.asks.puzzles", { count: puzzles.length }) : t("code.subject")} · ${date(created_at)}`}
          {language && <span class="chip">{LANGUAGES[language].name}</span>}
          {puzzles?.map(({ id, title }) => (
            <a key={id} href={`/puzzles/${id}`}>
              {localized(title)}
            </a>
          ))}
        </p>
      </div>
      <ConfirmButton
        look="small quiet"
        {...confirmTexts("assignments.delete", { name })}
        text={t("library.delete")}
        onConfirm={onDelete}
      />
    </li>
  );
}
