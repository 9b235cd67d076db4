// An instructor's own subjects and puzzles.

import { useSignal } from "@preact/signals";
import { CodeError, ProgramOutput } from "../../editor/CodeError";
import { LazyEditor } from "../../editor/LazyEditor";
import { WithLanguage } from "../../editor/languages";
import { SeedTestPicker } from "../../editor/SeedTestPicker";
import { SourceFileField } from "../../editor/SourceFileField";
import { localized, t } from "../../i18n";
import { date } from "../../i18n/format";
import { checkedFileSize, send } from "../../net/http";
import type { LibraryEntry } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { useStored } from "../../ui/browserState";
import { ConfirmButton, confirmTexts } from "../../ui/Dialog";
import { FileField } from "../../ui/FileField";
import { fieldTexts, setter, TextField } from "../../ui/fields";
import { Waiting } from "../../ui/Notice";
import { Card, LoadedPage } from "../../ui/pageFrames";
import { ErrorMessage, useAction, useGet } from "../../ui/requests";
import { navigate } from "../../ui/router";

const MAX_MIB = 4;

export default function InstructorLibraryPage() {
  const library = useGet<LibraryEntry[]>("/library");
  const [uploading, deleting] = [useAction(), useAction()];
  const upload = (file: File) => {
    const name = encodeURIComponent(file.name.replace(/\.zip$/i, "").slice(0, 100));
    uploading.run(async () => {
      await send("POST", `/library/puzzles?name=${name}`, checkedFileSize(file, MAX_MIB));
      library.retry();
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
            <WithLanguage>
              <NewSubjectForm />
            </WithLanguage>
            <Card title={t("library.puzzles.title")}>
              <FileField {...fieldTexts("library.puzzles.file")} accept=".zip" onFile={upload} />
              {uploading.busy && <Waiting>{t("library.puzzles.checking")}</Waiting>}
              <ErrorMessage error={uploading.problem}>
                {uploading.problem?.code === "bad_puzzle" && (
                  <ProgramOutput text={uploading.problem.detail} />
                )}
              </ErrorMessage>
            </Card>
          </div>
        </>
      )}
    </LoadedPage>
  );
}

type LibraryRowProps = LibraryEntry & { onDelete: () => void };

function LibraryRow({ id, name, created_at, chapters, onDelete }: LibraryRowProps) {
  const puzzles = chapters?.flatMap((chapter) => chapter.puzzles);
  return (
    <li>
      <div class="grow">
        {puzzles ? <b>{name}</b> : <a href={`/library/${id}`}>{name}</a>}
        <p class="row muted small">
          {`${puzzles ? t("assignments.asks.puzzles", { count: puzzles.length }) : t("code.subject")} · ${date(created_at)}`}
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

function NewSubjectForm() {
  const [name, source] = [useSignal(""), useStored("library.subject", "")];
  const tests = useSignal<string[]>([]);
  const adding = useAction();
  const write = (text: string) => {
    source.value = text;
    adding.forget();
  };
  const add = async () => {
    const { id } = await send<LibraryEntry>("POST", "/library/subjects", {
      name: name.value,
      source: source.value,
      tests: tests.value,
    });
    source.value = "";
    navigate(`/library/${id}`);
  };
  const read = (text: string, fileName: string) => {
    name.value ||= fileName.replace(/\.\w+$/, "");
    write(text);
  };
  return (
    <form class="card stack" onSubmit={adding.submit(add)}>
      <h2>{t("library.subject.title")}</h2>
      <TextField name="name" label={t("roster.fields.name")} value={name} />
      <SourceFileField {...fieldTexts("library.subject.file")} onText={read} />
      <LazyEditor name="source" label={t("code.subject")} value={source.value} onChange={write} />
      <SeedTestPicker
        subject={source.value}
        purpose={t("seedTests.purpose.library")}
        chosen={tests.value}
        onChoose={setter(tests)}
      />
      {adding.problem?.seed ? (
        <CodeError error={adding.problem} source={tests.value[adding.problem.seed.index] ?? ""} />
      ) : (
        <ErrorMessage error={adding.problem} source="source" />
      )}
      <Button look="primary" disabledReason={adding.busy && t("newGame.checking")}>
        {t("library.subject.add")}
      </Button>
    </form>
  );
}
