// A round in miniature, which a visitor can play on the spot: pick the test that kills the mutant.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { chosenLanguage } from "../../net/languages";
import type { Language } from "../../net/protocol";
import { MutantIcon } from "../../ui/MutantIcon";
import { TextWithCode } from "../../ui/Notice";

const subject = (age: number) => age >= 18;
const mutant = (age: number) => age > 18;

/** The same round in each language. `around` is the changed line, without its comparison. */
const ROUNDS: Record<Language, DemoCode> = {
  rust: {
    signature: () => (
      <>
        <b>pub fn</b> is_adult(age: <i>u32</i>) -&gt; <i>bool</i>
      </>
    ),
    around: ["age ", " 18"],
    test: (age, expected) => `assert_eq!(is_adult(${age}), ${expected});`,
  },
  java: {
    signature: () => (
      <>
        <b>static</b> <i>boolean</i> isAdult(<i>int</i> age)
      </>
    ),
    around: ["return age ", " 18;"],
    test: (age, expected) => `${expected ? "assertTrue" : "assertFalse"}(isAdult(${age}));`,
  },
};

type DemoCode = {
  signature: () => ComponentChildren;
  around: [before: string, after: string];
  test: (age: number, expected: boolean) => string;
};

export function DemoRound() {
  const { signature, around, test } = ROUNDS[chosenLanguage.value];
  const [before, after] = around;
  const [age, setAge] = useState<number>();
  const killed = age !== undefined && subject(age) !== mutant(age);
  const verdict = killed ? "home.demo.killed" : "home.demo.survived";
  return (
    <section class="demo card stack" aria-label={t("home.demo.label")}>
      <div class="demo-mutant" key={killed}>
        <MutantIcon state={killed ? "dead" : "live"} size={104} bobbing={!killed} />
      </div>
      <p class="small-caps">{t("home.demo.label")}</p>
      <pre class="demo-code">
        <span>
          {"  "}
          {signature()} {"{"}
        </span>
        <span data-tone="defend">
          {`−     ${before}`}
          <del>&gt;=</del>
          {after}
        </span>
        <span data-tone="attack">
          {`+     ${before}`}
          <ins>&gt;</ins>
          {after}
        </span>
        <span>{"  }"}</span>
      </pre>
      <h2>{t("home.demo.question")}</h2>
      <div class="demo-tests">
        {[40, 18, 7].map((input) => (
          <button
            key={input}
            type="button"
            class="button"
            aria-pressed={input === age}
            data-tone={killed ? "defend" : "attack"}
            onClick={() => setAge(input)}
          >
            <code>{test(input, subject(input))}</code>
          </button>
        ))}
      </div>
      <p class="demo-verdict" role="status">
        {age === undefined ? (
          <span class="muted">{t("home.demo.prompt")}</span>
        ) : (
          <span class="tone-text" data-tone={killed ? "defend" : "attack"}>
            <TextWithCode text={t(verdict, { age, result: mutant(age) })} />
          </span>
        )}
      </p>
    </section>
  );
}
