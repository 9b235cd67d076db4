// A modal dialog, open for as long as it is rendered.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

/** What must stay within reach. A dialog blocks the rest of the page, so it draws this again. */
export const AboveDialogs = createContext<ComponentChildren>(null);

type Props = { title: string; wide?: boolean; onClose: () => void; children: ComponentChildren };

export function Dialog({ title, wide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const above = useContext(AboveDialogs);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser hands focus back only from a dialog that is closed, not from one removed.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog card wide" : "dialog card"}
      aria-labelledby={heading}
      onClose={onClose}
    >
      <div class="stack">
        <div class="row spread">
          <h2 id={heading}>{title}</h2>
          {wide && (
            <Button look="quiet" icon="close" onClick={onClose}>
              {t("site.close")}
            </Button>
          )}
        </div>
        {children}
      </div>
      <AboveDialogs.Provider value={null}>{above}</AboveDialogs.Provider>
    </dialog>
  );
}

type ConfirmProps = Pick<Props, "title" | "onClose"> & {
  text: string;
  action: string;
  /** For a question that a stray key can open: another key then cancels. */
  cancelFirst?: boolean;
  onConfirm: () => void;
};

/** Asks before something that cannot be taken back. */
export function Confirm({ title, text, action, cancelFirst, onConfirm, onClose }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <Button look="primary" onClick={onConfirm}>
          {action}
        </Button>
        <Button look="quiet" first={cancelFirst} onClick={onClose}>
          {t("site.cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
