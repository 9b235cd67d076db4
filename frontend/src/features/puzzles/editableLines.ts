// The lines that an attack may change, as a sentence.

import { t } from "../../i18n";
import type { EditableLines } from "../../net/protocol";

export function editableLinesText({ first, last }: EditableLines): string {
  return t("puzzles.editable", { first, last, count: last - first + 1 });
}
