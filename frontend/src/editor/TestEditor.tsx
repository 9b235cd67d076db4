// Where a test is written: as Rust, or in a form that writes the Rust.

import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import type { Api } from "../net/protocol";
import { Choice } from "../ui/fields";
import { preference } from "../ui/stored";
import { completionsOf } from "./completion";
import { Editor } from "./Editor";
import { callable, type Form, formFor, startingForm, writeTest } from "./form/calls";
import { filledForm } from "./form/filled";
import { TestForm } from "./form/TestForm";
import { hasInvalidValue } from "./form/values";
import type { Problem } from "./problems";
import "./form/form.css";

type Props = {
  api: Api;
  value: string;
  /** Tells this draft from the person's others, so that each keeps its own form. */
  draftKey: string;
  /** What `template` was given for the text that the player starts from. */
  line: number | undefined;
  number: number;
  /** A few words beside the switch, such as the limit on calls. */
  note?: string;
  problems?: readonly Problem[];
  onChange: (value: string) => void;
  onSubmit: () => void;
  onTry: () => void;
};

const way = preference<"form" | "code">("test.way", "form");

export function TestEditor({ api, draftKey, line, number, note, ...editing }: Props) {
  const { value, onChange } = editing;
  const isInvalid = hasInvalidValue(value);
  const onSubmit = () => isInvalid || editing.onSubmit();
  const onTry = () => isInvalid || editing.onTry();
  const functions = callable(api);
  const filled = filledForm(draftKey);
  const known = filled.value?.text === value ? filled.value.form : undefined;
  const form = known ?? startingForm(api, line);
  const fill = (form: Form) => {
    const text = writeTest(api, form, number);
    filled.value = { form, text };
    onChange(text);
  };
  const start = (menu: HTMLSelectElement) => {
    fill(formFor(api, functions[menu.selectedIndex - 1]));
    menu.selectedIndex = 0;
  };
  const shortcut = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (event.shiftKey ? onTry : onSubmit)();
  };
  const asForm = way.value === "form" && functions.length > 0;
  const byHand = !known && value !== writeTest(api, form, number);
  return (
    <div class="test-editor">
      <div class="test-tools">
        <Choice
          label={t("form.way")}
          look="switch"
          value={way}
          options={["form", "code"]}
          name={(option) => t(`form.ways.${option}`)}
        />
        <span class="clipped">{note}</span>
        {!asForm && (
          <select aria-label={t("form.template")} onChange={(event) => start(event.currentTarget)}>
            <option>{t("form.template")}</option>
            {functions.map(({ path }, at) => (
              <option key={at}>{path}</option>
            ))}
          </select>
        )}
      </div>
      {asForm && (
        <fieldset class="test-form" aria-label={t("form.ways.form")} onKeyDown={shortcut}>
          {byHand ? (
            // One slip in a field must not wipe out what was typed.
            <p class="muted">
              {t("form.by_hand")}{" "}
              <button type="button" class="link" onClick={() => fill(form)}>
                {t("form.restart")}
              </button>
            </p>
          ) : (
            <TestForm api={api} form={form} onChange={fill} />
          )}
        </fieldset>
      )}
      <Editor
        label={t("form.editor")}
        completions={useMemo(() => completionsOf(api), [api])}
        {...editing}
        onSubmit={onSubmit}
        onTry={onTry}
      />
    </div>
  );
}
