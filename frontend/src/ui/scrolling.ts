// Brings news into view on a screen that is too small to show the whole page.

import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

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
