import { ApiError } from "../errors.ts";
import { type Call, route } from "./route.ts";

/** What Discord serves from its content hosts: the files of users, and those of the bot. */
export const downloadRoutes = [
  route("GET", "/ephemeral-attachments/{id}/{filename}", ({ world, params }) =>
    found(world.uploads.get(params.id ?? "")),
  ),
  route("GET", "/attachments/{channel_id}/{id}/{filename}", (call) => found(postedFile(call))),
];

function postedFile({ world, params }: Call): Buffer | undefined {
  const files = world.channels.get(params.channel_id ?? "")?.history.all.flatMap((message) => message.files);
  return files?.find(({ id }) => id === params.id)?.data;
}

function found(data: Buffer | undefined): Buffer {
  if (!data) throw new ApiError(0, { status: 404 });
  return data;
}
