import { COMMANDS } from "../../commands/index.ts";
import { isUnauthorized } from "../../discord/connection/api.ts";
import { type Application, readApplication } from "../../discord/connection/application.ts";
import { TOKEN_REJECTED } from "../../discord/connection/gateway.ts";
import { NO_TOKEN, needsToken, type Settings } from "../settings.ts";
import { type Finding, fault, note, ok, PATIENCE_MS, reasonOf } from "./finding.ts";

export async function checkDiscord({ token, apiUrl }: Settings, isRunning: boolean): Promise<Finding[]> {
  if (!token && needsToken(process.env)) return [fault(NO_TOKEN.replace("\n", " "))];
  if (!token) return [note("DISCORD_TOKEN is not set, so Khumaar serves only the board.")];
  try {
    return findingsOf(await readApplication({ token, apiUrl, timeoutMs: PATIENCE_MS }, COMMANDS), isRunning);
  } catch (error) {
    if (isUnauthorized(error)) return [fault(TOKEN_REJECTED)];
    // A proxy's error may quote the request.
    const reason = reasonOf(error).replaceAll(token, "…");
    return [fault(`Cannot ask Discord (${reason}). Check the network and DISCORD_API_URL, or try again later.`)];
  }
}

function findingsOf(application: Application, isRunning: boolean): Finding[] {
  const { name, invite, isPublic, needsCodeGrant, hasEndpoint } = application;
  return [
    ok(`The token is that of ${JSON.stringify(name)}. Its invite link is ${invite}`),
    isPublic &&
      note(
        "Anybody can invite the bot to their server. To stop that, set Install Link to None on the application's " +
          "Installation page, and then switch off Public Bot on its Bot page.",
      ),
    needsCodeGrant &&
      fault("The invite link cannot work. Switch off Requires OAuth2 Code Grant on the application's Bot page."),
    hasEndpoint &&
      fault(
        "Discord sends the commands elsewhere. Clear Interactions Endpoint URL on the application's General Information page.",
      ),
    registrationOf(application, isRunning),
  ].filter((finding) => finding !== false);
}

/** The bot registers its commands as it starts, so they may be missing or outdated until then. */
function registrationOf({ hasCommands, differing }: Application, isRunning: boolean): Finding {
  if (hasCommands && differing.length === 0) return ok("This release's commands are registered.");
  if (!isRunning) return note("This release's commands are not registered yet. The bot registers them when it starts.");
  if (!hasCommands) return fault("The bot is running, but has registered no commands. Its log says why.");
  return fault(
    `Discord's commands differ from this release's in ${differing.map((name) => `/${name}`).join(", ")}. ` +
      "Stop any other bot that has this token, and start this one again.",
  );
}
