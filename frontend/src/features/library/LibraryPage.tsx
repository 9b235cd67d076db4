// An instructor's own subjects and puzzles.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { CodeRefusal, Output } from "../../editor/CodeRefusal";
import { LazyEditor } from "../../editor/LazyEditor";
import { RustFileField } from "../../editor/RustFileField";
import { SeedOffers } from "../../editor/SeedOffers";
import { language, t } from "../../i18n";
import { date } from "../../i18n/format";
import { get, send, within } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { LibraryEntry } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { FileField } from "../../ui/FileField";
import { Field } from "../../ui/fields";
import { Waiting } from "../../ui/Notice";
import { navigate, useTitle } from "../../ui/router";
import { stored } from "../../ui/stored";
import { Loaded, Refusal } from "../../ui/Trouble";

const MAX_MIB = 4;

export function LibraryPage() {
  const library = useLoaded(() => get<LibraryEntry[]>("/library"), []);
  const [uploading, deleting] = [useAction(), useAction()];
  const upload = (file: File) => {
    const name = encodeURIComponent(file.name.replace(/\.zip$/i, "").slice(0, 100));
    uploading.run(async () => {
      await send("POST", `/library/puzzles?name=${name}`, within(file, MAX_MIB));
      library.retry();
    });
  };
  const remove = (id: string) =>
    deleting.run(() => send("DELETE", `/library/${id}`).then(library.retry));
  useTitle(t("library.title"));
  return (
    <main class="page">
      <Loaded from={library} whole>
        {(all) => (
          <>
            <div>
              <h1>{t("library.title")}</h1>
              <p class="muted">{t("library.text")}</p>
            </div>
            <Refusal of={deleting.problem} />
            {all.length > 0 && (
              <ul class="card listing">
                {all.map((it) => (
                  <Entry key={it.id} {...it} onDelete={() => remove(it.id)} />
                ))}
              </ul>
            )}
            <div class="columns">
              <NewSubject />
              <section class="card stack">
                <h2>{t("library.puzzles.title")}</h2>
                <FileField
                  label={t("library.puzzles.file")}
                  hint={t("library.puzzles.hint")}
                  accept=".zip"
                  onFile={upload}
                />
                {uploading.busy && <Waiting>{t("library.puzzles.checking")}</Waiting>}
                <Refusal of={uploading.problem}>
                  {uploading.problem?.code === "bad_puzzle" && (
                    <Output text={uploading.problem.detail} />
                  )}
                </Refusal>
              </section>
            </div>
          </>
        )}
      </Loaded>
    </main>
  );
}

function Entry({
  id,
  name,
  created_at,
  chapters,
  onDelete,
}: LibraryEntry & { onDelete: () => void }) {
  const puzzles = chapters?.flatMap((it) => it.puzzles);
  return (
    <li>
      <div class="grow">
        {puzzles ? <b>{name}</b> : <a href={`/library/${id}`}>{name}</a>}
        <p class="row muted small">
          {`${puzzles ? t("assignments.asks.puzzles", { count: puzzles.length }) : t("lab.subject")} · ${date(created_at)}`}
          {puzzles?.map(({ id, title }) => (
            <a key={id} href={`/puzzles/${id}`}>
              {title[language.value]}
            </a>
          ))}
        </p>
      </div>
      <Danger
        look="small quiet"
        action={t("assignments.delete.action")}
        title={t("assignments.delete.title", { name })}
        text={t("library.delete")}
        onConfirm={onDelete}
      />
    </li>
  );
}

function NewSubject() {
  const [name, source] = [useSignal(""), useMemo(() => stored("library.subject", ""), [])];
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
    name.value ||= fileName.replace(/\.rs$/i, "");
    write(text);
  };
  return (
    <form class="card stack" onSubmit={adding.submit(add)}>
      <h2>{t("library.subject.title")}</h2>
      <Field name="name" label={t("roster.fields.name")} value={name} />
      <RustFileField
        label={t("library.subject.file")}
        hint={t("library.subject.hint")}
        onText={read}
      />
      <LazyEditor name="source" label={t("lab.subject")} value={source.value} onChange={write} />
      <SeedOffers
        subject={source.value}
        purpose={t("offers.purpose.library")}
        chosen={tests.value}
        onChoose={(chosen) => {
          tests.value = chosen;
        }}
      />
      {adding.problem?.seed ? (
        <CodeRefusal of={adding.problem} source={tests.value[adding.problem.seed.index] ?? ""} />
      ) : (
        <Refusal of={adding.problem} source="source" />
      )}
      <Button look="primary" barred={adding.busy && t("invite.checking")}>
        {t("library.subject.add")}
      </Button>
    </form>
  );
}
