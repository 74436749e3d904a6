import "../../play/game.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { randomHex } from "#shared/api/secret.ts";
import { dungeonBots } from "#shared/dungeon/bots/house-bots.ts";
import { USUAL_SIZE } from "#shared/dungeon/generate/styles.ts";
import { bundledMap } from "#shared/dungeon/map/bundled.ts";
import { describeMap } from "#shared/dungeon/map/survey.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import { USUAL_VARIANT, VARIANT_NAMES, VARIANTS, type Variant } from "#shared/dungeon/variants.ts";
import { unwrap } from "#shared/game/result.ts";
import type { Experiment } from "#shared/lab/experiment.ts";
import { checkScenario } from "#shared/lab/games/dungeon.ts";
import { botName } from "#shared/lab/names.ts";
import { useReveal } from "../../browser/reveal.ts";
import { type MapInput, parseMapInput } from "../../games/dungeon/maps/map-input.ts";
import { MapLinks, makeMapFragment, useLinkedMap } from "../../games/dungeon/maps/map-link.tsx";
import { MapPicker } from "../../games/dungeon/maps/map-picker.tsx";
import { Choices, ValueChoices } from "../../ui/choices.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { UnopenedPage, useTitle } from "../../ui/page.tsx";
import { HUNTED, PARTS, partIn } from "./parts.ts";
import { Race } from "./race.tsx";

const USUAL_MAP = "grotto";
const LABELS: Record<Variant, string> = {
  classic: "Alone",
  arena: "In the arena",
  chase: "In the chase",
};

export default function WatchPage(): VNode {
  const linked = useLinkedMap();
  useTitle("Watch a bot");
  if (linked !== null && !linked?.ok) return <UnopenedPage refused={linked} />;
  return <Watch first={linked?.value ?? unwrap(bundledMap(USUAL_MAP))} />;
}

function Watch({ first }: { first: DungeonMap }): VNode {
  const [{ map, seed }, setRound] = useState(() => ({ map: first, seed: randomHex(4) }));
  const [bot, setBot] = useState("explorer");
  const [variant, setVariant] = useState(USUAL_VARIANT);
  const [partName, setPartName] = useState(HUNTED.label);
  const [refusal, setRefusal] = useState<{ message: string }>();
  const notice = useReveal(refusal);

  async function pick(input: MapInput): Promise<void> {
    const parsed = parseMapInput(input);
    setRefusal(parsed?.ok ? undefined : parsed?.error);
    if (!parsed?.ok) return;
    setRound({ map: parsed.value.map, seed: randomHex(4) });
    // So that Back and a reload come to this map.
    history.replaceState(history.state, "", `/watch${await makeMapFragment(parsed.value.map)}`);
  }

  const scenario = { label: map.name, map };
  const part = partIn(variant, partName);
  const { against } = part ?? VARIANTS[variant].lab;
  const crowded = checkScenario(scenario, variant, against);
  const experiment: Experiment = {
    rules: "dungeon",
    variant,
    scenarios: [scenario],
    runs: 1,
    seed,
    against,
    role: part?.role,
    maxMoves: null,
  };
  return (
    <main class="game">
      <div class="game-main">
        <h1>
          Watch a bot{" "}
          <small>
            <bdi>{map.name}</bdi>: {describeMap(map)}
          </small>
        </h1>
        {crowded ? (
          <Notice message={crowded} />
        ) : (
          <Race
            key={[seed, bot, variant, partName].join()}
            experiment={experiment}
            slot={{ scenario: 0, run: 0 }}
            bots={[bot]}
            fillsPage
          />
        )}
      </div>
      <div class="game-aside">
        <section class="card">
          <ValueChoices
            legend="Bot"
            values={[...dungeonBots.keys()]}
            value={bot}
            labelOf={(id) => botName(experiment, id)}
            onChoose={setBot}
          />
          <ValueChoices
            legend="Game"
            values={VARIANT_NAMES}
            value={variant}
            labelOf={(each) => LABELS[each]}
            onChoose={setVariant}
          />
          {part && (
            <Choices
              legend="Part"
              choices={PARTS}
              chosen={part}
              onChoose={({ label }) => setPartName(label)}
            />
          )}
        </section>
        <Card title="The map">
          <div class="row even">
            <MapPicker label="Another map" size={USUAL_SIZE} onPick={pick} />
            <Button text="Another start" onClick={() => setRound({ map, seed: randomHex(4) })} />
          </div>
          {refusal && (
            <div ref={notice}>
              <Notice message={refusal.message} />
            </div>
          )}
          <MapLinks map={map} />
        </Card>
      </div>
    </main>
  );
}
