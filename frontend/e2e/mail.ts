// A site that sends its e-mail to a real SMTP server, which the test can read.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test as base, Site } from "./site";

export const PYTHON = process.env.MUTADUEL_PYTHON ?? "/usr/bin/python3";

export const PUBLIC_URL = "https://mutaduel.example.org";

/** The next message's recipient, and the path of its link on the site. */
export async function nextLink(mail: AsyncIterator<string>): Promise<[to: string, path: string]> {
  const [to, , text] = JSON.parse((await mail.next()).value);
  return [to, text.split(PUBLIC_URL)[1].trim()];
}

/** Prints its port, and then the recipient and the text of each message as a line of JSON. */
const SINK = `
import asyncio, email, email.policy, json
from aiosmtpd.smtp import SMTP
class Print:
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"
    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        print(json.dumps([*envelope.rcpt_tos, message["subject"], message.get_content()]), flush=True)
        return "250 OK"
async def main():
    server = await asyncio.get_running_loop().create_server(lambda: SMTP(Print(), hostname="sink"), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()
asyncio.run(main())`;

/** Each call gives a site apart. */
export const withMail = () =>
  base.extend<object, { mail: AsyncIterator<string> }>({
    mail: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
      async ({}, use) => {
        const sink = spawn(PYTHON, ["-c", SINK], { stdio: ["ignore", "pipe", "inherit"] });
        await use(createInterface(sink.stdout)[Symbol.asyncIterator]());
        if (sink.kill()) await once(sink, "exit");
      },
      { scope: "worker" },
    ],
    site: [
      async ({ mail }, use) => {
        const port = (await mail.next()).value;
        if (!port) throw new Error(`${PYTHON} needs aiosmtpd. Or name another in MUTADUEL_PYTHON.`);
        const site = new Site([
          "--smtp",
          `smtp://127.0.0.1:${port}`,
          "--mail-from",
          "site@example.org",
          "--public-url",
          PUBLIC_URL,
        ]);
        await site.start();
        await use(site);
        await site.close();
      },
      { scope: "worker" },
    ],
  });
