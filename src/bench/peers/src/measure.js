// Warms a server up, and measures one window of steady load on it.

const { compilerMicros, cpuMicros, rssMegabytes } = require("./proc");

const BURST_SECONDS = 90;
const SETTLE_STEP_SECONDS = 2;
const SETTLE_STEPS = 30;
const LEAD_IN_SECONDS = 1;
const WINDOW_SECONDS = 4;

async function sample(driver, pid, rate, duration) {
  const before = { bytes: driver.bytesRead, compiler: compilerMicros(pid), cpu: cpuMicros(pid) };
  const { latencies, seconds } = await driver.pace(rate, duration);
  const cpu = cpuMicros(pid) - before.cpu;
  return {
    latencies,
    seconds,
    cpuMicrosPerMove: cpu / latencies.length,
    compiling: compilerMicros(pid) - before.compiler > 0.05 * cpu,
    bytes: driver.bytesRead - before.bytes,
    rssMegabytes: rssMegabytes(pid),
  };
}

/** Two steps in a row without much compiling, neither of them over 10% cheaper than the best step before them. */
function isSettled(steps) {
  const best = Math.min(...steps.slice(0, -2).map((step) => step.cpuMicrosPerMove));
  return steps.length > 2 && steps.slice(-2).every((step) => !step.compiling && step.cpuMicrosPerMove >= 0.9 * best);
}

async function warmUp(driver, pid, rate, burstMoves) {
  const burst = await driver.burst(burstMoves, BURST_SECONDS);
  const steps = [];
  while (!isSettled(steps) && steps.length < SETTLE_STEPS) {
    steps.push(await sample(driver, pid, rate, SETTLE_STEP_SECONDS));
  }
  const moves = [burst, ...steps].reduce((sum, step) => sum + step.latencies.length, 0);
  return { moves, settled: isSettled(steps) };
}

async function measureWindow(driver, pid, rate) {
  await driver.pace(rate, LEAD_IN_SECONDS);
  return sample(driver, pid, rate, WINDOW_SECONDS);
}

module.exports = { warmUp, measureWindow };
