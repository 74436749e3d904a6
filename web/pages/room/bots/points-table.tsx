import type { VNode } from "preact";
import { LEVELS } from "#shared/lab/rubric/levels.ts";
import type { Challenge, RoomResult } from "#shared/room/view.ts";
import { capitalised, counted } from "#shared/text.ts";

/** Each bot's points for each level of the rubric. */
export function PointsTable({ challenge }: { challenge: Challenge }): VNode | null {
  const scored = challenge.results.filter(({ score }) => score);
  if (scored.length === 0) return null;
  return (
    <>
      <section
        class="level-points"
        aria-label={`Points by level in ${challenge.title}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">
                Points <small>of {scored[0]?.score?.outOf}</small>
              </th>
              {LEVELS.map(({ id, marks, asks }) => (
                <th key={id} scope="col" title={asks}>
                  <span>{capitalised(id)}</span> <small>of {marks}</small>
                </th>
              ))}
              <th scope="col">Race</th>
            </tr>
          </thead>
          <tbody>
            {scored.map((result) => (
              <PointsRow key={result.member} {...result} />
            ))}
          </tbody>
        </table>
      </section>
      <details>
        <summary>What each level asks</summary>
        <ul class="levels-asked">
          {LEVELS.map(({ id, asks }) => (
            <li key={id}>
              <strong>{capitalised(id)}:</strong> {asks}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}

function PointsRow({ name, score, won, moves }: RoomResult): VNode {
  return (
    <tr>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      <td>
        <strong>{score?.points}</strong>
      </td>
      {LEVELS.map(({ id, marks }) => {
        const points = score?.levels[id] ?? 0;
        return (
          <td key={id} class={points >= marks ? "full" : points ? undefined : "none"}>
            {points}
          </td>
        );
      })}
      <td class={won ? undefined : "none"}>{won ? counted(moves ?? 0, "move") : "Not out"}</td>
    </tr>
  );
}
