/** Made by scripts/bundle-runtimes.ts: each language's gzipped files. */
declare module "virtual:runtimes" {
  const runtimes: Record<
    import("#shared/workshop/record.ts").WorkshopLanguage,
    { url: string; size: number }[]
  >;
  export default runtimes;
}
