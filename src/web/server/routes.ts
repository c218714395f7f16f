import { fileURLToPath } from "node:url";
import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { LRUCache } from "lru-cache";
import { asset } from "../../engine/assets.ts";
import { emojiOf } from "../../engine/content.ts";
import { BOARD_GUILD } from "../../engine/game/request.ts";
import { LANGUAGES, type Language, languageOf } from "../../engine/language.ts";
import { wordsOf } from "../../views/words/page-words.ts";
import type { Workers } from "../../workers/jobs.ts";
import { isOwnHost } from "./origins.ts";

interface RouteOptions {
  readonly workers: Workers;
  readonly url: string | undefined;
  /** For those who have picked none. Without it, each browser's own is used. */
  readonly language: Language | undefined;
  onError(error: unknown): void;
}

const SELF = ["'self'"];
const NONE = ["'none'"];
const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  imgSrc: SELF,
  connectSrc: SELF,
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: NONE,
};

/** The page's own files. They are the same for everybody, and tell nothing of any game. */
export function routesOf({ workers, url, language, onError }: RouteOptions): Hono<{ Bindings: HttpBindings }> {
  // Only one job of the board's waits at a time, so a flood of these holds up no map.
  const art = new LRUCache<string, string>({
    max: 1000,
    fetchMethod: async (emoji) => (await workers.run(BOARD_GUILD, "emojiArt", emoji)) ?? "",
  });
  const routes = new Hono<{ Bindings: HttpBindings }>();
  routes.use(async (context, next) =>
    isOwnHost(context.env.incoming.headers, url) ? next() : context.text("This name is not in BOARD_URL.\n", 421),
  );
  // Whether a name is for HTTPS alone is up to the proxy in front.
  routes.use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }), compress());

  routes.get("/emoji/:file{.+\\.svg}", async (context) => {
    const emoji = emojiOf(context.req.param("file").replace(/\.svg$/, ""));
    const svg = emoji && (await art.fetch(emoji));
    if (!svg) return context.notFound();
    return context.body(svg, 200, { "content-type": "image/svg+xml", "cache-control": "max-age=31536000, immutable" });
  });

  // After an upgrade the page must be the new server's.
  routes.use(etag(), (context, next) => {
    context.header("cache-control", "no-cache");
    return next();
  });
  routes.get("/words.json", (context) => {
    const preferred = () => accepts(context, { header: "Accept-Language", supports: [], default: "en", match });
    const shown = languageOf(context.req.query("language") ?? language ?? preferred());
    return context.json({ language: shown, words: wordsOf(shown, "page.ftl", "page-") });
  });
  routes.get("*", serveStatic({ root: fileURLToPath(asset("dist/page")) }));
  routes.onError((error, context) => {
    onError(error);
    return context.text("Something went wrong.\n", 500);
  });
  return routes;
}

/** A browser may name a language only with its region, as `de-AT`. The most wanted comes first. */
function match(accepted: readonly { type: string }[]): string {
  return accepted.map(({ type }) => type.split("-")[0]).find((code) => LANGUAGES.some((own) => own === code)) ?? "en";
}
