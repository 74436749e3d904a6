// The entry of the report that `parlour lab --html` writes. Its results are in the same file.
import "../../styles/tokens.css";
import "../../styles/base.css";
import "../../styles/controls.css";
import { render } from "preact";
import { Report } from "./report.tsx";

const results = JSON.parse(document.getElementById("results")?.textContent ?? "");

render(
  <>
    <h1>Parlour lab report</h1>
    <Report results={results} />
  </>,
  document.body.appendChild(
    Object.assign(document.createElement("main"), { className: "lab stack alone" }),
  ),
);
