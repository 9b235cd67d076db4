// How a test failed: the assertion, with what it expected and what it got.

import { t } from "../i18n";
import type { ComparedValues, FailedTestRun } from "../net/protocol";
import { TextWithCode } from "../ui/Notice";
import "./code.css";

type Props = { source: string; failure: FailedTestRun; quote?: boolean };

export function TestFailure({ source, failure, quote = true }: Props) {
  const statement = quote && failedStatement(source, failure);
  // For an exception that did not come, JUnit's message only says the same again, in English.
  const message = failure.cause !== "missing_panic" && failure.message;
  return (
    <div class="test-failure">
      {statement && <code class="failed-assertion">{statement}</code>}
      {failure.row && (
        <span data-tone="neutral">
          {t("outcomes.row")} <code>{failure.row}</code>
        </span>
      )}
      {failure.compared ? (
        labelledValues(failure.compared).map(([label, value], at) => (
          <span key={label} data-tone={at === 0 ? "defend" : "attack"}>
            {t(`outcomes.${label}`)} <code>{value}</code>
          </span>
        ))
      ) : (
        <span data-tone="attack">
          <TextWithCode text={t(`outcomes.cause.${failure.cause}`)} />{" "}
          {message && <code>{message}</code>}
        </span>
      )}
    </div>
  );
}

/** The assertion on one line, or else the line on which the test failed. */
function failedStatement(
  source: string,
  { test_line, compared }: FailedTestRun,
): string | undefined {
  const lines = test_line === null ? [] : source.split("\n").slice(test_line - 1);
  if (!compared?.assertion) return lines[0]?.trim();
  const characters = [...lines.join("\n")].slice(...compared.assertion.characters);
  return characters.join("").replace(/\s*\n\s*/g, " ");
}

function labelledValues({
  left,
  right,
  assertion,
}: ComparedValues): [AssertedValueLabel, string][] {
  if (!assertion)
    return [
      ["left", left],
      ["right", right],
    ];
  const [expected, actual] = assertion.expects_left ? [left, right] : [right, left];
  return [
    [assertion.negated ? "unexpected" : "expected", expected],
    ["actual", actual],
  ];
}

type AssertedValueLabel = "left" | "right" | "expected" | "unexpected" | "actual";
