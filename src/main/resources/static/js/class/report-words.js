// What a report says about words: the totals, the hardest ones, and each pupil's tries.

/** @typedef {Record<string, number>} Words How often each was solved, or missed. */
/** @typedef {{word: string, list: {name: string} | null, outcome: string, firstTry: boolean, misspellings: string[] | null}} Attempt */
/** @typedef {{solved: Words, missed: Words, games: {member: string, at: string | null, words: Attempt[]}[]}} Results */
/** @typedef {{word: string, missed: number, retried: number, solved: number}} HardWord */

export const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Words} words */
export const count = (words) => sum(Object.values(words));

/** @param {Results} pupil */
export const attemptsOf = (pupil) => pupil.games.flatMap((game) => game.words);

/**
 * How many words were right at once, or null if no solved word's tries were recorded.
 * @param {Results[]} pupils
 */
export function rightAtOnce(pupils) {
  const recorded = pupils.flatMap(attemptsOf).filter((word) => word.outcome === "solved" && word.misspellings);
  const unknown = recorded.length === 0 && pupils.some((pupil) => count(pupil.solved) > 0);
  return unknown ? null : recorded.filter((word) => word.firstTry).length;
}

/** @param {Results[]} pupils */
export const listNames = (pupils) => [...new Set(pupils.flatMap(attemptsOf).flatMap((word) => word.list?.name ?? []))];

/**
 * The words that were missed or took more than one try, the hardest first.
 * @param {Results[]} pupils
 */
export function hardestWords(pupils) {
  /** @type {Map<string, HardWord>} */
  const all = new Map();
  const of = (/** @type {string} */ word) => {
    const known = all.get(word) ?? { word, missed: 0, retried: 0, solved: 0 };
    all.set(word, known);
    return known;
  };
  for (const pupil of pupils) {
    for (const [word, times] of Object.entries(pupil.missed)) of(word).missed += times;
    for (const [word, times] of Object.entries(pupil.solved)) of(word).solved += times;
    for (const { word, outcome, misspellings } of attemptsOf(pupil)) {
      if (outcome === "solved" && misspellings?.length) {
        of(word).retried++;
        of(word).solved--;
      }
    }
  }
  return [...all.values()]
    .filter(({ missed, retried }) => missed + retried > 0)
    .sort(
      (a, b) => b.missed - a.missed || b.retried - a.retried || a.solved - b.solved || a.word.localeCompare(b.word),
    );
}
