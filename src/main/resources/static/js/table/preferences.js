// Choices that belong to this device rather than to a room.

import { readItem, writeItem } from "../base/storage.js";

/** @typedef {import("../net/views.js").RoomView} RoomView */

/**
 * Each is stored separately for friends' rooms and for classes.
 * @param {string} name
 * @param {(room: RoomView) => boolean} usual
 */
function preference(name, usual) {
  return {
    /** @type {(room: RoomView) => boolean} */
    on: (room) => readItem(`${name}:${room.kind}`) ?? usual(room),
    /** @type {(room: RoomView, on: boolean) => void} */
    set: (room, on) => writeItem(`${name}:${room.kind}`, on),
  };
}

/** Thirty tablets that all chime are too many, so a class starts silent. */
export const sounds = preference("sound", (room) => room.kind !== "class");

/** One-letter keys get in the way of speech input, so they can be switched off. */
export const letterKeys = preference("letter-keys", () => true);

/** This device's own setting. The host can also turn it on for the whole room. */
export const readToMe = preference("read-to-me", () => false);

/** @param {RoomView} room */
export const isPreReader = (room) => room.preReader || readToMe.on(room);
