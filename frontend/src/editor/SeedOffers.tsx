// The tests that come with a pasted subject, offered as seeds: its own, and those of a test file.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { explain } from "../i18n/refusal";
import { send } from "../net/http";
import { useAction } from "../net/loading";
import type { SeedOffer, SeedOfferRequest } from "../net/protocol";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { Prose, Waiting } from "../ui/Notice";
import { Refusal } from "../ui/Trouble";
import { LazyEditor } from "./LazyEditor";
import { RustFileField } from "./RustFileField";
import "../ui/sheets.css";

type Props = {
  subject: string;
  /** Says what the chosen tests are for. */
  purpose: string;
  /** The texts of the seeds, which may include some that came from elsewhere. */
  chosen: string[];
  onChoose: (tests: string[]) => void;
  maxCalls?: number;
  /** Runs before the request, which needs a session. */
  prepare?: () => Promise<unknown>;
};

export function hasOwnTests(subject: string): boolean {
  return /#\s*\[\s*test\s*\]/.test(subject);
}

export function SeedOffers({ subject, purpose, chosen, onChoose, maxCalls, prepare }: Props) {
  const file = useSignal("");
  const [isPasting, setPasting] = useState(false);
  const [found, setFound] = useState<{ offer: SeedOffer; subject: string }>();
  const checking = useAction();
  const check = () =>
    checking.run(async () => {
      await prepare?.();
      const request: SeedOfferRequest = { source: subject, tests: file.value, max_calls: maxCalls };
      const offer = await send<SeedOffer>("POST", "/seeds", request);
      const offered = [offer, found?.offer].flatMap((each) => each?.tests ?? []);
      const others = chosen.filter((text) => !offered.some(({ source }) => source === text));
      const legal = offer.tests.filter(({ refusal }) => !refusal).map(({ source }) => source);
      onChoose([...others, ...legal.slice(0, Math.max(offer.limit - others.length, 0))]);
      setFound({ offer, subject });
    });
  const takeFile = (text: string) => {
    file.value = text;
    setPasting(true);
    if (subject.trim()) check();
  };
  const hasTests = hasOwnTests(subject) || file.value.trim() !== "";
  return (
    <section class="stack tight" aria-label={t("offers.title")}>
      <h3>{t("offers.title")}</h3>
      <p class="muted small">{purpose}</p>
      <RustFileField label={t("offers.file")} hint={t("offers.hint")} onText={takeFile} />
      <details
        class="test-file"
        open={isPasting}
        onToggle={(event) => setPasting(event.currentTarget.open)}
      >
        <summary>{t("offers.paste")}</summary>
        {isPasting && (
          <LazyEditor
            label={t("offers.text")}
            value={file.value}
            onChange={(text) => {
              file.value = text;
            }}
          />
        )}
      </details>
      {hasTests && (
        <div class="row small">
          <Button icon="defend" barred={checking.busy && t("offers.checking")} onClick={check}>
            {t("offers.check")}
          </Button>
          {hasOwnTests(subject) && <span class="muted">{t("offers.own")}</span>}
        </div>
      )}
      {checking.busy && <Waiting>{t("offers.checking")}</Waiting>}
      <Refusal of={checking.problem} />
      {found && found.subject !== subject && <p class="muted small">{t("offers.outdated")}</p>}
      {found && <Offered offer={found.offer} chosen={chosen} onChoose={onChoose} />}
    </section>
  );
}

function Offered({
  offer,
  chosen,
  onChoose,
}: { offer: SeedOffer } & Pick<Props, "chosen" | "onChoose">) {
  const legal = offer.tests.filter(({ refusal }) => !refusal);
  const refused = offer.tests.flatMap(({ name, refusal }) => (refusal ? { name, refusal } : []));
  const choose = (source: string, on: boolean) =>
    onChoose(on ? [...chosen, source] : chosen.filter((text) => text !== source));
  return (
    <>
      <p role="status">
        {t("offers.found", { count: offer.tests.length, legal: legal.length })}{" "}
        {legal.length > offer.limit && t("offers.limit", { limit: offer.limit })}{" "}
        {offer.unchecked > 0 && t("offers.unchecked", { count: offer.unchecked })}
      </p>
      {legal.length > 0 && (
        <fieldset class="picks" aria-label={t("offers.legal")}>
          {legal.map(({ name, source }) => (
            <Check
              key={source}
              checked={chosen.includes(source)}
              onChange={(on) => choose(source, on)}
            >
              <code>{name}</code>
            </Check>
          ))}
        </fieldset>
      )}
      {refused.length > 0 && <b class="small">{t("offers.refused")}</b>}
      {refused.length > 0 && (
        <ul class="stack tight small" aria-label={t("offers.refused")}>
          {refused.map(({ name, refusal }, index) => (
            <li key={index}>
              <code>{name}</code>: <Prose text={explain(refusal)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
