// How a round or a mutant's life ended: its fate, the points, and the reason.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { signed } from "../../../i18n/format";
import type { Ending, GameView, MutantView, Round, Seat } from "../../../net/protocol";
import { Creature } from "../../../ui/Creature";
import { Icon } from "../../../ui/Icon";
import { type Tone, Waiting } from "../../../ui/Notice";
import { PersonName } from "../../../ui/PersonName";
import { creatureOf, mutantOf, nameOf } from "../reading";
import "./story.css";

type Props = { view: GameView; round: Round; children?: ComponentChildren };

export function Verdict({ view, round, children }: Props) {
  const mutant = mutantOf(view, round.mutant);
  const names = { attacker: nameOf(view, round.attacker), defender: nameOf(view, round.defender) };
  const earnings = round.points && [
    { seat: round.attacker, points: round.points.attacker },
    { seat: round.defender, points: round.points.defender },
  ];
  const text = t(`story.how.${how(view, round)}`, names);
  return (
    <Announcement {...{ view, mutant, text }} fate={round} earnings={earnings ?? undefined}>
      {children}
    </Announcement>
  );
}

type AnnouncementProps = Omit<Props, "round"> & {
  mutant: MutantView | undefined;
  fate: Fate;
  /** None while the points wait for the referee. */
  earnings: { seat: Seat; points: number }[] | undefined;
  text: string;
};

export function Announcement({ view, mutant, fate, earnings, text, children }: AnnouncementProps) {
  return (
    <div class="verdict" data-tone={toneOf(fate)}>
      <div class="verdict-face" key={`${mutant?.id}${fate.correction}`}>
        {mutant ? (
          <Creature state={creatureOf(mutant)} size={64} />
        ) : (
          <Icon name="flag" size={48} />
        )}
      </div>
      <div class="verdict-text">
        <div class="row">
          <h2 class="toned">{headline(fate)}</h2>
          {earnings?.map((earned) => <Earned key={earned.seat} view={view} {...earned} />) ?? (
            <small>
              <Waiting>{t("story.refereeing")}</Waiting>
            </small>
          )}
        </div>
        <p class="small">{text}</p>
        {children}
      </div>
    </div>
  );
}

export function Earned({ view, seat, points }: { view: GameView; seat: Seat; points: number }) {
  return (
    <span class="chip earned" data-tone={points ? undefined : "neutral"}>
      <span class="clipped">
        <PersonName name={nameOf(view, seat)} />
      </span>{" "}
      <b>{points ? signed(points) : "+0"}</b>
    </span>
  );
}

/** What a duel's round and a mutant's life in a battle have in common. */
type Fate = Pick<Round, "ending" | "correction">;

export function headline({ ending, correction }: Fate): string {
  return t(`story.ending.${correction ?? ending ?? "playing"}`);
}

export function toneOf({ ending, correction }: Fate): Tone {
  if (correction) return "referee";
  return ending ? TONES[ending] : "accent";
}

const TONES: Record<Ending, Tone> = {
  no_attack: "neutral",
  killed_on_arrival: "defend",
  killed: "defend",
  survived: "attack",
  claim_accepted: "defend",
  claim_refuted: "attack",
  abandoned: "neutral",
};

/** The ending, told apart by what brought it about. */
function how(view: GameView, { number, ending, correction, claim }: Round) {
  const late = view.turns.findLast((turn) => turn.round === number)?.ended_by === "clock";
  if (correction && correction !== "void") return correction;
  if (claim?.end === "out_of_tries" || claim?.end === "out_of_time") return claim.end;
  if (late && (ending === "no_attack" || ending === "survived")) return `${ending}_late` as const;
  return ending ?? "abandoned";
}
