// Takes a test out of a suite without losing its text in silence.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ConfirmDialog, confirmTexts } from "../ui/Dialog";
import type { Workbench } from "./drafts";

type Props = {
  test: { name: string; source: string };
  workbench: Workbench;
  onRemove: () => void;
  /** Draws the button. */
  children: (onClick: () => void) => ComponentChildren;
};

/** The test goes back to the editor. Where that holds another draft, the player is asked first. */
export function RemoveTestButton({ test, workbench, onRemove, children }: Props) {
  const [isAsking, setAsking] = useState(false);
  const remove = () => {
    const typed = workbench.draft("test").typed.value?.trim();
    if (typed && typed !== test.source.trim()) return setAsking(true);
    if (!typed) workbench.edit("test", test.source);
    onRemove();
  };
  return (
    <>
      {children(remove)}
      {isAsking && (
        <ConfirmDialog
          {...confirmTexts("form.removal", test)}
          onConfirm={onRemove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
