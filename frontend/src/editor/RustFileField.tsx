// The choice of a Rust file, whose text then goes into an editor.

import { within } from "../net/http";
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
    onText((await within(file, MAX_MIB).text()).replaceAll("\r\n", "\n"), file.name);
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
