// Takes a test out of a suite without losing its text in silence.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "../ui/Dialog";

type Props = {
  test: { name: string; source: string };
  /** What the player has typed in the editor, if anything. */
  draft: string | null;
  onEdit: (draft: string) => void;
  onRemove: () => void;
  /** Draws the button. */
  children: (onClick: () => void) => ComponentChildren;
};

/** The test goes back to the editor. Where that holds another draft, the player is asked first. */
export function RemoveTest({ test, draft, onEdit, onRemove, children }: Props) {
  const [isAsking, setAsking] = useState(false);
  const remove = () => {
    const typed = draft?.trim();
    if (typed && typed !== test.source.trim()) return setAsking(true);
    if (!typed) onEdit(test.source);
    onRemove();
  };
  const confirm = () => {
    setAsking(false);
    onRemove();
  };
  return (
    <>
      {children(remove)}
      {isAsking && (
        <Confirm
          title={t("form.removal.title", { name: test.name })}
          text={t("form.removal.text")}
          action={t("form.removal.action")}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
