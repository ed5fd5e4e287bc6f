// The shapes of the server's views, as docs/api.md has them. Types only.

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {string} avatar
 * @property {boolean} away
 * @property {string | null} table
 * @property {number} played
 * @property {number} won
 */

/**
 * @typedef {object} RoomView
 * @property {"room"} type
 * @property {number} version
 * @property {string} id
 * @property {string} code
 * @property {"friends" | "class"} kind
 * @property {string} you
 * @property {"host" | "player" | "display"} role
 * @property {string} host
 * @property {string} owner The host, unless that is a stand-in.
 * @property {boolean} sittingOut
 * @property {{number: number, member: string} | null} movedSeat
 * @property {{game: string, options: Record<string, unknown>, size: number, people: number, bots: number} | null} lastPlayed
 * @property {string | null} ack
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {boolean} typedNames
 * @property {boolean} reactions
 * @property {boolean} preReader
 * @property {string | null} watching
 * @property {Member[]} members
 * @property {{id: string, game: string, status: "playing" | "finished", members: string[]}[]} tables
 * @property {{id: string, name: string}[] | null} [removed]
 * @property {any} lesson
 * @property {Tournament | null} [tournament]
 * @property {{awards: {feat: string, member: string, count: number}[]} | null} [podium]
 */

/**
 * @typedef {object} Tournament
 * @property {number} round
 * @property {number} rounds
 * @property {boolean} finished
 * @property {{member: string, name: string, avatar: string, points: number}[]} standings A pupil gets only the top.
 * @property {number | null} points The viewer's own.
 */

/**
 * @typedef {object} Seat
 * @property {string | null} member
 * @property {string} name
 * @property {string} avatar An emoji.
 * @property {boolean} bot
 * @property {boolean} away
 * @property {boolean} covered A bot plays for this member until they are back.
 */

/**
 * @template State, Move, Options
 * @typedef {object} TableViewOf
 * @property {"table"} type
 * @property {number} version
 * @property {string} id
 * @property {string} game
 * @property {Options} options
 * @property {number} round
 * @property {"playing" | "finished"} status
 * @property {number} turn
 * @property {string | null} ack
 * @property {number | null} seat Null for a spectator.
 * @property {Seat[]} seats
 * @property {number[]} [ready] The seats that want the next round.
 * @property {number[]} waitingFor
 * @property {string | null} deadline
 * @property {true} [held] The countdown waits for a player.
 * @property {Move[]} moves
 * @property {State} state
 * @property {{winners: number[], scores: number[]} | null} result
 * @property {{number: number, seat: number, emoji: string} | null} reaction
 */

/** @typedef {TableViewOf<unknown, object, Record<string, unknown>>} TableView */

export {};
