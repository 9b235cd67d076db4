// Why code was refused, with what the compiler or the failed test had to say.

import { t } from "../i18n";
import type { Trouble } from "../net/http";
import { Prose } from "../ui/Notice";
import { RefusalNotice } from "../ui/Trouble";
import { Failed } from "./Failed";
import { habitIn } from "./habits";
import { located } from "./located";

export function CodeRefusal({ of, source }: { of: Trouble; source: string }) {
  const isUnread = of.code === "syntax" || of.code === "does_not_compile";
  const line = isUnread ? located(of, source)[0]?.line : undefined;
  const habit = line && habitIn(source.split("\n")[line - 1] ?? "");
  return (
    <RefusalNotice of={of}>
      {habit ? (
        <p>
          <Prose text={t(`code.habits.${habit}`)} />
        </p>
      ) : null}
      {of.code === "fails_on_subject" && (
        <>
          <Failed source={source} failure={of.failure} quote={false} />
          <Output text={of.output} />
        </>
      )}
      {of.code === "test_not_run" && <Output text={of.detail} />}
      {of.code === "does_not_compile" && (
        <details>
          <summary>{t("bench.compiler")}</summary>
          <Output text={of.diagnostics.map(({ rendered }) => rendered).join("\n")} />
        </details>
      )}
    </RefusalNotice>
  );
}

/** What a program printed. */
export function Output({ text }: { text: string | undefined }) {
  return text?.trim() ? <pre class="output">{text.trimEnd()}</pre> : null;
}
