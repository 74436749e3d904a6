// The entry of a student's page from `parlour mark`. Its results are in the same file.
import "../../styles/tokens.css";
import "../../styles/base.css";
import "../../styles/controls.css";
import "./feedback.css";
import { render, type VNode } from "preact";
import { type FeedbackPage, wordTotal } from "#shared/lab/rubric/feedback.ts";
import { Card } from "../../ui/controls.tsx";
import { Part, Printed } from "./part.tsx";
import { Rounds } from "./rounds.tsx";

function Feedback({ name, marks, troubles, rounds, experiment }: FeedbackPage): VNode {
  return (
    <>
      <header>
        <small>Dungeon of Dooom: feedback for</small>
        <h1>{name}</h1>
        <p class="lead">{wordTotal(marks)}</p>
      </header>
      {troubles.map(({ title, text }) => (
        <Card key={title} title={title} kind="stack">
          <Printed label={title}>{text}</Printed>
        </Card>
      ))}
      {marks.parts.map((part) => (
        <Part key={part.id} part={part} />
      ))}
      {rounds.length > 0 && <Rounds rounds={rounds} experiment={experiment} />}
    </>
  );
}

render(
  <Feedback {...JSON.parse(document.getElementById("results")?.textContent ?? "")} />,
  document.body.appendChild(
    Object.assign(document.createElement("main"), { className: "feedback stack" }),
  ),
);
