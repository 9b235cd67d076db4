// The fields for a subject that someone brings: its code and its helper files, pasted or uploaded.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { LANGUAGES } from "../net/languages";
import type { HelperFile, Language } from "../net/protocol";
import { Button } from "../ui/Button";
import { FieldGroup, fieldTexts, TextField } from "../ui/fields";
import { LazyEditor } from "./LazyEditor";
import { useLanguage } from "./languages";
import { SourceFileField } from "./SourceFileField";

/** A subject as requests carry it. */
export type OwnSubject = { language: Language; source: string; helpers: HelperFile[] };

/** Signals, or anything else with a `value` to read and write. */
type Props = {
  label: string;
  source: { value: string };
  helpers: { value: HelperFile[] };
  /** Called with the name of a file that was chosen as the subject. */
  onFile?: (name: string) => void;
};

export function OwnSubjectFields({ label, source, helpers, onFile }: Props) {
  const write = (text: string) => {
    source.value = text;
  };
  const read = (text: string, name: string) => {
    onFile?.(name);
    write(text);
  };
  return (
    <>
      <SourceFileField {...fieldTexts("library.subject.file")} onText={read} />
      <LazyEditor name="source" label={label} value={source.value} onChange={write} />
      <HelperFields helpers={helpers} />
    </>
  );
}

function HelperFields({ helpers }: Pick<Props, "helpers">) {
  const { extension } = LANGUAGES[useLanguage().id];
  const [opened, open] = useState<number>();
  // A file of the same name replaces the earlier one, since it is most likely that one, mended.
  const read = (source: string, name: string) => {
    const at = helpers.value.findIndex((helper) => helper.name === name);
    helpers.value = helpers.value.toSpliced(at < 0 ? Infinity : at, 1, { name, source });
  };
  const paste = () => {
    open(helpers.value.length);
    helpers.value = [...helpers.value, { name: "", source: "" }];
  };
  const remove = (at: number) => {
    open(undefined);
    helpers.value = helpers.value.toSpliced(at, 1);
  };
  return (
    <FieldGroup name="helpers" label={t("helpers.field")}>
      <SourceFileField {...fieldTexts("helpers.field")} multiple onText={read} />
      {helpers.value.map((helper, at) => {
        const title = helper.name || t("helpers.unnamed");
        const change = (change: Partial<HelperFile>) => {
          helpers.value = helpers.value.with(at, { ...helper, ...change });
        };
        const name = {
          get value() {
            return helper.name;
          },
          set value(name) {
            change({ name });
          },
        };
        return (
          <details
            key={at}
            class="test-file helper-draft"
            open={at === opened}
            onToggle={({ currentTarget }) => {
              if (currentTarget.open || at === opened) open(currentTarget.open ? at : undefined);
            }}
          >
            <summary>{title}</summary>
            <div class="stack tight">
              <TextField
                label={t("helpers.name")}
                hint={t("helpers.name_hint", { extension })}
                value={name}
              />
              {at === opened && (
                <LazyEditor
                  label={t("helpers.text", { name: title })}
                  value={helper.source}
                  onChange={(source) => change({ source })}
                />
              )}
              <Button standalone look="small" icon="close" onClick={() => remove(at)}>
                {t("helpers.remove", { name: title })}
              </Button>
            </div>
          </details>
        );
      })}
      <Button standalone look="small quiet" icon="plus" onClick={paste}>
        {t("helpers.paste")}
      </Button>
    </FieldGroup>
  );
}
