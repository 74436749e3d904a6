import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DAILY_MAP, RANDOM_MAP } from "#shared/dungeon/generate/styles.ts";
import { bundledMaps, containsItems } from "#shared/dungeon/map/bundled.ts";
import { describeMap } from "#shared/dungeon/map/survey.ts";
import type { DungeonRequest, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ROLES, VARIANTS, variantOf } from "#shared/dungeon/variants.ts";
import { useKept } from "../../browser/kept.ts";
import type { OptionFieldsProps } from "../../play/game-ui.ts";
import { ForChallenge } from "../../play/settings/settings-form.tsx";
import { type Choice, Choices } from "../../ui/choices.tsx";
import { useDroppedFile } from "../../ui/file-input.tsx";
import { nextRole, ROLE_CHOICES, sidesIn } from "./chase/roles.ts";
import { MapField } from "./maps/map-field.tsx";
import { type MapInput, NO_MAP, parseMapInput, readMapInput } from "./maps/map-input.ts";
import { useBroughtMap } from "./maps/map-link.tsx";
import { describeOptions, labelOf, type PlayStyle } from "./play-styles.ts";

function styleChoice(style: PlayStyle, hint: string): Choice & PlayStyle {
  return { ...style, label: labelOf(style), hint };
}

const LIVE_RACE = styleChoice(
  { variant: "classic", pace: "live" },
  "Everyone moves when they like",
);
const STYLES = [
  LIVE_RACE,
  styleChoice({ variant: "classic", pace: "turns" }, "A step each"),
  styleChoice({ variant: "arena", pace: "turns" }, "Share the gold, find items, and fight"),
  styleChoice({ variant: "chase", pace: "turns" }, "For two: a hero and a villain"),
];

function styleOf({ variant, pace }: PlayStyle): Choice & PlayStyle {
  return STYLES.find((style) => style.variant === variant && style.pace === pace) ?? LIVE_RACE;
}

interface MapChoice extends Choice {
  /** Absent for the player's own map. */
  request?: DungeonRequest;
  hasItems?: boolean;
}

const OWN_MAP: MapChoice = { label: "Your own map", hint: "Drop, pick or paste a file" };
const SAME_MAP: MapChoice = { label: "The same map", hint: "As it is now", request: {} };
const BUNDLED: MapChoice[] = Array.from(bundledMaps, ([id, map]) => ({
  label: map.name,
  hint: describeMap(map) + (containsItems(map) ? "; made for the arena" : ""),
  request: { map: id },
  hasItems: containsItems(map),
}));

const DAILY: MapChoice = {
  label: "Map of the day",
  hint: "The same for everyone, until midnight UTC",
  request: { map: DAILY_MAP },
};
const RANDOM: MapChoice = {
  label: "A random map",
  hint: "Newly made, and unseen",
  request: { map: RANDOM_MAP },
};
const FRESH = [DAILY, RANDOM];
const SECRET = [RANDOM, OWN_MAP];

const MAP_CHOICES = [SAME_MAP, ...BUNDLED, ...FRESH, OWN_MAP];
const keyOf = ({ label, request }: MapChoice): string => request?.map ?? label;

function mapChoice(id: string | null): MapChoice {
  return [...BUNDLED, ...FRESH].find(({ request }) => request?.map === id) ?? SAME_MAP;
}

export function OptionFields({
  current,
  planned,
  onChange,
}: OptionFieldsProps<DungeonShapes>): VNode {
  const isChallenge = useContext(ForChallenge) !== undefined;
  const [wanted, setStyle] = useKept("style", current ? styleOf(current.options) : LIVE_RACE);
  const fixed = STYLES.find((each) => each.variant === planned?.variant);
  const style = fixed ?? styleOf(wanted);
  const { variant, pace } = style;
  const { hasVillain } = VARIANTS[variant];
  const [role, setRole] = useKept("role", nextRole(current));
  const sides = hasVillain ? sidesIn(current, planned?.seats) : undefined;
  const first = sides?.[role];
  const [picked, setPicked] = useKept("map", isChallenge ? RANDOM_MAP : "");
  const [input, setInput] = useKept("ownMap", NO_MAP);
  const [arrived, setArrived] = useState<MapInput>();
  const parsed = useMemo(() => parseMapInput(input), [input]);
  // Until a map is picked, one that was only the default gives way to the new variant's.
  const isDefault = !current || current.options.map === variantOf(current.options).defaultMap;
  const unpicked = mapChoice(isDefault ? VARIANTS[variant].defaultMap : current.options.map);
  const choice = MAP_CHOICES.find((each) => keyOf(each) === picked) ?? unpicked;
  const pick = (next: MapChoice): void => setPicked(keyOf(next));

  function take(map: MapInput): void {
    setInput(map);
    setArrived(map);
    pick(OWN_MAP);
  }
  const takeFile = async (file: File): Promise<void> => take(await readMapInput(file));
  useBroughtMap(current ? undefined : take);
  useDroppedFile(takeFile);

  useLayoutEffect(() => {
    const own = !choice.request && parsed?.ok ? parsed.value.map : undefined;
    const map = choice.request ?? (own && { mapText: input.text, fileName: input.fileName });
    const summary = describeOptions({ ...style, name: own?.name ?? choice.label });
    onChange(
      map
        ? {
            options: { variant, pace, first, ...map },
            summary: sides ? `${summary}, ${ROLE_CHOICES[role].summary}` : summary,
            mostSeats: hasVillain ? ROLES.length : undefined,
          }
        : null,
    );
  }, [style, choice, parsed, input, role, first, onChange]);

  const isSuited = ({ hasItems }: MapChoice): number =>
    Number(hasItems === VARIANTS[variant].hasItems);
  const bundled = BUNDLED.toSorted((a, b) => isSuited(b) - isSuited(a));
  const choices = isChallenge
    ? SECRET
    : [...(unpicked === SAME_MAP ? [SAME_MAP] : []), ...bundled, ...FRESH, OWN_MAP];
  return (
    <>
      {!fixed && <Choices legend="Game" choices={STYLES} chosen={style} onChoose={setStyle} />}
      {sides && (
        <Choices
          legend={isChallenge ? "The pupil plays" : "You play"}
          choices={Object.values(ROLE_CHOICES)}
          chosen={ROLE_CHOICES[role]}
          onChoose={({ id }) => setRole(id)}
        />
      )}
      <Choices
        legend={isChallenge ? "A secret map" : "Map"}
        choices={choices}
        chosen={choice}
        onChoose={pick}
      />
      {choice === OWN_MAP && (
        <MapField {...{ input, parsed, arrived }} onFile={takeFile} onChange={setInput} />
      )}
      {isChallenge && (
        <>
          <p role="status">
            <strong>This map is {SECRET.includes(choice) ? "secret" : "not secret"}.</strong> Only a
            random map or your own is. Everyone gets the same map and the same start.
          </p>
          <Choices
            legend="Or one that pupils can look up"
            choices={[DAILY, ...bundled]}
            chosen={choice}
            onChoose={pick}
          />
        </>
      )}
    </>
  );
}
