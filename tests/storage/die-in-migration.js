// Loaded before `khumaar`. It runs a share of the first migration that is due, and then dies as by `kill -9`.
import Sqlite from "better-sqlite3";

const { exec } = Sqlite.prototype;

Sqlite.prototype.exec = function (migration) {
  if (!migration.includes("CREATE TABLE")) return exec.call(this, migration);
  // With no room in memory, the half-done work reaches the disk.
  this.pragma("cache_size = 1");
  const statements = migration.split(/(?<=;)/);
  exec.call(this, statements.slice(0, Math.ceil(statements.length * Number(process.env.SHARE))).join(""));
  process.kill(process.pid, "SIGKILL");
};
