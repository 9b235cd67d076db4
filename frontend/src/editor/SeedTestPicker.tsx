// The tests that come with a pasted subject, offered as seeds: its own, and those of a test file.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { errorText } from "../i18n/errorText";
import { send } from "../net/http";
import type { SeedTestCandidates, SeedTestsRequest } from "../net/protocol";
import { Button } from "../ui/Button";
import { CheckboxList, fieldTexts, valueProps } from "../ui/fields";
import { TextWithCode, Waiting } from "../ui/Notice";
import { ErrorMessage, useAction } from "../ui/requests";
import { LazyEditor } from "./LazyEditor";
import { useLanguage } from "./languages";
import type { OwnSubject } from "./OwnSubjectFields";
import { SourceFileField } from "./SourceFileField";
import "../ui/tables.css";

type Props = {
  subject: OwnSubject;
  /** Says what the chosen tests are for. */
  purpose: string;
  /** The texts of the seeds, which may include some that came from elsewhere. */
  chosen: string[];
  onChoose: (tests: string[]) => void;
  maxCalls?: number;
  /** Runs before the request, which needs a session. */
  prepare?: () => Promise<unknown>;
};

export function SeedTestPicker({ subject, purpose, chosen, onChoose, maxCalls, prepare }: Props) {
  const file = useSignal("");
  const [isPasting, setPasting] = useState(false);
  const [found, setFound] = useState<{ offer: SeedTestCandidates; subject: string }>();
  const checking = useAction();
  const check = () =>
    checking.run(async () => {
      await prepare?.();
      const request: SeedTestsRequest = { ...subject, tests: file.value, max_calls: maxCalls };
      const offer = await send<SeedTestCandidates>("POST", "/seeds", request);
      const offered = [offer, found?.offer].flatMap((each) => each?.tests ?? []);
      const others = chosen.filter((text) => !offered.some(({ source }) => source === text));
      const legal = offer.tests.filter(({ refusal }) => !refusal).map(({ source }) => source);
      onChoose([...others, ...legal.slice(0, Math.max(offer.limit - others.length, 0))]);
      setFound({ offer, subject: JSON.stringify(subject) });
    });
  const takeFile = (text: string) => {
    file.value = text;
    setPasting(true);
    if (subject.source.trim()) check();
  };
  const hasOwnTests = useLanguage().hasTests(subject.source);
  const hasTests = hasOwnTests || file.value.trim() !== "";
  return (
    <section class="stack tight" aria-label={t("seedTests.title")}>
      <h3>{t("seedTests.title")}</h3>
      <p class="muted small">{purpose}</p>
      <SourceFileField {...fieldTexts("seedTests.file")} onText={takeFile} />
      <details
        class="test-file"
        open={isPasting}
        onToggle={(event) => setPasting(event.currentTarget.open)}
      >
        <summary>{t("seedTests.paste")}</summary>
        {isPasting && <LazyEditor label={t("seedTests.text")} {...valueProps(file)} />}
      </details>
      {hasTests && (
        <div class="row small">
          <Button
            icon="defend"
            disabledReason={checking.busy && t("seedTests.checking")}
            onClick={check}
          >
            {t("seedTests.check")}
          </Button>
          {hasOwnTests && <span class="muted">{t("seedTests.own")}</span>}
        </div>
      )}
      {checking.busy && <Waiting>{t("seedTests.checking")}</Waiting>}
      <ErrorMessage error={checking.problem} />
      {found && found.subject !== JSON.stringify(subject) && (
        <p class="muted small">{t("seedTests.outdated")}</p>
      )}
      {found && <OfferedTests offer={found.offer} chosen={chosen} onChoose={onChoose} />}
    </section>
  );
}

type SeedTestOfferProps = { offer: SeedTestCandidates } & Pick<Props, "chosen" | "onChoose">;

function OfferedTests({ offer, chosen, onChoose }: SeedTestOfferProps) {
  const legal = offer.tests.filter(({ refusal }) => !refusal);
  const refused = offer.tests.flatMap(({ name, refusal }) => (refusal ? { name, refusal } : []));
  const options = legal.map(({ name, source }): [string, ComponentChildren] => [
    source,
    <code key={name}>{name}</code>,
  ]);
  return (
    <>
      <p role="status">
        {t("seedTests.found", { count: offer.tests.length, legal: legal.length })}{" "}
        {legal.length > offer.limit && t("seedTests.limit", { limit: offer.limit })}{" "}
        {offer.unchecked > 0 && t("seedTests.unchecked", { count: offer.unchecked })}
      </p>
      {legal.length > 0 && (
        <fieldset class="checkbox-list" aria-label={t("seedTests.legal")}>
          <CheckboxList options={options} chosen={chosen} onChange={onChoose} />
        </fieldset>
      )}
      {refused.length > 0 && <b class="small">{t("seedTests.refused")}</b>}
      {refused.length > 0 && (
        <ul class="stack tight small" aria-label={t("seedTests.refused")}>
          {refused.map(({ name, refusal }, index) => (
            <li key={index}>
              <code>{name}</code>: <TextWithCode text={errorText(refusal)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
