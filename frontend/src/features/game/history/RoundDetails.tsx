// All that happened to one mutant: its diff, the tests that it met, the claim, and the time spent.

import { Code, Diff } from "../../../editor/Code";
import { TestFailure } from "../../../editor/TestFailure";
import { t } from "../../../i18n";
import { clockTime } from "../../../i18n/format";
import type {
  ClaimJustification,
  DuelRound,
  FinishedTurn,
  GameView,
  MutantView,
  TestOnMutant,
} from "../../../net/protocol";
import { Icon } from "../../../ui/Icon";
import { MutantIcon } from "../../../ui/MutantIcon";
import { Chip, Notice } from "../../../ui/Notice";
import { TASK_STYLES } from "../../../workbench/taskStyles";
import { iconStateOf, mutantOf, mutantTitle, nameOf, testOf } from "../gameView";
import { RefereeFindingNotice } from "./RefereeFindingNotice";
import { Banner, PointsChip, RoundOutcome } from "./RoundOutcome";

export function RoundDetails({ view, round }: { view: GameView; round: DuelRound }) {
  const mutant = mutantOf(view, round.mutant);
  return (
    <div class="stack">
      <RoundOutcome view={view} round={round} />
      {mutant && <MutantDiff view={view} mutant={mutant} />}
      {round.claim && <ClaimNotice name={nameOf(view, round.defender)} opinion={round.claim} />}
      {mutant && <TestsAndFinding view={view} mutant={mutant} />}
      <TimeSpentChart
        view={view}
        turns={view.turns.filter((turn) => turn.round === round.number)}
      />
    </div>
  );
}

export function DeciderHistory({ view, mutant }: { view: GameView; mutant: MutantView }) {
  const seats = view.decider?.players ?? [];
  const found = mutant.finding?.finding === "equivalent" ? "equivalent" : "killable";
  const told = mutant.proof_withdrawn ? "withdrawn" : found;
  const truth = mutant.finding_withheld ? "withheld" : told;
  return (
    <div class="stack">
      <Banner tone="referee" face={<MutantIcon state={iconStateOf(mutant)} size={64} />}>
        <div class="row">
          <h2 class="tone-text">{t(`outcomes.decider.${truth}`)}</h2>
          {seats.map(({ points }, seat) => (
            <PointsChip key={seat} view={view} seat={seat} points={points ?? 0} />
          ))}
        </div>
        {seats.map(({ answer }, seat) => (
          <p key={seat} class="small">
            {t(`outcomes.decider.${answer?.answer ?? "unanswered"}`, { name: nameOf(view, seat) })}
          </p>
        ))}
      </Banner>
      <MutantDiff view={view} mutant={mutant} />
      <TestsAndFinding view={view} mutant={mutant} />
      <TimeSpentChart view={view} turns={view.turns.filter((turn) => turn.kind === "decide")} />
    </div>
  );
}

export function MutantDiff({ view, mutant }: { view: GameView; mutant: MutantView }) {
  return (
    <section class="stack tight">
      <h3>{mutantTitle(mutant)}</h3>
      {mutant.source && <Diff subject={view.subject.source} mutant={mutant.source} context={2} />}
      {mutant.miss && <p class="small">{t(`miss.suite.${mutant.miss}`)}</p>}
    </section>
  );
}

export const CLAIM_REASONS = [
  "never_reached",
  "state_never_differs",
  "difference_never_shows",
] as const;

type ClaimNoticeProps = { name: string; opinion: ClaimJustification; children?: string };

export function ClaimNotice({ name, opinion, children }: ClaimNoticeProps) {
  const known = CLAIM_REASONS.find((reason) => reason === opinion.reason);
  return (
    <Notice tone="accent" icon="equal">
      <p>
        <b>{t("outcomes.claimed", { name })}</b>{" "}
        {opinion.reason && <q>{known ? t(`claim.reason.${known}`) : opinion.reason}</q>}{" "}
        {opinion.difficulty && t("outcomes.difficulty", { level: opinion.difficulty })} {children}
      </p>
    </Notice>
  );
}

export function TestsAndFinding({ view, mutant }: { view: GameView; mutant: MutantView }) {
  const isDecider = mutant.id === view.decider?.mutant;
  // For a kill on arrival, only the first test that killed is shown.
  const meetings = mutant.meetings.filter(
    ({ test, outcome }) => outcome.status !== "killed" || test === mutant.killed_by || isDecider,
  );
  return (
    <>
      {meetings.length > 0 && (
        <section class="stack tight">
          <h3>{t("outcomes.tests")}</h3>
          {meetings.map((meeting) => (
            <TestResult key={`${mutant.id}-${meeting.test}`} view={view} meeting={meeting} />
          ))}
        </section>
      )}
      {mutant.finding_withheld && (mutant.killed_by === null || isDecider) && (
        <Notice tone="referee" icon="referee">
          <p>{t("outcomes.finding.withheld")}</p>
        </Notice>
      )}
      {mutant.finding && (mutant.killed_by === null || isDecider) && (
        <RefereeFindingNotice
          finding={mutant.finding}
          replacesProof={mutant.proof_withdrawn}
          maxCalls={view.settings.max_calls}
        />
      )}
    </>
  );
}

type TestResultProps = { view: GameView; meeting: TestOnMutant };

function TestResult({ view, meeting: { test: id, outcome, miss } }: TestResultProps) {
  const test = testOf(view, id);
  const kill = outcome.status === "killed" ? outcome : undefined;
  if (!test?.source) return null;
  return (
    <details class="test-result" open={!!kill} data-tone={kill ? "defend" : "neutral"}>
      <summary>
        <code>{test.name}</code>{" "}
        <Chip>
          <Icon name={kill ? "check" : "close"} size={12} />
          {t(kill ? "outcomes.kills" : "outcomes.misses")}
        </Chip>{" "}
        <span class="muted">
          {t(`outcomes.by.${test.purpose}`, { name: nameOf(view, test.author) })}{" "}
          {miss && t(`miss.test.${miss}`)}
        </span>
      </summary>
      <div class="stack tight">
        <Code source={test.source} failedLine={kill?.test_line} />
        {kill && <TestFailure source={test.source} failure={kill} quote={false} />}
      </div>
    </details>
  );
}

function TimeSpentChart({ view, turns }: { view: GameView; turns: FinishedTurn[] }) {
  const longest = Math.max(...view.turns.map((turn) => turn.spent_ms), 1);
  if (turns.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>{t("outcomes.time")}</h3>
      <ul class="time-chart small">
        {turns.map(({ seat, kind, spent_ms, ended_by }) => (
          <li key={`${seat}${kind}`} data-tone={TASK_STYLES[kind].tone}>
            <span class="truncated">
              {t(`outcomes.spent.${kind}`, { name: nameOf(view, seat) })}
            </span>
            <span class="time-chart-bar" style={{ width: `${(100 * spent_ms) / longest}%` }} />
            <b>
              {ended_by === "clock" && `${t("outcomes.timed_out")} · `}
              {clockTime(spent_ms)}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}
