/** Words that say nothing by themselves, but stand in what the bot prints or people say. */
const FILLER =
  "a, an, the, by, for, of, in, is, back, more, step, steps, life, lives, die, dice, that, takes, " +
  "o, na, v, život, životy, životov, políčko, políčka, " +
  "ein, eine, um, für, im, von, weg, mehr, Feld, Felder, Leben, " +
  "un, une, de, d'un, dans, pendant, plus, pas, case, cases, PV, qui coûte";

/** The ways to say each part of an effect: in English, then Slovak, German and French. The first is the one to suggest. */
export const EFFECT_WORDS = {
  damage: "damage, dmg, hurt, wound, zranenie, zranenia, Schaden, dégât, dégâts",
  heal: "heal, heals, healing, liečenie, lieči, vylieči, heilt, heilen, Heilung, rend, soigne, soin, soins",
  push: "push, pushes, shove, odsotenie, odsotí, stößt, stoßen, Stoß, repousse, pousse, poussée",
  slow: "slow, ground, krok drahší, spomalenie, jeder Schritt kostet, verlangsamen, terrain, ralentit",
  wall: "wall, stena, Mauer, Wand, mur",
  attack: "attack, útok, Angriff, Angriffswürfel, attaque",
  defence: "defence, defense, obrana, Verteidigung, Verteidigungswert",
  move: "move, movement, pohyb, Laufweg, Bewegung, déplacement",
  speed: "speed, rýchlosť, Tempo, vitesse",
  reduction: "reduction, damage reduction, zníženie zranenia, Schadensreduktion, réduction, réduction des dégâts",
  invisible: "invisible, neviditeľnosť, neviditeľný, neviditeľná, unsichtbar",
  stunned:
    "stunned, stun, knocked over, knocked down, asleep, omráčenie, omráčenia, omráčený, omráčená, betäubt, " +
    "étourdissement, étourdi, étourdie",
  burning: "burning, on fire, horenie, horenia, horí, in Flammen, brennend, brennt, en feu",
  frozen: "frozen, zmrazenie, zmrazenia, zmrazený, zmrazená, eingefroren, état gelé, gelé, gelée",
  soaked: "soaked, wet, premočenie, premočenia, premočený, premočená, durchnässt, état trempé, trempé, trempée",
  poisoned:
    "poisoned, poison, otrava, otravy, otrávený, otrávená, vergiftet, Gift, empoisonnement, empoisonné, empoisonnée",
  piercing: "piercing, through armour, through armor, cez brnenie, trotz Rüstung, malgré l'armure",
  area: "area, radius, okruh, okruhu, oblasť, Umkreis, Bereich, rayon, zone",
  rounds: "rounds, round, turns, turn, kolo, kolá, kôl, ťah, ťahy, ťahov, Runde, Runden, Zug, Züge, tour, tours",
  perPower: "per power, perPower, za moc, pro Macht, par puissance",
  no: "no, not, no longer, bez, nie, už nie, kein, keine, nicht, nicht mehr, ohne, non, sans",
  and: "and, und, et",
  filler: FILLER,
} as const;

export type EffectWord = keyof typeof EFFECT_WORDS;
