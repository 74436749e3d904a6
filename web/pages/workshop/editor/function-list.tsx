import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { VARIANTS } from "#shared/dungeon/variants.ts";
import type { PlayOrder } from "#shared/workshop/order.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { libraryFunctions } from "./library.ts";

/** The library's headings for a game. */
function sectionsFor(order: PlayOrder): RegExp {
  if (order.rules !== "dungeon") return /Sticks/;
  return VARIANTS[order.variant].hasFights ? /dungeon|arena/ : /dungeon/;
}

/** What a bot can call in this game. Pointing at one, or pressing it, shows its help. */
export function FunctionList(props: { language: WorkshopLanguage; order: PlayOrder }): VNode {
  const { language, order } = props;
  const id = useId();
  const all = useMemo(() => libraryFunctions(language), [language]);
  const offered = all.filter(({ section }) => sectionsFor(order).test(section));
  const [picked, setPicked] = useState("");
  const shown = offered.find(({ name }) => name === picked);
  return (
    <>
      <fieldset
        class="function-list"
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPicked("")}
      >
        <legend>Your bot can call</legend>
        {offered.map(({ name, parameters }) => (
          <label key={name} onMouseEnter={() => setPicked(name)}>
            <input
              type="radio"
              name={id}
              checked={name === shown?.name}
              aria-describedby={id}
              onChange={() => setPicked(name)}
            />
            {name}({parameters})
          </label>
        ))}
      </fieldset>
      <small id={id} class="function-help">
        {shown?.help ?? (
          <>
            Pick one to read what it does.{" "}
            <span class="keyed">Ctrl+Enter runs. Esc, then Tab, leaves the code.</span>
          </>
        )}
      </small>
    </>
  );
}
