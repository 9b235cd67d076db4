// The choice of a Rust file, whose text then goes into an editor.

import { Refused, within } from "../net/http";
import { useAction } from "../net/loading";
import { FileField } from "../ui/FileField";
import { Refusal } from "../ui/Trouble";

/** The server takes less, and says so. This only keeps a huge file out of the editor. */
const MAX_MIB = 1;

type Props = { label: string; hint: string; onText: (text: string, name: string) => void };

export function RustFileField({ label, hint, onText }: Props) {
  const reading = useAction();
  // The editor has plain line ends, and would report any others as an edit.
  const read = async (file: File) =>
    onText(utf8(await within(file, MAX_MIB).arrayBuffer()).replaceAll("\r\n", "\n"), file.name);
  return (
    <>
      <FileField
        label={label}
        hint={hint}
        accept=".rs"
        onFile={(file) => reading.run(() => read(file))}
      />
      <Refusal of={reading.problem} />
    </>
  );
}

/** Rust source is UTF-8. A lenient reading would change the letters in its strings. */
function utf8(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refused({ code: "not_utf8" });
  }
}
