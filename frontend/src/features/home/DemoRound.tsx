// A round in miniature, which a visitor can play on the spot: pick the test that kills the mutant.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { MutantIcon } from "../../ui/MutantIcon";
import { TextWithCode } from "../../ui/Notice";

const subject = (age: number) => age >= 18;
const mutant = (age: number) => age > 18;

export function DemoRound() {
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
          <b>pub fn</b> is_adult(age: <i>u32</i>) -&gt; <i>bool</i> {"{"}
        </span>
        <span data-tone="defend">
          {"−     age "}
          <del>&gt;=</del> 18
        </span>
        <span data-tone="attack">
          {"+     age "}
          <ins>&gt;</ins> 18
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
            <code>{`assert_eq!(is_adult(${input}), ${subject(input)});`}</code>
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
