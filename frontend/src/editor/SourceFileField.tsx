// The choice of a source file, whose text then goes into an editor.

import { checkedFileSize, RequestFailedError } from "../net/http";
import { LANGUAGES } from "../net/languages";
import { FileField } from "../ui/FileField";
import { ErrorMessage, useAction } from "../ui/requests";
import { useLanguage } from "./languages";

/** The server takes less, and says so. This only keeps a huge file out of the editor. */
const MAX_MIB = 1;

type Props = {
  label: string;
  hint: string;
  multiple?: boolean;
  onText: (text: string, name: string) => void;
};

export function SourceFileField({ label, hint, multiple, onText }: Props) {
  const { extension } = LANGUAGES[useLanguage().id];
  const reading = useAction();
  // The editor has plain line ends, and would report any others as an edit.
  const read = async (files: File[]) => {
    for (const file of files) {
      const text = decodeUtf8(await checkedFileSize(file, MAX_MIB).arrayBuffer());
      onText(text.replaceAll("\r\n", "\n"), file.name);
    }
  };
  return (
    <>
      <FileField
        label={label}
        hint={hint}
        accept={extension}
        multiple={multiple}
        onFile={(_first, all) => reading.run(() => read(all))}
      />
      <ErrorMessage error={reading.problem} />
    </>
  );
}

/** Source code must be UTF-8. A lenient reading would change the letters in its strings. */
function decodeUtf8(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RequestFailedError({ code: "not_utf8" });
  }
}
