import { attack } from "./actions/attack.ts";
import { cast } from "./actions/cast.ts";
import { concentrate } from "./actions/concentrate.ts";
import { draw } from "./actions/draw.ts";
import { explore } from "./actions/explore.ts";
import { move } from "./actions/move.ts";
import { pass } from "./actions/pass.ts";
import { react } from "./actions/react.ts";
import { recruit } from "./actions/recruit.ts";
import { release } from "./actions/release.ts";
import { reload } from "./actions/reload.ts";
import { search } from "./actions/search.ts";
import { summon } from "./actions/summon.ts";
import { use } from "./actions/use.ts";
import { wait } from "./actions/wait.ts";
import { adventureBuy } from "./adventure/buy.ts";
import { adventureChoose } from "./adventure/choose.ts";
import { adventureEnd } from "./adventure/end.ts";
import { adventureExpedition } from "./adventure/expedition.ts";
import { adventureStart } from "./adventure/start.ts";
import { adventureStatus } from "./adventure/status.ts";
import { help } from "./aids/help.ts";
import { hint } from "./aids/hint.ts";
import { roll } from "./aids/roll.ts";
import { bandDelete } from "./band/delete.ts";
import { bandList } from "./band/list.ts";
import { bandPlace } from "./band/place.ts";
import { bandSave } from "./band/save.ts";
import { boardLink } from "./board/link.ts";
import { boardRevoke } from "./board/revoke.ts";
import { boardWatch } from "./board/watch.ts";
import { characterCreate } from "./character/create.ts";
import { characterDelete } from "./character/delete.ts";
import { characterEdit } from "./character/edit.ts";
import { characterExport } from "./character/export.ts";
import { characterImport } from "./character/import.ts";
import { characterKeep } from "./character/keep.ts";
import { characterLearn } from "./character/learn.ts";
import { characterList } from "./character/list.ts";
import { characterRename } from "./character/rename.ts";
import { combatEnd } from "./combat/end.ts";
import { combatExport } from "./combat/export.ts";
import { combatList } from "./combat/list.ts";
import { combatLog } from "./combat/log.ts";
import { combatNew } from "./combat/new.ts";
import { combatOdds } from "./combat/odds.ts";
import { combatRematch } from "./combat/rematch.ts";
import { combatSetup } from "./combat/setup.ts";
import { combatStart } from "./combat/start.ts";
import { combatStatus } from "./combat/status.ts";
import type { Command } from "./core/command.ts";
import { gmAuto } from "./gm/auto.ts";
import { gmEffect } from "./gm/effect.ts";
import { gmFog } from "./gm/fog.ts";
import { gmGive } from "./gm/give.ts";
import { gmHandover } from "./gm/handover.ts";
import { gmKhumaar } from "./gm/khumaar.ts";
import { gmLives } from "./gm/lives.ts";
import { gmLock } from "./gm/lock.ts";
import { gmPlace } from "./gm/place.ts";
import { gmRemove } from "./gm/remove.ts";
import { gmRename } from "./gm/rename.ts";
import { gmReveal } from "./gm/reveal.ts";
import { gmSet } from "./gm/set.ts";
import { gmSkip } from "./gm/skip.ts";
import { gmTerrain } from "./gm/terrain.ts";
import { gmWounds } from "./gm/wounds.ts";
import { packAddMap } from "./pack/add-map.ts";
import { packAddSpell } from "./pack/add-spell.ts";
import { packEdit } from "./pack/edit.ts";
import { packExport } from "./pack/export.ts";
import { packImport } from "./pack/import.ts";
import { packList } from "./pack/list.ts";
import { packRemove } from "./pack/remove.ts";
import { packSaveEncounter } from "./pack/save-encounter.ts";
import { packSaveEnemy } from "./pack/save-enemy.ts";
import { give } from "./party/give.ts";
import { loot } from "./party/loot.ts";
import { party } from "./party/party.ts";
import { sheet } from "./party/sheet.ts";
import { privacy } from "./privacy.ts";
import { settingsGmRole } from "./settings/gm-role.ts";
import { settingsHouseRule } from "./settings/house-rule.ts";
import { settingsLanguage } from "./settings/language.ts";
import { settingsReminders } from "./settings/reminders.ts";
import { settingsShow } from "./settings/show.ts";
import { away } from "./table/away.ts";
import { back } from "./table/back.ts";
import { consent } from "./table/consent.ts";
import { join } from "./table/join.ts";
import { leave } from "./table/leave.ts";
import { oops } from "./table/oops.ts";
import { reactions } from "./table/reactions.ts";
import { spawn } from "./table/spawn.ts";
import { undo } from "./table/undo.ts";

/** Every slash command, in the order in which help lists them. */
export const COMMANDS: readonly Command[] = [
  adventureStart,
  adventureExpedition,
  adventureStatus,
  adventureChoose,
  adventureBuy,
  adventureEnd,
  combatNew,
  combatSetup,
  combatStart,
  combatRematch,
  combatEnd,
  combatStatus,
  combatList,
  combatLog,
  combatExport,
  combatOdds,
  join,
  leave,
  spawn,
  attack,
  cast,
  move,
  explore,
  use,
  search,
  pass,
  hint,
  loot,
  give,
  concentrate,
  release,
  reload,
  summon,
  wait,
  react,
  reactions,
  draw,
  recruit,
  consent,
  undo,
  oops,
  away,
  back,
  gmEffect,
  gmGive,
  gmRename,
  gmSet,
  gmPlace,
  gmTerrain,
  gmRemove,
  gmReveal,
  gmFog,
  gmSkip,
  gmKhumaar,
  gmAuto,
  gmLives,
  gmLock,
  gmWounds,
  gmHandover,
  boardLink,
  boardWatch,
  boardRevoke,
  sheet,
  party,
  roll,
  help,
  privacy,
  characterCreate,
  characterKeep,
  characterRename,
  characterLearn,
  characterEdit,
  characterList,
  characterDelete,
  characterImport,
  characterExport,
  bandSave,
  bandList,
  bandDelete,
  bandPlace,
  packImport,
  packList,
  packExport,
  packRemove,
  packSaveEnemy,
  packSaveEncounter,
  packAddSpell,
  packAddMap,
  packEdit,
  settingsShow,
  settingsLanguage,
  settingsGmRole,
  settingsReminders,
  settingsHouseRule,
];
