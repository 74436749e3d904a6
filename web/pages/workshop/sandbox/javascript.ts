// The sandbox for JavaScript: QuickJS, started from the file that the page has fetched.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { javascriptInterpreter } from "../languages/javascript.ts";
import { serve } from "./serve.ts";

serve("javascript", async ([wasmBinary]) =>
  javascriptInterpreter(await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary }))),
);
