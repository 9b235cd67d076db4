// Beneath the draft panel: the events, and the chat of the viewer's team.

import type { Signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { GameConnection } from "../../../net/GameConnection";
import { send } from "../../../net/http";
import { Button } from "../../../ui/Button";
import { useStored } from "../../../ui/browserState";
import { CompactTextField } from "../../../ui/fields";
import { ErrorMessage, useAction } from "../../../ui/requests";
import { Tabs } from "../../../ui/Tabs";
import { isPlaying, nameOf } from "../gameView";
import { EventFeed } from "../screen/EventFeed";
import { describeBattleEvent } from "./battleEvents";
import type { BattleGameView } from "./battleView";

type Props = { connection: GameConnection; view: BattleGameView; onOpen: (mutant: number) => void };

export function EventsAndChat({ connection, view, onOpen }: Props) {
  const { chat } = view.battle;
  const [tab, choose] = useState<"events" | "chat">("events");
  const [readUntil, read] = useState(view.now);
  const draft = useStored(`${view.id}.chat`, "");
  const newest = chat.at(-1)?.at ?? 0;
  useEffect(() => {
    if (tab === "chat") read(newest);
  }, [tab, newest]);
  const unread = tab === "chat" ? 0 : chat.filter(({ at }) => at > readUntil).length;
  const title = t(view.mode === "battle" ? "chat.team" : "chat.all");
  const feed = (
    <EventFeed
      notices={connection.events.value}
      describe={(event) => describeBattleEvent(view, event)}
      onOpen={onOpen}
    />
  );
  if (!isPlaying(view)) return <div class="panel events-panel with-chat">{feed}</div>;
  const tabs = [
    { id: "events" as const, title: t("feed.title") },
    {
      id: "chat" as const,
      title: (
        <>
          {title} {unread > 0 && <span class="chip">{t("chat.unread", { count: unread })}</span>}
        </>
      ),
    },
  ];
  return (
    <div class="panel events-panel with-chat">
      <Tabs label={title} tabs={tabs} current={tab} onChange={choose} panel="panel-body">
        {tab === "events" ? feed : <Chat view={view} draft={draft} />}
      </Tabs>
    </div>
  );
}

function Chat({ view, draft }: { view: BattleGameView; draft: Signal<string> }) {
  const saying = useAction();
  const say = async () => {
    const text = draft.value;
    if (text.trim()) await send("POST", `/games/${view.id}/chat`, { text });
    // What was typed meanwhile is the next message.
    if (draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too. */}
      <div class="chat" role="log" tabIndex={0}>
        <div>
          {view.battle.chat.map(({ at, seat, text }) => (
            <p key={`${at}-${seat}`}>
              <b>{nameOf(view, seat)}</b> {text}
            </p>
          ))}
          {view.battle.chat.length === 0 && view.settings.chat && (
            <p class="muted">{t(view.mode === "battle" ? "chat.private" : "chat.public")}</p>
          )}
          {!view.settings.chat && <p class="muted">{t("refusal.chat_off")}</p>}
          <ErrorMessage error={saying.problem} />
        </div>
      </div>
      {view.settings.chat && (
        <form class="chat-form" onSubmit={saying.submit(say)}>
          <CompactTextField label={t("chat.message")} value={draft} />
          <Button>{t("chat.send")}</Button>
        </form>
      )}
    </>
  );
}
