// The choice of a file. The browser's own control would speak the browser's language.

import { t } from "../i18n";
import { LabelledControl } from "./fields";

type Props = {
  name?: string;
  label: string;
  hint: string;
  accept: string;
  /** For a form that keeps the file until it is sent, and needs one. */
  kept?: { file: File | undefined };
  multiple?: boolean;
  onFile: (first: File, all: File[]) => void;
};

export function FileField({ name, label, hint, accept, kept, multiple, onFile }: Props) {
  return (
    <LabelledControl name={name} label={label} hint={hint}>
      {(ties) => (
        <div class="input file-field">
          <input
            {...ties}
            class="overlay-input"
            type="file"
            accept={accept}
            multiple={multiple}
            required={kept && !kept.file}
            onChange={({ currentTarget }) => {
              const files = [...(currentTarget.files ?? [])];
              // So that the same file can be chosen again, once it is mended.
              currentTarget.value = "";
              if (files[0]) onFile(files[0], files);
            }}
          />
          <span class="button small">{t("site.choose_file")}</span>
          <span class="truncated" role="status">
            {kept?.file?.name}
          </span>
        </div>
      )}
    </LabelledControl>
  );
}
