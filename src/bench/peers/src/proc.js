// What Linux's /proc says about a process.

const fs = require("node:fs");

const MICROS_PER_TICK = 10_000;

/** User plus system time in a stat file. Fields are counted from the end of the name, which may hold spaces. */
function microsIn(stat) {
  const [user, system] = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(11, 13);
  return (Number(user) + Number(system)) * MICROS_PER_TICK;
}

function cpuMicros(pid) {
  return microsIn(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
}

/** The CPU time of a JVM's just-in-time compiler threads; 0 for any other process. */
function compilerMicros(pid) {
  let micros = 0;
  for (const thread of fs.readdirSync(`/proc/${pid}/task`)) {
    try {
      const stat = fs.readFileSync(`/proc/${pid}/task/${thread}/stat`, "utf8");
      if (stat.includes("Compiler")) micros += microsIn(stat);
    } catch {
      // The thread has ended since it was listed.
    }
  }
  return micros;
}

function rssMegabytes(pid) {
  const [, kilobytes] = fs.readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/);
  return kilobytes / 1024;
}

module.exports = { cpuMicros, compilerMicros, rssMegabytes };
