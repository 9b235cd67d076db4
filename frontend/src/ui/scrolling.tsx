// Boxes that scroll, and scrolling news into view on a screen too small for the whole page.

import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A box whose content scrolls, by keyboard too. */
export function Scroller({ look, children }: { look: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys scroll only what can take the focus.
    <div class={look} tabIndex={0}>
      {children}
    </div>
  );
}

const GAP = 8;

/** Scrolls the page to the element whenever `news` changes to something. */
export function useScrollToNews<Target extends HTMLElement>(
  news: unknown,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  const known = useRef(news);
  useEffect(() => {
    if (news && news !== known.current && target.current) scrollToShow(target.current);
    known.current = news;
  }, [news]);
  return target;
}

/** Scrolls no further than it must. A bar marked `data-sticky` covers the top of the window. */
function scrollToShow(element: HTMLElement) {
  const covered = document.querySelector<HTMLElement>("[data-sticky]")?.offsetHeight ?? 0;
  // A keyboard on the screen covers the bottom.
  const height = visualViewport?.height ?? innerHeight;
  const { top, bottom } = element.getBoundingClientRect();
  if (top >= covered && bottom <= height) return;
  const toTop = top - covered - GAP;
  scrollBy(0, top < covered ? toTop : Math.min(toTop, bottom - height + GAP));
}

/** Scrolls a list alone to its row: `scrollIntoView` would move the whole page as well. */
export function scrollListTo(list: HTMLElement | null, selector: string, hasStickyRow = false) {
  const row = list?.querySelector<HTMLElement>(selector);
  if (!list || !row) return;
  const top = row.offsetTop - list.scrollTop;
  if (top < (hasStickyRow ? row.offsetHeight : 0) || top + row.offsetHeight > list.clientHeight) {
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }
}
