// How much a browser must fetch, which a classroom's network feels.

import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { JAVA_SUBJECT } from "./java";
import { duel, heading, SUBJECT } from "./playing";
import { test } from "./site";

/** The KiB of script that the page has loaded, once gzipped. It prints the whole weight too. */
async function weight(page: Page): Promise<number> {
  const addresses = await page.evaluate(async () => {
    await document.fonts.ready;
    return [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
  });
  let [script, all] = [0, 0];
  for (const address of new Set(addresses.filter((it) => !it.includes("/api/")))) {
    const kib = gzipSync(await (await page.request.get(address)).body()).length / 1024;
    all += kib;
    if (address.endsWith(".js")) script += kib;
  }
  const path = new URL(page.url()).pathname;
  console.log(`${path} loads ${Math.round(script)} KiB of script, ${Math.round(all)} KiB in all`);
  expect(script).toBeGreaterThan(0);
  return script;
}

test("the home page's script stays under 150 KiB, and a game's under 400", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada", { locale: "pt-BR" }), await visit("Bob")];
  await ada.goto("/");
  await heading(ada, "Plante um bug.");
  expect(await weight(ada)).toBeLessThan(150);
  await duel(bob, ada);
  await heading(ada, "Bob está atacando.");
  expect(await weight(ada)).toBeLessThan(400);
});

test("a game loads only its own language, and one in Java stays under 400 too", async ({
  visit,
}) => {
  for (const [subject, own, other] of [
    [JAVA_SUBJECT, "java", "rust"],
    [SUBJECT, "rust", "java"],
  ]) {
    const [ada, bob] = [await visit("Ada"), await visit("Bob")];
    const scripts: string[] = [];
    ada.on("request", (request) => scripts.push(request.url()));
    await duel(ada, bob, { subject });
    expect(scripts.join(" ")).toContain(`/assets/${own}-`);
    expect(scripts.join(" ")).not.toContain(`/assets/${other}-`);
    expect(await weight(ada)).toBeLessThan(400);
  }
});
