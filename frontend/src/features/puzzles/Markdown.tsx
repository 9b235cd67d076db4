// A lesson's Markdown, as elements. HTML in it stays text, and a link goes only to the web.

import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Code } from "../../editor/Code";

export function Markdown({ text }: { text: string }) {
  return <div class="stack tight markdown">{useMemo(() => elements(Lexer.lex(text)), [text])}</div>;
}

export function elements(tokens: Token[]): ComponentChildren[] {
  return (tokens as MarkedToken[]).map(element);
}

function element(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "paragraph":
      return <p>{elements(token.tokens)}</p>;
    case "strong":
      return <strong>{elements(token.tokens)}</strong>;
    case "em":
      return <em>{elements(token.tokens)}</em>;
    case "codespan":
      return <code>{token.text}</code>;
    case "code":
      return <Code source={token.text} />;
    case "list": {
      const items = token.items.map((item, at) => <li key={at}>{elements(item.tokens)}</li>);
      return token.ordered ? <ol>{items}</ol> : <ul>{items}</ul>;
    }
    case "link":
      return /^https?:\/\//i.test(token.href) ? (
        <a href={token.href} target="_blank" rel="noreferrer">
          {elements(token.tokens)}
        </a>
      ) : (
        elements(token.tokens)
      );
    case "text":
      return token.tokens ? elements(token.tokens) : token.text;
    case "escape":
      return token.text;
    case "space":
      return null;
    default:
      return token.raw;
  }
}
