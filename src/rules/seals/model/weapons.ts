import type { SealsCreature, Weapon } from "./content.ts";

const FISTS: Weapon = { name: "Fists", icon: "👊", kind: "knuckles", cost: 1, damage: 0, range: 1, piercing: false };

/** The listed weapons at what they cost and do in these hands, and last the fists, which anyone has. */
export function wield(block: Pick<SealsCreature, "punchBonus">, listed: readonly Weapon[]): Weapon[] {
  const mainHand = listed.findIndex(({ kind }) => kind === "melee");
  const offHandCost = areTwoWeapons(listed) ? 1 : 0;
  const fists = { ...(listed.find(isPunch) ?? FISTS), name: FISTS.name };
  return [...listed, fists].map((weapon, slot) => {
    // S24: a punch costs 1 and does 1, plus the specialisation and the knuckledusters.
    if (isPunch(weapon)) return { ...weapon, cost: 1, damage: 1 + block.punchBonus + weapon.damage };
    // S20: firing a loaded pistol costs no action.
    if (weapon.kind === "pistol") return { ...weapon, cost: 0 };
    // S23: the second melee weapon costs 1 more.
    return { ...weapon, cost: weapon.cost + (weapon.kind === "melee" && slot !== mainHand ? offHandCost : 0) };
  });
}

function isPunch({ kind }: Weapon): boolean {
  return kind === "knuckles";
}

export function isMelee(weapon: Weapon): boolean {
  return weapon.kind === "melee" || isPunch(weapon);
}

/** S23: two melee weapons, and no ranged one, which would take the hands. A pistol does not. */
function areTwoWeapons(weapons: readonly Weapon[]): boolean {
  let melee = 0;
  for (const { kind } of weapons) {
    if (kind === "ranged") return false;
    if (kind === "melee") melee += 1;
  }
  return melee >= 2;
}

/** S23, S24: one more action with two weapons, or with nothing but knuckledusters. */
export function extraActionsOf(weapons: readonly Weapon[]): number {
  return areTwoWeapons(weapons) || weapons.every(isPunch) ? 1 : 0;
}

/** S24: a punch is the default only for the unarmed. */
export function defaultWeapons(weapons: readonly Weapon[]): readonly Weapon[] {
  return weapons.every(isPunch) ? weapons : weapons.filter((weapon) => !isPunch(weapon));
}

/** Each name once. With knuckledusters on, the fists are no further choice. */
export function distinctWeapons(weapons: readonly Weapon[]): Weapon[] {
  const own = weapons.filter(isPunch).length > 1 ? weapons.slice(0, -1) : weapons;
  return own.filter(({ name }, slot) => own.findIndex((other) => other.name === name) === slot);
}

/** S10: the melee weapon or knuckledusters whose reach counts. */
export function longestMelee(weapons: readonly Weapon[]): Weapon {
  let longest = FISTS;
  for (const weapon of weapons) if (isMelee(weapon) && weapon.range > longest.range) longest = weapon;
  return longest;
}

/** S10: the first melee weapon or knuckledusters that reach so far, or the fists, which are listed last. */
export function opportunityWeapon(weapons: readonly Weapon[], distance = 1): Weapon {
  return weapons.find((weapon) => isMelee(weapon) && weapon.range >= distance) ?? longestMelee(weapons);
}
