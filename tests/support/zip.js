import { zipSync } from "fflate";

/** `files` gives each path its text or its bytes. */
export const zipOf = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
      options,
    ),
  );
