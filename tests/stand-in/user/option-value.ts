import { ApplicationCommandOptionType as Type } from "discord.js";
import type { CommandOption } from "../payloads.ts";
import type { Resolver } from "./resolver.ts";

/** The value that Discord's client makes of a typed text. It throws where the client would not let a user send. */
export function optionValue(option: CommandOption, text: string, resolver: Resolver): string | number | boolean {
  const reject = (wanted: string): never => {
    throw new Error(`Discord would not send "${option.name}:${text}": it takes ${wanted}.`);
  };

  if (option.choices?.length) {
    const choice = option.choices.find(({ name, value }) => String(value) === text || name === text);
    return choice?.value ?? reject(`one of ${option.choices.map(({ value }) => value).join(", ")}`);
  }
  switch (option.type) {
    case Type.Integer:
    case Type.Number: {
      const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = option;
      const number = text === "" ? Number.NaN : Number(text);
      if (option.type === Type.Integer && !Number.isInteger(number)) reject("a whole number");
      return number >= min && number <= max ? number : reject(`a number from ${min} to ${max}`);
    }
    case Type.Boolean:
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : reject("true or false");
    case Type.User:
      return resolver.user(text);
    case Type.Role:
      return resolver.role(text);
    case Type.Mentionable:
      return resolver.mentionable(text);
    case Type.Channel:
      return resolver.channel(text);
    case Type.Attachment:
      return resolver.attachment(text);
    default: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      return text.length >= min && text.length <= max ? text : reject(`${min} to ${max} characters`);
    }
  }
}
