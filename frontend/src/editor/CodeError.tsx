// Why code was refused, with what the compiler or the failed test had to say.

import { t } from "../i18n";
import type { RequestFailure } from "../net/http";
import { ParagraphWithCode } from "../ui/Notice";
import { ErrorNotice } from "../ui/requests";
import { diagnosticsOf } from "./errorPositions";
import { useLanguage } from "./languages";
import { TestFailure } from "./TestFailure";

export function CodeError({ error, source }: { error: RequestFailure; source: string }) {
  const isUnread = ["syntax", "does_not_compile"].includes(error.code);
  const line = isUnread ? diagnosticsOf(error, source)[0]?.line : undefined;
  const { syntaxHint } = useLanguage();
  const hint = line ? syntaxHint(source.split("\n")[line - 1] ?? "") : undefined;
  return (
    <ErrorNotice error={error}>
      {hint && <ParagraphWithCode text={t(hint)} />}
      {error.code === "fails_on_subject" && (
        <>
          <TestFailure source={source} failure={error.failure} quote={false} />
          <ProgramOutput text={error.output} />
        </>
      )}
      {error.code === "test_not_run" && <ProgramOutput text={error.detail} />}
      {error.code === "does_not_compile" && (
        <details>
          <summary>{t("workbench.compiler")}</summary>
          <ProgramOutput text={error.diagnostics.map(({ rendered }) => rendered).join("\n")} />
        </details>
      )}
    </ErrorNotice>
  );
}

/** What a program printed. */
export function ProgramOutput({ text }: { text: string | undefined }) {
  return text?.trim() ? <pre class="output">{text.trimEnd()}</pre> : null;
}
