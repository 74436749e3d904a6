import envPaths from "env-paths";

/** Where this system keeps a user's data for Parlour. */
export const DATA_FOLDER: string =
  process.env.PARLOUR_HOME || envPaths("parlour", { suffix: "" }).data;
