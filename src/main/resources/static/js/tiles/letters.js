const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/**
 * The `dir` of a row of tiles.
 * @param {string[]} tiles
 */
export const directionOf = (tiles) => (RIGHT_TO_LEFT.test(tiles.join("")) ? "rtl" : "ltr");

/**
 * Letters one by one, so that a screen reader does not try to pronounce them.
 * @param {string[]} tiles
 */
export const spelt = (tiles) => tiles.filter((tile) => tile.trim()).join(", ");
