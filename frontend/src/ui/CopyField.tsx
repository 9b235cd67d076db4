// A link or a code to pass on, with a button that copies it.

import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

export function CopyLinkField({ path, label }: { path: string; label: string }) {
  return <CopyField text={location.origin + path} label={label} />;
}

export function CopyField({ text, label }: { text: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = () => {
    field.current?.select();
    // Unlike `navigator.clipboard`, this works over plain HTTP.
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <div class="link-field">
      <input ref={field} class="input" readOnly value={text} aria-label={label} />
      <Button look="primary" icon={copied === text ? "check" : "copy"} onClick={copy}>
        {t(copied === text ? "invitation.copied" : "invitation.copy")}
      </Button>
    </div>
  );
}
