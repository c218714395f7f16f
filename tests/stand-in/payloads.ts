// What a bot sends, as far as the stand-in reads it. The exact shapes are in `checks/`.
import type { APIEmbed, ApplicationCommandOptionType, ComponentType, InteractionResponseType } from "discord.js";

export interface Component {
  type: ComponentType;
  custom_id?: string;
  label?: string;
  emoji?: { name?: string };
  disabled?: boolean;
  content?: string;
  options?: { label: string; value: string; description?: string }[];
  value?: string;
  default?: boolean;
  required?: boolean;
  min_length?: number;
  max_length?: number;
  components?: Component[];
  component?: Component;
  accessory?: Component;
}

export interface AllowedMentions {
  parse?: string[];
  users?: string[];
  roles?: string[];
}

export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: Component[] | null;
  attachments?: { id: string | number; filename?: string; description?: string }[] | null;
  allowed_mentions?: AllowedMentions | null;
  flags?: number | null;
  nonce?: string | number;
  enforce_nonce?: boolean;
}

/** The part `files[index]` of a multipart request. */
export interface FilePart {
  index: string;
  name: string;
  contentType: string;
  data: Buffer;
}

export interface Draft {
  body: MessageBody;
  files: FilePart[];
}

export interface ModalBody {
  custom_id: string;
  title: string;
  components: Component[];
}

export interface Choice {
  name: string;
  value: string | number;
  name_localizations?: Record<string, string> | null;
}

export type Callback =
  | { type: InteractionResponseType.ChannelMessageWithSource; data?: MessageBody }
  | { type: InteractionResponseType.DeferredChannelMessageWithSource; data?: MessageBody }
  | { type: InteractionResponseType.DeferredMessageUpdate; data?: MessageBody }
  | { type: InteractionResponseType.UpdateMessage; data?: MessageBody }
  | { type: InteractionResponseType.ApplicationCommandAutocompleteResult; data: { choices: Choice[] } }
  | { type: InteractionResponseType.Modal; data: ModalBody };

export interface Described {
  name: string;
  description: string;
  name_localizations?: Record<string, string> | null;
  description_localizations?: Record<string, string> | null;
  options?: CommandOption[];
}

export interface CommandOption extends Described {
  type: ApplicationCommandOptionType;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  file_types?: string[];
}

export interface CommandBody extends Described {
  type?: number;
  default_member_permissions?: string | null;
  contexts?: number[] | null;
  integration_types?: number[] | null;
}

export interface Command extends CommandBody {
  id: string;
  guild_id?: string;
}
