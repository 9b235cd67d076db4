// Click a token, choose its replacement: a mutant without typing. Ctrl+. does it by keyboard.

import {
  type EditorState,
  type Extension,
  Facet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { render } from "preact";
import { t } from "../i18n";
import type { EditorLanguage } from "./languages";
import { openRange } from "./lockedLines";
import { type SubjectSwaps, swapOffersAt, swapsAt } from "./swapOffers";
import type { ClickToSwapToken, TokenSwap } from "./tokenSwaps";

/** `legal` returns the edits that the judge is known to accept, once they have arrived. */
export function swapMenu(
  language: EditorLanguage,
  subject: string,
  legal: () => TokenSwap[] | undefined,
): Extension {
  const choices = language.swapSites(subject).flatMap(swapsAt);
  const offered = StateField.define<Tooltip | null>({
    create: () => null,
    update(shown, { effects, docChanged, selection }) {
      const effect = effects.find((effect) => effect.is(openMenu));
      if (effect)
        return effect.value && menuTooltip(effect.value, { subject, choices, legal: legal() });
      return docChanged || selection ? null : shown;
    },
    provide: (field) => showTooltip.from(field),
  });
  const close = (view: EditorView) => {
    if (!view.state.field(offered)) return false;
    view.dispatch({ effects: openMenu.of(null) });
    return true;
  };
  return [
    siteFinder.of(language.swapSites),
    sites,
    offered,
    keymap.of([
      { key: "Mod-.", run: openByKey },
      { key: "Escape", run: close },
    ]),
    EditorView.domEventHandlers({ click: openByClick }),
  ];
}

const openMenu = StateEffect.define<ClickToSwapToken | null>();

const siteFinder = Facet.define<EditorLanguage["swapSites"]>();

function sitesIn(state: EditorState): ClickToSwapToken[] {
  const all = state.facet(siteFinder).flatMap((find) => find(state.doc.toString()));
  const open = openRange(state);
  return open ? all.filter(({ from, to }) => from >= open.from && to <= open.to) : all;
}

const sites = StateField.define<ClickToSwapToken[]>({
  create: sitesIn,
  update: (all, transaction) => (transaction.docChanged ? sitesIn(transaction.state) : all),
  provide: (field) =>
    EditorView.decorations.from(field, (all) =>
      Decoration.set(all.map(({ from, to, named }) => (named ? NAME : TOKEN).range(from, to))),
    ),
});

const TOKEN = Decoration.mark({ class: "cm-site cm-site-underlined" });
const NAME = Decoration.mark({ class: "cm-site" });

function openByClick({ target }: MouseEvent, view: EditorView) {
  const token = target instanceof Element && target.closest(".cm-site");
  if (!token || !view.state.selection.main.empty) return;
  view.dispatch({ effects: openMenu.of(siteFrom(view.state, view.posAtDOM(token) + 1)) });
}

function openByKey(view: EditorView): boolean {
  view.dispatch({ effects: openMenu.of(siteFrom(view.state, view.state.selection.main.head)) });
  // A tooltip cannot take the focus until it has been placed.
  requestAnimationFrame(() => view.dom.querySelector<HTMLElement>(".cm-swaps button")?.focus());
  return true;
}

/** The site at a position, or else the next one. */
function siteFrom(state: EditorState, position: number): ClickToSwapToken | null {
  return state.field(sites).find(({ to }) => to >= position) ?? null;
}

function menuTooltip(site: ClickToSwapToken, known: SubjectSwaps): Tooltip {
  const create = (view: EditorView) => {
    const offers = swapOffersAt(site, view.state.doc.toString(), known);
    const pick = (changes: TokenSwap[]) => {
      view.dispatch({ changes, userEvent: "input.swap" });
      view.focus();
    };
    const leave = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      view.dispatch({ effects: openMenu.of(null) });
      view.focus();
    };
    const token = view.state.sliceDoc(site.from, site.to);
    const dom = document.createElement("div");
    render(
      <fieldset class="cm-swaps" aria-label={t("code.swap", { token })} onKeyDown={leave}>
        {offers.map(({ swap, changes }, at) => (
          <button key={at} type="button" onClick={() => pick(changes)}>
            {swap.insert ? (
              <code class="small">{swap.insert}</code>
            ) : (
              t(site.swaps.includes(swap) ? "code.drop" : "code.delete", { token })
            )}
          </button>
        ))}
        {offers.length === 0 && <p class="muted">{t("code.no_swap")}</p>}
      </fieldset>,
      dom,
    );
    return { dom, offset: { x: -8, y: 4 } };
  };
  return { pos: site.from, create };
}
