import { randomInt } from "node:crypto";
import { parentPort, workerData } from "node:worker_threads";
import { quickDice } from "../engine/dice.ts";
import { addOutcome, noOdds, playOut } from "../engine/simulation.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { OddsJob } from "./odds-queue.ts";

const job: OddsJob = workerData;
const rules = ruleSetNamed(job.rules);
const start = JSON.stringify(job.state);
const dice = quickDice(randomInt(2 ** 31));
const odds = noOdds();
const deadline = performance.now() + job.milliseconds;

do {
  const state: unknown = JSON.parse(start);
  rules.secrets.forget?.(state, dice);
  addOutcome(odds, playOut(rules, state, dice));
} while (odds.fights < job.mostFights && performance.now() < deadline);

parentPort?.postMessage(odds);
