// All mutants of a battle or melee, by line, to be narrowed by state or by a search.

import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { changes } from "../../../editor/changes";
import { t } from "../../../i18n";
import type { GameView, MutantView } from "../../../net/protocol";
import { Creature, type CreatureState } from "../../../ui/Creature";
import { Choice } from "../../../ui/fields";
import { creatureOf, isInPlay, nameOf, statusOf } from "../reading";

type Props = { view: GameView; picked: number | undefined; onPick: (mutant: number) => void };
type Filter = "live" | "own" | "all";

export function MutantList({ view, picked, onPick }: Props) {
  const filter = useSignal<Filter>(view.status === "finished" ? "all" : "live");
  const search = useSignal("");
  const group = useId();
  const editOf = useEdits(view.subject.source);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(list.current), [picked]);

  const tests = {
    // The picked one stays when it dies, so that the keyboard does not lose its place.
    live: (it: MutantView) => isInPlay(it) || it.id === picked,
    own: (it: MutantView) => it.author === view.you || it.life?.claimer === view.you,
    all: () => true,
  };
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = view.mutants
    .filter(tests[filter.value])
    .map((it) => ({ mutant: it, name: nameOf(view, it.author), edit: editOf(it) }))
    .filter(({ mutant, name, edit }) =>
      words.every((word) =>
        /^#?\d+$/.test(word)
          ? word === `#${mutant.id}` || word === `${mutant.line}`
          : `${name} ${edit}`.toLowerCase().includes(word),
      ),
    )
    .sort((a, b) => a.mutant.line - b.mutant.line);
  return (
    <section class="panel mutants" aria-label={t("mutants.title")}>
      <div class="mutants-tools">
        <Choice
          label={t("mutants.show")}
          look="switch"
          value={filter}
          options={view.you === null ? ["live", "all"] : ["live", "own", "all"]}
          name={(option) => t(`mutants.filters.${option}`)}
        />
        {(view.mutants.length > 8 || search.value) && (
          <input
            class="input"
            type="search"
            aria-label={t("mutants.search")}
            placeholder={t("mutants.search")}
            value={search.value}
            onInput={(event) => {
              search.value = event.currentTarget.value;
            }}
          />
        )}
      </div>
      {/* As radio buttons, any number of mutants are one stop for Tab, and arrows go through them. */}
      <div class="mutant-rows" ref={list} role="radiogroup" aria-label={t("mutants.title")}>
        {[...Map.groupBy(rows, ({ mutant }) => mutant.line)].map(([line, rows]) => (
          <div key={line}>
            <p class="eyebrow">{t("code.line", { line })}</p>
            {rows.map(({ mutant, name, edit }) => (
              <Row
                key={mutant.id}
                {...{ group, name, edit, onPick }}
                id={mutant.id}
                state={creatureOf(mutant)}
                status={statusOf(mutant)}
                picked={mutant.id === picked}
              />
            ))}
          </div>
        ))}
        {rows.length === 0 && (
          <p class="muted">{t(`mutants.none.${words.length ? "found" : filter.value}`)}</p>
        )}
      </div>
    </section>
  );
}

type RowProps = {
  id: number;
  status: ReturnType<typeof statusOf>;
  group: string;
  name: string;
  edit: string;
  state: CreatureState;
  picked: boolean;
  onPick: Props["onPick"];
};

/** Its props are plain values, so that of hundreds of rows only those that changed are drawn. */
function Row({ id, status, group, name, edit, state, picked, onPick }: RowProps) {
  return (
    <label class="mutant-row">
      <input
        class="covering"
        type="radio"
        name={group}
        checked={picked}
        onChange={() => onPick(id)}
      />
      <Creature key={state} state={state} size={20} />
      {edit ? <code class="clipped">{edit}</code> : <i>{t("mutants.hidden")}</i>}{" "}
      <span class="muted clipped">
        #{id} {name}
      </span>
      <span class="unseen">, {t(`game.status.${status}`)}</span>
    </label>
  );
}

/** A mutant's edit in a few characters, worked out once. Empty while it is hidden. */
function useEdits(subject: string): (mutant: MutantView) => string {
  const known = useMemo(() => new Map<number, string>(), []);
  return ({ id, source }) => {
    if (source && !known.has(id)) {
      const [before, after] = (changes(subject, source) ?? []).map(({ changed }, at) =>
        (at ? source : subject).slice(changed[0]?.from ?? 0, changed.at(-1)?.to ?? 0),
      );
      const edit = before && after ? `${before} → ${after}` : before ? `− ${before}` : `+ ${after}`;
      known.set(id, edit.replace(/\s+/g, " "));
    }
    return known.get(id) ?? "";
  };
}

/** Scrolls the list alone: `scrollIntoView` would move a phone's whole page as well. */
function reveal(list: HTMLElement | null) {
  const row = list?.querySelector<HTMLElement>("label:has(:checked)");
  if (!list || !row) return;
  const top = row.offsetTop - list.scrollTop;
  if (top < row.offsetHeight || top + row.offsetHeight > list.clientHeight) {
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }
}
