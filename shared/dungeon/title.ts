export const DUNGEON_TITLE = "Dungeon of Dooom";
