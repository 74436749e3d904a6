import "./lab.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { randomHex } from "#shared/api/secret.ts";
import { MAP_STYLES, USUAL_SIZE } from "#shared/dungeon/generate/styles.ts";
import { bundledMaps } from "#shared/dungeon/map/bundled.ts";
import {
  USUAL_VARIANT,
  VARIANT_NAMES,
  VARIANTS,
  type Variant,
  type VariantRules,
} from "#shared/dungeon/variants.ts";
import { distinct, type Experiment, type Scenario } from "#shared/lab/experiment.ts";
import { checkScenario } from "#shared/lab/games/dungeon.ts";
import { heapScenario } from "#shared/lab/games/heap.ts";
import { botName } from "#shared/lab/names.ts";
import { definitionOf, labOf } from "#shared/registry.ts";
import { oneLine } from "#shared/text.ts";
import { KeptPage, useKept } from "../../browser/kept.ts";
import { useReveal } from "../../browser/reveal.ts";
import { parseMapInput, readMapInput } from "../../games/dungeon/maps/map-input.ts";
import { Choices, ValueChoices } from "../../ui/choices.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { FileButton, useDroppedFile } from "../../ui/file-input.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTitle } from "../../ui/page.tsx";
import { Measure } from "./measure.tsx";
import type { Order } from "./measurement.ts";
import { PARTS, partIn } from "./parts.ts";
import { Race } from "./race.tsx";
import { Ticks } from "./ticks.tsx";

type GameChoice = { label: string } & Pick<Experiment, "rules" | "variant">;

const dungeonIn = (variant: Variant): GameChoice => ({
  label: VARIANTS[variant].title,
  rules: "dungeon",
  variant,
});
const GAMES: GameChoice[] = [
  ...VARIANT_NAMES.map(dungeonIn),
  { label: "Sticks", rules: "sticks", variant: USUAL_VARIANT },
  { label: "Pebbles", rules: "pebbles", variant: USUAL_VARIANT },
];

const usualPlayers = (game: GameChoice): VariantRules["lab"] =>
  labOf(game).usualPlayers(game.variant);
const RUNS = [10, 30, 100, 300];
const SCENARIOS: Scenario[] = [
  ...MAP_STYLES.map((style) => ({ label: style, recipe: { style, ...USUAL_SIZE } })),
  ...Array.from(bundledMaps, ([label, map]) => ({ label, map })),
];

export default function LabPage(): VNode {
  return (
    <KeptPage.Provider value="lab">
      <Lab />
    </KeptPage.Provider>
  );
}

function Lab(): VNode {
  const [game, setGame] = useKept("game", dungeonIn(USUAL_VARIANT));
  const [bots, setBots] = useKept("bots", usualPlayers(game).bots);
  const [own, setOwn] = useKept<Scenario[]>("ownMaps", []);
  const [ticked, setTicked] = useKept("maps", ["caves", "cellar", "ballroom"]);
  const [partName, setPartName] = useKept("part", "");
  const [runs, setRuns] = useKept("runs", 30);
  const [raced, setRaced] = useKept("raced", "");
  const [order, setOrder] = useKept<Order | null>("order", null);
  const [seed, setSeed] = useState(() => randomHex(4));
  const [faults, setFaults] = useState<string[]>([]);
  const notices = useReveal(faults.length > 0 && faults);
  const offered = [...SCENARIOS, ...own];
  useTitle("The bot lab");

  async function addMaps(...files: File[]): Promise<void> {
    const all = [...offered];
    const refused: string[] = [];
    for (const file of files) {
      const parsed = parseMapInput(await readMapInput(file));
      const label =
        distinct([...all.map((scenario) => scenario.label), oneLine(file.name)]).at(-1) ?? "";
      if (parsed?.ok) all.push({ label, map: parsed.value.map });
      else refused.push(`${label}: ${parsed?.error.message}`);
    }
    const added = all.slice(offered.length).map(({ label }) => label);
    setOwn(all.slice(SCENARIOS.length));
    setTicked([...ticked, ...added]);
    setRaced(added[0] ?? raced);
    setFaults(refused);
  }
  useDroppedFile(addMaps);

  const { rules, variant } = game;
  const part = partIn(variant, partName);
  const { against } = part ?? usualPlayers(game);
  const chosen =
    rules === "dungeon"
      ? offered.filter(({ label }) => ticked.includes(label))
      : [heapScenario(rules)];
  const crowded = chosen.flatMap((scenario) => checkScenario(scenario, variant, against) ?? []);
  const scenarios = chosen.filter((scenario) => !checkScenario(scenario, variant, against));
  const experiment: Experiment = {
    rules,
    variant,
    scenarios,
    runs,
    seed,
    against,
    role: part?.role,
    maxMoves: null,
  };
  const racedScenario = scenarios.find(({ label }) => label === raced) ?? scenarios[0];
  const isReady = racedScenario && bots.length > 0;
  const complaints = [
    ...faults,
    ...crowded,
    ...(isReady ? [] : ["Choose at least one bot and one map."]),
  ];

  return (
    <main class="lab stack">
      <div>
        <h1>The bot lab</h1>
        <p class="lead">
          Watch the house bots think, and measure them. It all runs on this device. To measure a bot
          of your own, use <code>parlour lab</code> in a terminal.
        </p>
      </div>
      <section class="card settings">
        <div class="row of-fields">
          <Choices
            legend="Game"
            choices={GAMES}
            chosen={GAMES.find(({ label }) => label === game.label)}
            onChoose={(next) => {
              setGame(next);
              setFaults([]);
              setBots((partIn(next.variant, partName) ?? usualPlayers(next)).bots);
            }}
          />
          {part && (
            <Choices
              legend="Part"
              choices={PARTS}
              chosen={part}
              onChoose={(next) => {
                setPartName(next.label);
                setBots(next.bots);
              }}
            />
          )}
          <Ticks
            legend="Bots"
            names={[...definitionOf(rules).bots.keys()]}
            labelOf={(id) => botName(game, id)}
            ticked={bots}
            onChange={setBots}
          />
        </div>
        {rules === "dungeon" && (
          <div class="stack">
            <Ticks
              legend="Maps"
              names={offered.map(({ label }) => label)}
              ticked={ticked}
              onChange={setTicked}
            />
            <div class="row">
              <FileButton label="Add maps" takesMany onChoose={addMaps} />
              <small>
                or drop them here. Rooms, maze and caves are generated afresh for each round.
              </small>
            </div>
          </div>
        )}
        {complaints.length > 0 && (
          <div ref={notices}>
            {complaints.map((complaint) => (
              <Notice key={complaint} message={complaint} />
            ))}
          </div>
        )}
      </section>
      {isReady && rules === "dungeon" && (
        <Card title="Side by side" kind="stack">
          <div class="row of-fields">
            <ValueChoices
              legend="On"
              values={scenarios.map(({ label }) => label)}
              value={racedScenario.label}
              onChoose={setRaced}
            />
            <Button text="Another start" onClick={() => setSeed(randomHex(4))} />
          </div>
          <Race
            key={[game.label, part?.label, bots, racedScenario.label, seed].join()}
            experiment={experiment}
            slot={{ scenario: scenarios.indexOf(racedScenario), run: 0 }}
            bots={bots}
          />
        </Card>
      )}
      {isReady && (
        <Card title="Over many rounds" kind="stack">
          <div class="row of-fields">
            <ValueChoices
              legend="Rounds on each map"
              values={RUNS}
              value={runs}
              onChoose={setRuns}
            />
            <Button
              text="Measure"
              isPrimary
              onClick={() => setOrder({ experiment: { ...experiment, seed: randomHex(4) }, bots })}
            />
          </div>
        </Card>
      )}
      {order && <Measure key={order.experiment.seed} order={order} />}
    </main>
  );
}
