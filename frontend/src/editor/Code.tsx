// Code that is only read: a whole listing, or a mutant beside its subject.

import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { type HighlightSpan, highlightLines } from "./highlight";
import { useLanguage } from "./languages";
import { type DiffSide, diffTokens } from "./tokenDiff";
import "./code.css";

/** A listing, with the line that failed pointed out. */
export function Code({ source, failedLine }: { source: string; failedLine?: number | null }) {
  const language = useLanguage();
  const lines = useMemo(() => highlightLines(language, source.trimEnd()), [source]);
  return (
    <div class="code-listing">
      {lines.map((line, at) => (
        <CodeLine key={at} number={at + 1} line={line} sign={at + 1 === failedLine ? "✗" : ""} />
      ))}
    </div>
  );
}

type DiffProps = { subject: string; mutant: string; context?: number };

/** Side by side where there is room, else one above the other. */
export function Diff({ subject, mutant, context = 1 }: DiffProps) {
  const language = useLanguage();
  const sides = useMemo(() => diffTokens(language, subject, mutant), [subject, mutant]);
  if (!sides) return <p class="muted small">{t("code.unchanged")}</p>;
  return (
    <div class="diff">
      <div>
        <DiffHalf kind="subject" source={subject} side={sides[0]} context={context} />
        <DiffHalf kind="mutant" source={mutant} side={sides[1]} context={context} />
      </div>
    </div>
  );
}

type DiffHalfProps = {
  kind: "subject" | "mutant";
  source: string;
  side: DiffSide;
  context: number;
};

function DiffHalf({ kind, source, side, context }: DiffHalfProps) {
  const language = useLanguage();
  const all = useMemo(() => highlightLines(language, source, side.changed), [source, side]);
  // With no changed token, `firstLine` is the line before the edit, so it is context already.
  const above = side.changed.length ? context : Math.max(context - 1, 0);
  const first = Math.max(side.firstLine - above, 1);
  const lines = dedented(all.slice(first - 1, side.lastLine + context));
  const sign = kind === "subject" ? "−" : "+";
  return (
    <figure class="code-listing" data-tone={kind === "subject" ? "defend" : "attack"}>
      <figcaption class="small-caps tone-text">{t(`code.${kind}`)}</figcaption>
      {lines.map((line, at) => (
        <CodeLine
          key={at}
          number={first + at}
          line={line}
          sign={line.some((piece) => piece.marked) ? sign : ""}
          mark={kind === "subject" ? "del" : "ins"}
        />
      ))}
    </figure>
  );
}

/** An excerpt from deep in a function would spend its width on indentation. */
function dedented(lines: HighlightSpan[][]): HighlightSpan[][] {
  const texts = lines.map((line) => line.map((piece) => piece.text).join(""));
  const indent = Math.min(...texts.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  return lines.map((line) =>
    line.map((piece, at) => (at ? piece : { ...piece, text: piece.text.slice(indent) })),
  );
}

type CodeLineProps = { number: number; line: HighlightSpan[]; sign: string; mark?: "del" | "ins" };

export function CodeLine({ number, line, sign, mark }: CodeLineProps) {
  return (
    <div class={sign ? "code-line highlighted" : "code-line"}>
      <span class="code-number" aria-hidden="true">
        {number}
      </span>
      <span class="code-sign">{sign}</span>
      <CodeLineText line={line} mark={mark} />
    </div>
  );
}

export function CodeLineText({ line, mark: Mark = "ins" }: Pick<CodeLineProps, "line" | "mark">) {
  return (
    <code>
      {line.map(({ text, colour, marked }, at) =>
        marked ? (
          <Mark key={at}>{text}</Mark>
        ) : (
          <span key={at} class={colour}>
            {text}
          </span>
        ),
      )}
    </code>
  );
}
