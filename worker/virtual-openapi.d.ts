/** The OpenAPI document as JSON. Made at build time, by scripts/bundle-openapi.ts. */
declare module "virtual:openapi" {
  const document: string;
  export default document;
}
