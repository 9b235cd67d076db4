import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const BASICS = ["ui", "editor", "net", "i18n"];
const root = import.meta.dirname;

const imports = readdirSync(root, { recursive: true, encoding: "utf8" })
  .filter((file) => /\/.*\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join(root, file), "utf8").matchAll(/(?:from |import[ (])"([^"]*)"/g)].map(
      ([, path = ""]) => ({
        file,
        target: path.startsWith(".") ? join(dirname(file), path) : path,
        isLocal: path.startsWith("."),
      }),
    ),
  );

/** The folder that a path belongs to: a basic one, `workbench`, `app`, or one feature's. */
function owner(path: string): string {
  return path
    .split("/")
    .slice(0, path.startsWith("features/") ? 2 : 1)
    .join("/");
}

function mayImport(from: string, to: string): boolean {
  if (from === "app" || from === to || BASICS.includes(to)) return true;
  return to === "workbench" && from.startsWith("features/");
}

test("imports point down: the app, the features, the workbench, the basics", () => {
  expect(imports.map(({ file }) => file)).toContain("features/game/GamePage.tsx");
  const crossings = imports.filter(
    ({ file, target, isLocal }) => isLocal && !mayImport(owner(file), owner(target)),
  );
  expect(crossings).toEqual([]);
});

test("no language's files import another's", () => {
  const languageOf = (path: string) =>
    /(?:^editor\/languages\/|\/lang-)(rust|java)/.exec(path)?.[1];
  const crossings = imports.filter(
    ({ file, target }) =>
      languageOf(target) &&
      languageOf(target) !== languageOf(file) &&
      !/index\.tsx$|\.test\.ts$/.test(file),
  );
  expect(crossings).toEqual([]);
});

test("a language's grammar and file are reached only through the list of languages", () => {
  const direct = imports.filter(
    ({ file, target }) =>
      /^@codemirror\/lang-|^editor\/languages\/./.test(target) &&
      !/^editor\/(languages\/|tokenSwaps\.ts)|\.test\.ts$/.test(file),
  );
  expect(direct).toEqual([]);
});
