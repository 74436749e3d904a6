/** A file's text, which Vite puts in at build time. */
declare module "*?raw" {
  const text: string;
  export default text;
}
