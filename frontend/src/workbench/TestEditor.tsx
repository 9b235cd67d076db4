// Where a test is written: as code, or in a form that writes the code.

import type { EditorDiagnostic } from "../editor/diagnostics";
import { Editor } from "../editor/Editor";
import {
  callable,
  formFor,
  startingForm,
  type TestFormState,
  writeTest,
} from "../editor/form/formToCode";
import { TestForm } from "../editor/form/TestForm";
import { hasInvalidValue, withOverload } from "../editor/form/valueInputs";
import { type EditorLanguage, useLanguage } from "../editor/languages";
import { t } from "../i18n";
import type { PublicApi } from "../net/protocol";
import { preference } from "../ui/browserStorage";
import { RadioGroup } from "../ui/fields";
import { filledForm } from "./filledForms";
import "../editor/form/form.css";

/** What a new test starts from: the function around `line`, and `number` for its name. */
export type TestTemplateInput = { api: PublicApi; line: number | undefined; number: number };

type Props = TestTemplateInput & {
  value: string;
  /** Tells this draft from the person's others, so that each keeps its own form. */
  draftKey: string;
  /** A few words beside the switch, such as the limit on calls. */
  note?: string;
  problems?: readonly EditorDiagnostic[];
  onChange: (value: string) => void;
  onSubmit: () => void;
  onTry: () => void;
};

/** A first test of the function around `line`. Its values are only of the right types. */
export function testTemplate(
  language: EditorLanguage,
  { api, line, number }: TestTemplateInput,
): string {
  const formApi = { ...api, spelling: language.testSpelling };
  return writeTest(formApi, startingForm(formApi, line), number);
}

const editorMode = preference<"form" | "code">("test.way", "form");

export function TestEditor({ draftKey, line, number, note, ...editing }: Props) {
  const api = { ...editing.api, spelling: useLanguage().testSpelling };
  const { value, onChange } = editing;
  const isInvalid = hasInvalidValue(value);
  const onSubmit = () => isInvalid || editing.onSubmit();
  const onTry = () => isInvalid || editing.onTry();
  const functions = callable(api);
  const filled = filledForm(draftKey);
  const known = filled.value?.text === value ? filled.value.form : undefined;
  const form = known ?? startingForm(api, line);
  const fill = (form: TestFormState) => {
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
  const asForm = editorMode.value === "form" && functions.length > 0;
  const byHand = !known && value !== writeTest(api, form, number);
  return (
    <div class="panel-body test-editor">
      <div class="inline test-tools">
        <RadioGroup
          label={t("form.way")}
          look="switch"
          value={editorMode}
          options={["form", "code"]}
          name={(option) => t(`form.ways.${option}`)}
        />
        <span class="truncated">{note}</span>
        {!asForm && (
          <select aria-label={t("form.template")} onChange={(event) => start(event.currentTarget)}>
            <option>{t("form.template")}</option>
            {functions.map((target, at) => (
              <option key={at}>
                {withOverload(api, target, api.spelling.callee(api, target, undefined))}
              </option>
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
      <Editor label={t("form.editor")} {...editing} onSubmit={onSubmit} onTry={onTry} />
    </div>
  );
}
