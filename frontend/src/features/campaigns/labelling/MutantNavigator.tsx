// The files in their folders, and for each a grid with a square for every mutant.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { LabellingItem } from "../../../net/protocol";
import { Icon } from "../../../ui/Icon";
import { ANSWER_STYLES } from "../campaignChips";
import type { LabellingSession } from "./LabellingSession";
import { ShortcutButton } from "./ShortcutHelp";

type MutantSquare = LabellingItem & { position: number };

export function MutantNavigator({ session }: { session: LabellingSession }) {
  const squares = session.view.value.items.map((item, at) => ({ ...item, position: at + 1 }));
  const saved = squares.find(({ number }) => number === session.lastSaved.value);
  const tree = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    tree.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [session.item?.number]);
  return (
    <nav class="panel navigator" aria-label={t("labelling.files")}>
      <div class="navigator-tree" ref={tree}>
        <Folder session={session} squares={squares} depth={0} />
      </div>
      <div class="navigator-saved small" role="status">
        {saved?.call && (
          <>
            <p>
              {t("labelling.saved", {
                position: saved.position,
                call: t(`labelling.call.${saved.call}`),
              })}
            </p>
            <ShortcutButton look="quiet" command="back" onClick={() => session.goTo(saved.number)}>
              {t("labelling.back")}
            </ShortcutButton>
          </>
        )}
      </div>
      <ul class="navigator-legend">
        {(["current", "unseen", "done", "skipped"] as const).map((state) => (
          <li key={state} class="inline">
            <i class="mutant-square" data-state={state} data-tone="defend" />
            {t(`labelling.state.${state}`)}
          </li>
        ))}
      </ul>
    </nav>
  );
}

type Props = { session: LabellingSession; squares: MutantSquare[]; depth: number };

function Folder({ session, squares, depth }: Props) {
  const entries = Map.groupBy(squares, ({ file }) => file.split("/")[depth] ?? "");
  return (
    <ul>
      {[...entries].map(([name, inside]) => (
        <TreeNode key={name} name={name} session={session} squares={inside} depth={depth} />
      ))}
    </ul>
  );
}

/** With more mutants than this, only the current file's board is open. */
const OPEN_UP_TO = 60;

function TreeNode({ name, session, squares, depth }: Props & { name: string }) {
  const isFile = squares[0]?.file.split("/").length === depth + 1;
  const done = squares.filter(({ state }) => state === "done").length;
  const here = squares.some(({ number }) => number === session.item?.number);
  const usual = here || !isFile || session.view.value.items.length <= OPEN_UP_TO;
  // A person's own choice lasts until the current mutant enters or leaves.
  const [choice, choose] = useState<{ here: boolean; open: boolean }>();
  const open = choice?.here === here ? choice.open : usual;
  const Inside = isFile ? SquareGrid : Folder;
  return (
    <li>
      <details
        open={open}
        onToggle={({ currentTarget }) => choose({ here, open: currentTarget.open })}
      >
        <summary class={here && isFile ? "inline here" : "inline"}>
          <span class="truncated">{name}</span>
          <span class="muted tiny at-end">{`${done}/${squares.length}`}</span>
        </summary>
        {open && <Inside session={session} squares={squares} depth={depth + 1} />}
      </details>
    </li>
  );
}

function SquareGrid({ session, squares }: Props) {
  return (
    <div class="navigator-squares">
      {squares.map(({ number, position, state, call }) => {
        const said = call ? t(`labelling.call.${call}`) : t(`labelling.state.${state}`);
        const label = `${t("labelling.mutant", { position })}: ${said}`;
        return (
          <button
            key={number}
            type="button"
            class="mutant-square"
            data-state={state}
            data-tone={call ? ANSWER_STYLES[call].tone : undefined}
            aria-current={number === session.item?.number ? true : undefined}
            aria-label={label}
            title={label}
            onClick={() => session.goTo(number)}
          >
            {position}
            {call && <Icon name={ANSWER_STYLES[call].icon} size={11} />}
          </button>
        );
      })}
    </div>
  );
}
