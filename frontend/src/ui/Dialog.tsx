// A modal dialog, open for as long as it is rendered.

import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type KeyWithSuffix, t } from "../i18n";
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

/** The words of a question, and of the button that says yes. */
type ConfirmTexts = { title: string; text: string; action: string };

/** The question whose three texts stand under `key` in the catalogue. */
export function confirmTexts(
  key: KeyWithSuffix<".title"> & KeyWithSuffix<".text"> & KeyWithSuffix<".action">,
  values?: Record<string, unknown>,
): ConfirmTexts {
  return { title: t(`${key}.title`, values), text: t(`${key}.text`), action: t(`${key}.action`) };
}

type ConfirmDialogProps = ConfirmTexts & {
  /** For a question that a stray key can open: another key then cancels. */
  cancelFirst?: boolean;
  onConfirm: () => void;
  /** Called for either answer. */
  onClose: () => void;
};

/** Asks before something that cannot be taken back. */
export function ConfirmDialog({
  title,
  text,
  action,
  cancelFirst,
  onConfirm,
  onClose,
}: ConfirmDialogProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
        <Button look="quiet" autofocus={cancelFirst} onClick={onClose}>
          {t("site.cancel")}
        </Button>
      </div>
    </Dialog>
  );
}

type ButtonAppearance = Pick<
  ComponentProps<typeof Button>,
  "look" | "icon" | "disabledReason" | "standalone"
>;

/** A button for what cannot be taken back, which asks first. */
export function ConfirmButton(props: Omit<ConfirmDialogProps, "onClose"> & ButtonAppearance) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button {...props} onClick={() => setAsking(true)}>
        {props.action}
      </Button>
      {isAsking && <ConfirmDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
