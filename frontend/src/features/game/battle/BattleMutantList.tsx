// All mutants of a battle or melee, by line, to be narrowed by state or by a search.

import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useLanguage } from "../../../editor/languages";
import { diffTokens } from "../../../editor/tokenDiff";
import { t } from "../../../i18n";
import type { GameView, MutantView } from "../../../net/protocol";
import { CompactTextField, RadioGroup } from "../../../ui/fields";
import { MutantIcon, type MutantIconState } from "../../../ui/MutantIcon";
import { scrollListTo } from "../../../ui/scrolling";
import { iconStateOf, isInPlay, nameOf, statusOf } from "../gameView";

type Props = { view: GameView; picked: number | undefined; onPick: (mutant: number) => void };
type MutantFilter = "live" | "own" | "all";

export function BattleMutantList({ view, picked, onPick }: Props) {
  const filter = useSignal<MutantFilter>(view.status === "finished" ? "all" : "live");
  const search = useSignal("");
  const group = useId();
  const editOf = useEditSummaries(view.subject.source);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollListTo(list.current, "label:has(:checked)", true), [picked]);

  const tests = {
    // The picked one stays when it dies, so that the keyboard does not lose its place.
    live: (mutant: MutantView) => isInPlay(mutant) || mutant.id === picked,
    own: (mutant: MutantView) => mutant.author === view.you || mutant.life?.claimer === view.you,
    all: () => true,
  };
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = view.mutants
    .filter(tests[filter.value])
    .map((mutant) => ({ mutant, name: nameOf(view, mutant.author), edit: editOf(mutant) }))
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
        <RadioGroup
          label={t("mutants.show")}
          look="switch"
          value={filter}
          options={view.you === null ? ["live", "all"] : ["live", "own", "all"]}
          name={(option) => t(`mutants.filters.${option}`)}
        />
        {(view.mutants.length > 8 || search.value) && (
          <CompactTextField type="search" label={t("mutants.search")} value={search} />
        )}
      </div>
      {/* As radio buttons, any number of mutants are one stop for Tab, and arrows go through them. */}
      <div class="mutant-rows" ref={list} role="radiogroup" aria-label={t("mutants.title")}>
        {[...Map.groupBy(rows, ({ mutant }) => mutant.line)].map(([line, rows]) => (
          <div key={line}>
            <p class="small-caps">{t("code.line", { line })}</p>
            {rows.map(({ mutant, name, edit }) => (
              <MutantRow
                key={mutant.id}
                {...{ group, name, edit, onPick }}
                id={mutant.id}
                state={iconStateOf(mutant)}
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

type MutantRowProps = {
  id: number;
  status: ReturnType<typeof statusOf>;
  group: string;
  name: string;
  edit: string;
  state: MutantIconState;
  picked: boolean;
  onPick: Props["onPick"];
};

/** Its props are plain values, so that of hundreds of rows only those that changed are drawn. */
function MutantRow({ id, status, group, name, edit, state, picked, onPick }: MutantRowProps) {
  return (
    <label class="inline mutant-row">
      <input
        class="overlay-input"
        type="radio"
        name={group}
        checked={picked}
        onChange={() => onPick(id)}
      />
      <MutantIcon key={state} state={state} size={20} />
      {edit ? <code class="truncated">{edit}</code> : <i>{t("mutants.hidden")}</i>}{" "}
      <span class="muted truncated">
        #{id} {name}
      </span>
      <span class="visually-hidden">, {t(`game.status.${status}`)}</span>
    </label>
  );
}

/** A mutant's edit in a few characters, worked out once. Empty while it is hidden. */
function useEditSummaries(subject: string): (mutant: MutantView) => string {
  const language = useLanguage();
  const known = useMemo(() => new Map<number, string>(), []);
  return ({ id, source }) => {
    if (source && !known.has(id)) {
      const [before, after] = (diffTokens(language, subject, source) ?? []).map(({ changed }, at) =>
        (at ? source : subject).slice(changed[0]?.from ?? 0, changed.at(-1)?.to ?? 0),
      );
      const edit = before && after ? `${before} → ${after}` : before ? `− ${before}` : `+ ${after}`;
      known.set(id, edit.replace(/\s+/g, " "));
    }
    return known.get(id) ?? "";
  };
}
