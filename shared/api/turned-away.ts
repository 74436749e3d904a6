/** The close code for a socket that a game has no room for. */
export const TURNED_AWAY = 1013;
