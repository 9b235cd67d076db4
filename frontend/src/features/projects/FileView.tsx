// One file with its mutants in the gutter, those of a chosen line, and the way to a game on it.

import { useMemo } from "preact/hooks";
import type { Marker } from "../../editor/annotations";
import { Editor } from "../../editor/Editor";
import { mutated } from "../../editor/mutated";
import { t } from "../../i18n";
import { API, get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { CreatedGame, NewGame, ProjectMutant, ProjectSource } from "../../net/protocol";
import { asksForCode, enter } from "../../net/session";
import { Button } from "../../ui/Button";
import { GuestForm } from "../../ui/GuestForm";
import { useGuestName } from "../../ui/NameField";
import { Waiting } from "../../ui/Notice";
import { navigate } from "../../ui/router";
import { Loaded, Refusal } from "../../ui/Trouble";
import { Change, Impact, isAlive, TONES } from "./pieces";

type Picking = { project: string; picked: string | undefined; onPick: (id?: string) => void };

/** `version` changes with each run's results. */
export function FileView({
  name,
  version,
  ...picking
}: Picking & { name: string; version: number }) {
  const path = `/projects/${picking.project}/source?${new URLSearchParams({ path: name })}`;
  const file = useLoaded(() => get<ProjectSource>(path), [version]);
  return (
    <div class="stack tight">
      <Loaded from={file}>{(file) => <Source file={file} {...picking} />}</Loaded>
    </div>
  );
}

const STATES = { defend: "dead", referee: "equivalent", attack: "live" } as const;

function Source({ file, project, picked, onPick }: Picking & { file: ProjectSource }) {
  const { path: name, text: source, mutants } = file;
  const mutant = mutants.find(({ id }) => id === picked);
  const annotations = useMemo(() => {
    // The last marker of a line is the one drawn. Where some survive, only those are counted.
    const alive = new Set(mutants.filter(isAlive).map(({ line }) => line));
    const markers = Object.entries(STATES).flatMap(([tone, state]) =>
      mutants
        .filter((it) => TONES[it.status] === tone && (isAlive(it) || !alive.has(it.line)))
        .map(({ line, original, replacement }): Marker => {
          const label = `${original} → ${replacement}`;
          return { line, state, label, active: line === mutant?.line };
        }),
    );
    return { subject: source, markers };
  }, [file, mutant]);
  const survivors = mutants.filter(isAlive);
  const next = survivors.find((it) => it.line > (mutant?.line ?? 0)) ?? survivors[0];
  const pickLine = (line: number) => {
    const here = (it: ProjectMutant) => it.line === line;
    onPick((survivors.find(here) ?? mutants.find(here))?.id);
  };
  const guest = useGuestName();
  const creating = useAction();
  const play = async () => {
    await enter(guest.value);
    const game: NewGame = { mode: "duel", source };
    navigate(`/games/${(await send<CreatedGame>("POST", "/games", game)).id}`);
  };
  return (
    <>
      <div class="row spread">
        <h2 class="project-name">{name}</h2>
        <div class="row">
          <Button
            look="small"
            icon="next"
            barred={!next && t("projects.no_survivors")}
            onClick={() => onPick(next?.id)}
          >
            {t("projects.file.next")}
          </Button>
          <Button look="small" icon="play" onClick={() => creating.run(play)}>
            {t("projects.file.play")}
          </Button>
        </div>
      </div>
      {creating.busy && <Waiting>{t("projects.file.checking")}</Waiting>}
      {asksForCode(creating.problem) ? (
        <GuestForm onEntered={() => creating.run(play)} />
      ) : (
        <Refusal of={creating.problem}>
          <p class="small">{t("projects.file.not_alone")}</p>
        </Refusal>
      )}
      <div class="project-code">
        <Editor
          label={t(mutant ? "code.mutant" : "code.subject")}
          value={mutant ? mutated(source, mutant) : source}
          annotations={annotations}
          reveal={mutant?.line}
          onMarker={pickLine}
        />
      </div>
      {mutant ? (
        <section class="card stack tight line-mutants">
          <h3 class="eyebrow">{t("code.line", { line: mutant.line })}</h3>
          <ul class="project-mutants">
            {mutants
              .filter(({ line }) => line === mutant.line)
              .map((it) => (
                <li key={it.id}>
                  <button type="button" aria-pressed={it === mutant} onClick={() => onPick(it.id)}>
                    <Change mutant={it} />
                    <Impact mutant={it} />
                  </button>
                </li>
              ))}
          </ul>
          <Fate project={project} mutant={mutant} />
        </section>
      ) : (
        <p class="muted small">{t("projects.file.pick")}</p>
      )}
    </>
  );
}

function Fate({ project, mutant }: { project: string; mutant: ProjectMutant }) {
  const { id, status, kills, reason, duplicate_of } = mutant;
  const tests = kills.map(({ test }) => test).join(", ");
  const fate = reason && (status === "killed" || status === "timeout") ? "breaks_tests" : status;
  return (
    <p class="small project-name">
      {t(`projects.fate.${fate}`, { tests, reason })}{" "}
      {duplicate_of && `${t("projects.duplicate", { id: duplicate_of })} `}
      <a href={`${API}/projects/${project}/downloads/${encodeURIComponent(id)}.diff`}>
        {t("projects.file.patch")}
      </a>
    </p>
  );
}
