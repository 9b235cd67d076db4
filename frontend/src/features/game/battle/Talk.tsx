// Beneath the bench: the events, and the chat of the viewer's team.

import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { send } from "../../../net/http";
import { useAction } from "../../../net/loading";
import type { Table } from "../../../net/table";
import { Button } from "../../../ui/Button";
import { stored } from "../../../ui/stored";
import { Tabs } from "../../../ui/Tabs";
import { Refusal } from "../../../ui/Trouble";
import { isPlaying, nameOf } from "../reading";
import { Feed } from "../screen/Feed";
import { tell } from "./news";
import type { BattleGame } from "./standing";

type Props = { table: Table; view: BattleGame; onOpen: (mutant: number) => void };

export function Talk({ table, view, onOpen }: Props) {
  const { chat } = view.battle;
  const [tab, choose] = useState<"events" | "chat">("events");
  const [readUntil, read] = useState(view.now);
  const draft = useMemo(() => stored(`${view.id}.chat`, ""), []);
  const newest = chat.at(-1)?.at ?? 0;
  useEffect(() => {
    if (tab === "chat") read(newest);
  }, [tab, newest]);
  const unread = tab === "chat" ? 0 : chat.filter(({ at }) => at > readUntil).length;
  const title = t(view.mode === "battle" ? "chat.team" : "chat.all");
  const feed = <Feed notices={table.notices.value} tell={(it) => tell(view, it)} onOpen={onOpen} />;
  if (!isPlaying(view)) return <div class="panel news talk">{feed}</div>;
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
    <div class="panel news talk">
      <Tabs label={title} tabs={tabs} current={tab} onChange={choose} panel="bench-panel">
        {tab === "events" ? feed : <Chat view={view} draft={draft} />}
      </Tabs>
    </div>
  );
}

function Chat({ view, draft }: { view: BattleGame; draft: { value: string } }) {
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
          <Messages view={view} />
          {view.battle.chat.length === 0 && view.settings.chat && (
            <p class="muted">{t(view.mode === "battle" ? "chat.private" : "chat.public")}</p>
          )}
          {!view.settings.chat && <p class="muted">{t("refusal.chat_off")}</p>}
          <Refusal of={saying.problem} />
        </div>
      </div>
      {view.settings.chat && (
        <form class="chat-form" onSubmit={saying.submit(say)}>
          <input
            class="input"
            aria-label={t("chat.message")}
            placeholder={t("chat.message")}
            value={draft.value}
            onInput={(event) => {
              draft.value = event.currentTarget.value;
            }}
          />
          <Button>{t("chat.send")}</Button>
        </form>
      )}
    </>
  );
}

function Messages({ view }: { view: BattleGame }) {
  return (
    <>
      {view.battle.chat.map(({ at, seat, text }) => (
        <p key={`${at}-${seat}`}>
          <b>{nameOf(view, seat)}</b> {text}
        </p>
      ))}
    </>
  );
}
