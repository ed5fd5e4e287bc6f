// Turns measured windows into results, a table for people, and a verdict.

const { SEATS } = require("./game");

const REFERENCES = ["colyseus", "socketio"];
const REQUIRED_SHARE = 0.95;

const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const median = (sorted) => (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
const percentile = (sorted, share) => sorted[Math.ceil(sorted.length * share) - 1];
const round = (number, digits = 0) => Number(number.toFixed(digits));

function summarize(windows) {
  const total = (field) => windows.reduce((sum, window) => sum + window[field], 0);
  const costs = ascending(windows.map((window) => window.cpuMicrosPerMove));
  const latencies = ascending(windows.flatMap((window) => window.latencies));
  return {
    cpuMicrosPerMove: round(median(costs)),
    cpuMicrosRange: [round(costs[0]), round(costs.at(-1))],
    ratio: null,
    movesPerSecond: round(latencies.length / total("seconds"), 1),
    p50Millis: round(percentile(latencies, 0.5), 1),
    p99Millis: round(percentile(latencies, 0.99), 1),
    bytesPerView: round(total("bytes") / latencies.length / SEATS.length),
    rssMegabytes: round(windows.at(-1).rssMegabytes),
  };
}

/** The name of the faster reference in this run, if it has one. */
function referenceOf(results) {
  const present = REFERENCES.filter((name) => name in results);
  return present.sort((a, b) => results[a].cpuMicrosPerMove - results[b].cpuMicrosPerMove)[0];
}

function toResults(servers) {
  const results = Object.fromEntries(
    servers.map(({ name, windows, settled }) => [name, { ...summarize(windows), settled }]),
  );
  const unit = results[referenceOf(results)]?.cpuMicrosPerMove;
  if (unit) for (const result of Object.values(results)) result.ratio = round(result.cpuMicrosPerMove / unit, 2);
  return results;
}

const COLUMNS = {
  "CPU µs/move": (result) => result.cpuMicrosPerMove,
  range: (result) => result.cpuMicrosRange.join("-"),
  ratio: (result) => result.ratio?.toFixed(2) ?? "-",
  "moves/s": (result) => round(result.movesPerSecond),
  "p50 ms": (result) => result.p50Millis.toFixed(1),
  "p99 ms": (result) => result.p99Millis.toFixed(1),
  "bytes/view": (result) => result.bytesPerView,
  "RSS MB": (result) => result.rssMegabytes,
};

function align(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  return rows.map((row) => row.map(pad).join("  "));
}

function toTable(results, { tables, rate, windows }) {
  const entries = Object.entries(results);
  const rows = entries.map(([name, result]) => [name, ...Object.values(COLUMNS).map((cell) => String(cell(result)))]);
  const reference = referenceOf(results);
  return [
    `Tables of four: ${tables}. Moves offered a second: ${rate}. Windows: ${windows}.`,
    ...align([["server", ...Object.keys(COLUMNS)], ...rows]),
    reference ? `Ratio: CPU per move over that of ${reference}.` : `A ratio needs ${REFERENCES.join(" or ")}.`,
    ...entries.filter(([, result]) => !result.settled).map(([name]) => `${name} had not settled after its warm-up.`),
  ].join("\n");
}

function problemsIn(results, { rate }) {
  const problems = [];
  for (const [name, { movesPerSecond, cpuMicrosPerMove }] of Object.entries(results)) {
    if (movesPerSecond < REQUIRED_SHARE * rate) problems.push(`${name}: served ${movesPerSecond} of ${rate} moves/s`);
    if (cpuMicrosPerMove === 0) problems.push(`${name}: no CPU time was seen (a wrapper process, or too low a rate)`);
  }
  return problems;
}

module.exports = { toResults, toTable, problemsIn };
