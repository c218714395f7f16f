import type { Purse } from "../../engine/game/rulings.ts";
import { LIMITS } from "../../engine/limits.ts";
import { fold } from "../../engine/names.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { Lexicon } from "../model/spelling.ts";

const FIELDS = new Lexicon(["coins", "potions"]);
const KEY = /^((an?|the|ein(en)?|une) )?(key|kluc|schlussel|cle|clef)$/;
const SINGULARS: Readonly<Record<string, string>> = { munze: "coins", minci: "coins", napojov: "potions" };

/** Reads `coins 10, potions 1` or `10 Münzen`. A number alone is coins. */
export function readPurse(typed: string): (Purse & { key?: true }) | Refusal {
  const purse: { coins: number; potions: number; key?: true } = { coins: 0, potions: 0 };
  for (const part of typed.split(/[,;]| (?:and|a|und|et) |(?<=\D ?\d+) (?=\D+\d)/i)) {
    const [amount, ...others] = part.match(/[-−]?\d+/g) ?? [];
    const word = part.replace(/[\d:=]/g, "").trim();
    if (KEY.test(fold(word))) {
      purse.key = true;
      continue;
    }
    const field = word ? (SINGULARS[fold(word)] ?? FIELDS.meant(word)) : "coins";
    if (
      amount === undefined ||
      others.length > 0 ||
      !/^\d/.test(amount) ||
      (field !== "coins" && field !== "potions")
    ) {
      return refuse("purse-unreadable", { typed });
    }
    purse[field] += Number(amount);
  }
  const fits = purse.coins <= LIMITS.coins && purse.potions <= LIMITS.stat;
  return fits ? purse : refuse("purse-too-full", { coins: LIMITS.coins, potions: LIMITS.stat });
}
