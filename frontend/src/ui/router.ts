// The address bar as a signal. Plain links within the site change it without loading a page.

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const currentUrl = signal(new URL(location.href));

export function navigate(to: string, { replace = false } = {}) {
  const next = new URL(to, location.href);
  const isSamePage = next.pathname === location.pathname;
  history[replace || next.href === location.href ? "replaceState" : "pushState"](null, "", to);
  currentUrl.value = next;
  if (!isSamePage) scrollTo(0, 0);
}

/** The address of this page with some parameters changed. `undefined` removes one. */
export function withQuery(changes: Record<string, string | number | undefined>): string {
  const query = new URLSearchParams(currentUrl.value.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, String(value));
  }
  // Lists and file names stay readable.
  const text = query.toString().replace(/%2C|%2F/g, decodeURIComponent);
  return currentUrl.value.pathname + (text && `?${text}`);
}

/** A choice that a parameter of the address holds, so that it survives a reload and Back. */
export function choiceInAddress<T extends string | number, Fallback extends T | undefined>(
  parameter: string,
  options: readonly T[],
  fallback: Fallback,
): [T | Fallback, (option: T | undefined) => void] {
  const asked = currentUrl.value.searchParams.get(parameter);
  return [
    options.find((option) => String(option) === asked) ?? fallback,
    (option) => navigate(withQuery({ [parameter]: option })),
  ];
}

export function followLinks() {
  addEventListener("popstate", () => {
    currentUrl.value = new URL(location.href);
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || link.target || link.hash || link.origin !== location.origin) return;
    if (link.pathname.startsWith("/api/")) return;
    event.preventDefault();
    navigate(link.href);
  });
}

const pageTitle = signal<string | undefined>(undefined);
/** While it is set, it takes the place of the page's name in the browser's tab. */
export const urgentTitle = signal<string | undefined>(undefined);

export function showTitles() {
  effect(() => {
    const title = urgentTitle.value ?? pageTitle.value;
    document.title = title ? `${title} · Mutaduel` : "Mutaduel";
  });
}

/** Names the page in the browser's tab. */
export function useTitle(title: string | undefined) {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
}

/** The page on this site that the address asks to go on to. */
export function nextPage(): string | undefined {
  return currentUrl.value.searchParams.get("next")?.match(/^\/\w[\w/?=&,%.+-]*$/)?.[0];
}
