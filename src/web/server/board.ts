import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { WebSocketServer } from "ws";
import type { App } from "../../app/app.ts";
import { Tasks } from "../../app/tasks.ts";
import { Throttle } from "../../app/throttle.ts";
import { BOARD_GUILD } from "../../engine/game/request.ts";
import type { Language } from "../../engine/language.ts";
import { newSecret } from "../../storage/tables/links.ts";
import { LONGEST_INPUT } from "../protocol.ts";
import { HOST } from "../table/people.ts";
import { type Address, addressFor, listen, localUrlFor } from "./address.ts";
import { isOwnHost, isOwnOrigin } from "./origins.ts";
import { routesOf } from "./routes.ts";
import { Sockets } from "./sockets.ts";

interface BoardOptions {
  readonly app: App;
  /** The address at which players reach it, if that is not the one that it listens on. */
  readonly url: string | undefined;
  readonly host: string;
  readonly port: number;
  readonly language?: Language;
  readonly rateLimits: boolean;
}

const MOST_CONNECTIONS = 4000;

/** The front end in the browser: it serves the page, and keeps each open one up to date. */
export class BoardServer {
  private readonly server: Server;
  private readonly sockets: Sockets;
  private readonly tasks: Tasks;

  constructor(private readonly options: BoardOptions) {
    const { app, url, language, rateLimits } = options;
    const { dispatcher } = app;
    const { workers, report } = dispatcher.services;
    const onError = (error: unknown) => report(error, { id: "board", guild: "", channel: "" }, undefined);
    const throttle = rateLimits ? new Throttle() : undefined;
    this.tasks = new Tasks(onError);
    this.sockets = new Sockets({ dispatcher, throttle, address: () => this.address }, this.tasks);
    app.changes.follow((change) => this.sockets.refresh(change));

    const routes = routesOf({ workers, url, language, onError });
    // The adapter would otherwise swap the `Response` that discord.js uses too.
    this.server = createServer(getRequestListener(routes.fetch, { overrideGlobalObjects: false }));
    this.server.maxConnections = MOST_CONNECTIONS;
    const upgrader = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      path: "/socket",
      maxPayload: LONGEST_INPUT,
      verifyClient: ({ req: { headers } }, done) => done(isOwnHost(headers, url) && isOwnOrigin(headers, url), 403),
    });
    this.server.on("upgrade", (request, stream, head) =>
      upgrader.handleUpgrade(request, stream, head, (socket) => this.sockets.accept(socket)),
    );
  }

  /** Where others reach it. It is known once it has started. */
  get address(): Address {
    const { url } = this.options;
    return url ? { url, isLocal: false } : addressFor(this.server.address() as AddressInfo);
  }

  /** Where a browser on this machine reaches it. */
  get localUrl(): string {
    return this.options.url ?? localUrlFor(this.server.address() as AddressInfo);
  }

  async start(): Promise<void> {
    const { host, port } = this.options;
    await listen(this.server, host, port);
  }

  /** Takes no more taps. The pages keep trying until it is back. */
  stop(): void {
    this.server.close();
    this.sockets.closeAll();
  }

  idle(): Promise<void> {
    return this.tasks.idle();
  }

  /** Gives the secret of a new link to all of the board's own tables. Earlier ones hold, so open pages come back after a restart. */
  async admitHost(): Promise<string> {
    const { store, now } = this.options.app.dispatcher.services;
    const secret = newSecret();
    await store.commits.run(() =>
      store.links.add(secret, { guild: BOARD_GUILD, channel: "", kind: "host", user: HOST }, now()),
    );
    return secret;
  }
}
