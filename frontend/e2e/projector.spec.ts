// The projector with large fields: all that matters is on the screen, and can be read.

import { expect, type Page } from "@playwright/test";
import type { TournamentView } from "../src/net/protocol";
import { audit } from "./audit";
import { heading, SUBJECT } from "./playing";
import { test as base, beAdmin, ownSite, post, type Site, type Visit } from "./site";

const test = base.extend({ site: ownSite() });

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
/** The smallest letters allowed, as a share of the screen's height: 14 pixels of 720. */
const SMALLEST_LETTERS = 14 / 720;
/** Names up to this length must be shown whole. A longer one may be cut. */
const WHOLE_NAME = 10;

type Room = { host: Page; wall: Page; path: string; names: string[] };

/** Fills a tournament with guests who never report, so that only the host's rulings end matches. */
async function gather(visit: Visit, site: Site, format: string, size: number): Promise<Room> {
  const [host, wall, guests] = [await visit(), await visit(), await visit()];
  await beAdmin(host, site);
  const { id } = await post<TournamentView>(host, "/tournaments", {
    name: "The spring cup of the software testing course",
    format,
    subjects: [SUBJECT],
    grace_seconds: 3600,
  });
  const path = `/tournaments/${id}`;
  const names = Array.from({ length: size }, (_, number) =>
    number === 1 ? "Maximiliana de Albuquerque" : `Player ${String(number).padStart(3, "0")}`,
  );
  for (const name of names) {
    await guests.context().clearCookies();
    await post(guests, "/guests", { name });
    await post(guests, `${path}/join`);
  }
  // The server forgets who was there.
  await site.kill();
  await site.start();
  await wall.clock.install();
  await wall.goto(`${path}/projector`);
  await heading(wall, `${size} players`);
  return { host, wall, path, names };
}

function order({ host, path }: Room, body: object) {
  return post<TournamentView>(host, `${path}/orders`, body);
}

/** Gives each open match of the round to its better seed, and waits for the round to end. */
async function decideRound(room: Room, { board }: TournamentView) {
  for (const { players } of board.rounds.at(-1).filter((match) => !match.end)) {
    await order(room, { order: "award", player: board.players[Math.min(...players)].id });
  }
  const view = async () => (await room.host.request.get(`/api/v1${room.path}`)).json();
  await expect.poll(async () => (await view()).stage).not.toBe("playing");
}

/** Each text on the wall that is off the screen, outside its card, too small, or cut short. */
function unreadable(wall: Page) {
  return wall.evaluate(
    ([smallest, whole]) => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["scrolls"] : [];
      const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode.textContent.trim();
        const element = texts.currentNode.parentElement;
        if (!text || !element.checkVisibility()) continue;
        const box = (element.closest(".truncated") ?? element).getBoundingClientRect();
        const frames = [
          element.closest(".card"),
          element.closest(".projector-layout"),
          document.body,
        ];
        for (const frame of frames.filter(Boolean).map((found) => found.getBoundingClientRect())) {
          if (box.right > frame.right + 1 || box.bottom > frame.bottom + 1)
            faults.push(`outside: ${text}`);
        }
        const size = Number.parseFloat(getComputedStyle(element).fontSize);
        if (size + 0.01 < smallest * innerHeight) faults.push(`small: ${text}`);
        const clipped = element.closest(".truncated");
        const isCut = clipped && clipped.scrollWidth > clipped.clientWidth;
        if (isCut && text.length <= whole) faults.push(`cut: ${text}`);
      }
      return faults;
    },
    [SMALLEST_LETTERS, WHOLE_NAME],
  );
}

async function expectReadable({ wall }: Room, screen?: string) {
  for (const size of SCREENS) {
    await wall.setViewportSize(size);
    expect.soft(await unreadable(wall), `at ${size.width} pixels`).toEqual([]);
    if (screen && size === SCREENS[0]) await audit(wall, screen);
  }
}

const placed = ({ wall }: Room) => wall.locator("tbody b").allInnerTexts();
const paired = ({ wall }: Room) => wall.locator(".tournament-match .truncated").allInnerTexts();

test("a knockout of 32 shows every match, the final and every place", async ({ visit, site }) => {
  const room = await gather(visit, site, "knockout", 32);
  for (const round of [1, 2, 3, 4, 5]) {
    const view = await order(room, { order: "start" });
    if (round === 1) {
      await heading(room.wall, "Round 5");
      expect((await paired(room)).toSorted()).toEqual(room.names.toSorted());
      await expectReadable(room, "projector-knockout-32");
    }
    await decideRound(room, view);
  }
  await expect(room.wall.getByText("Player 000 wins!")).toBeVisible();
  expect(await paired(room)).toHaveLength(2 * 31);
  expect((await placed(room)).toSorted()).toEqual(room.names.toSorted());
  await expectReadable(room, "projector-knockout-32-final");
});

test("a Swiss tournament of 64 shows every place and every pairing", async ({ visit, site }) => {
  const room = await gather(visit, site, "swiss", 64);
  await expect(room.wall.getByRole("listitem")).toHaveText(room.names);
  await expectReadable(room, "projector-gathering-64");
  await decideRound(room, await order(room, { order: "start" }));
  await order(room, { order: "start" });
  await heading(room.wall, "Round 2");
  expect((await placed(room)).toSorted()).toEqual(room.names.toSorted());
  expect((await paired(room)).toSorted()).toEqual(room.names.toSorted());
  await expectReadable(room, "projector-swiss-64");
});

test("the largest field turns its pages, and its leaders stay", async ({ visit, site }) => {
  const room = await gather(visit, site, "knockout", 256);
  await expectReadable(room);
  await order(room, { order: "start" });
  await heading(room.wall, "Round 1");
  await expectReadable(room, "projector-knockout-256");
  const [places, pairings] = [new Set<string>(), new Set<string>()];
  await expect
    .poll(
      async () => {
        await room.wall.clock.fastForward(8000);
        const shown = await placed(room);
        expect.soft(shown[0]).toBe("Player 000");
        for (const name of shown) places.add(name);
        for (const name of await paired(room)) pairings.add(name);
        return [places.size, pairings.size];
      },
      { intervals: [0] },
    )
    .toEqual([256, 256]);
  await expectReadable(room);
});

for (const format of ["swiss", "knockout"]) {
  for (const size of [8, 16]) {
    test(`the larger letters of a ${format} field of ${size} fit too`, async ({ visit, site }) => {
      const room = await gather(visit, site, format, size);
      await order(room, { order: "start" });
      await heading(room.wall, "Round 1");
      await expectReadable(room);
    });
  }
}
