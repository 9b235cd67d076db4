// The frames of ordinary pages, which also name them in the browser's tab, and of their sections.

import type { ComponentChildren, ComponentProps } from "preact";
import { t } from "../i18n";
import { EmptyState } from "./EmptyState";
import { Loaded } from "./requests";
import { useTitle } from "./router";

/** `look` holds classes beside `page`, such as `narrow`. */
type Props = { title: string; look?: string; pitch?: string; children: ComponentChildren };

export function TitledPage({ title, look = "", pitch, children }: Props) {
  useTitle(title);
  return (
    <main class={`page ${look}`}>
      {pitch ? <PageHeading title={title} pitch={pitch} /> : <h1>{title}</h1>}
      {children}
    </main>
  );
}

export function PageHeading({ title, pitch }: { title: string; pitch: string }) {
  return (
    <div class="stack tight">
      <h1>{title}</h1>
      <p class="muted">{pitch}</p>
    </div>
  );
}

/** The parts of a `tight` card stand close together. */
type CardProps = { title: string; tight?: boolean; children: ComponentChildren };

/** A section of a page, under its heading. */
export function Card({ title, tight, children }: CardProps) {
  return (
    <section class={tight ? "card stack tight" : "card stack"}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

type LoadedPageProps<T> = ComponentProps<typeof Loaded<T>> & { title?: string; look?: string };

/** A page that shows the answer to one request. */
export function LoadedPage<T>({ title, look = "", ...loaded }: LoadedPageProps<T>) {
  useTitle(title);
  return (
    <main class={`page ${look}`}>
      <Loaded {...loaded} fillsPage />
    </main>
  );
}

/** `to` is the page for signing in, which by default leads back to this one. */
type SignInRequiredProps = { title: string; text: string; to?: string };

/** What stands in for a page that needs an account. */
export function SignInRequired({ title, text, to = signInPath() }: SignInRequiredProps) {
  useTitle(title);
  return (
    <main class="page">
      <EmptyState title={title} text={text}>
        <a class="button primary" href={to}>
          {t("account.sign_in")}
        </a>
      </EmptyState>
    </main>
  );
}

/** The page for signing in, which then leads back to this one. `code` lets a newcomer sign up. */
export function signInPath(code?: string): string {
  const next = location.pathname + location.search;
  return `/account?${new URLSearchParams({ next, ...(code && { code }) })}`;
}
