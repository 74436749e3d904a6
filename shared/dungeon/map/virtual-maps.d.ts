/** Made at build time from the files in maps/, by scripts/bundle-maps.ts. */
declare module "virtual:maps" {
  const maps: [id: string, map: import("../schemas.ts").DungeonMap][];
  export default maps;
}
