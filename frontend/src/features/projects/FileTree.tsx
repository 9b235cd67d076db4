// A project's files in their folders, each with its score.

import { t } from "../../i18n";
import type { MutantCountRow } from "../../net/protocol";
import { ScoreBar } from "./mutantDisplay";

type Props = { files: MutantCountRow[]; current: string; onPick: (file: string) => void };

export function FileTree(props: Props) {
  return (
    <nav class="card file-tree" aria-label={t("projects.tabs.files")}>
      <Folder {...props} depth={0} />
    </nav>
  );
}

function Folder({ files, depth, ...picking }: Props & { depth: number }) {
  const entries = Map.groupBy(files, ({ name }) => name.split("/")[depth] ?? "");
  return (
    <ul>
      {[...entries].map(([name, inside]) => {
        const file = inside.find((file) => file.name.split("/").length === depth + 1);
        return (
          <li key={name}>
            {file ? (
              <button
                type="button"
                class="pickable"
                aria-pressed={file.name === picking.current}
                onClick={() => picking.onPick(file.name)}
              >
                <span class="truncated">{name}</span>
                <ScoreBar share={file.score} />
              </button>
            ) : (
              <details open>
                <summary>{name}</summary>
                <Folder {...picking} files={inside} depth={depth + 1} />
              </details>
            )}
          </li>
        );
      })}
    </ul>
  );
}
