import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { DungeonGame, DungeonShapes, DungeonShown } from "#shared/dungeon/schemas.ts";
import { ROLES, type Variant, variantOf } from "#shared/dungeon/variants.ts";
import { foldDungeon } from "#shared/dungeon/view/view.ts";
import { ok } from "#shared/game/result.ts";
import type { BoardProps, GameUi } from "../../play/game-ui.ts";
import { Unloaded, useLoaded } from "../../ui/loading.tsx";
import { Console } from "./board/console.tsx";
import { Portrait } from "./board/portrait.tsx";
import { classicUi, type VariantUi } from "./classic.ts";
import { foresee } from "./pilot/foresight.ts";
import { describeOptions } from "./play-styles.ts";

const LOADERS: Record<Variant, () => Promise<VariantUi>> = {
  classic: async () => classicUi,
  arena: async () => (await import("./arena/ui.tsx")).arenaUi,
  chase: async () => (await import("./chase/ui.ts")).chaseUi,
};

/** Whatever has read this is drawn again when a variant arrives. */
const loaded = signal<Partial<Record<Variant, VariantUi>>>({ classic: classicUi });

async function prepare({ variant }: DungeonShown): Promise<void> {
  const ui = await LOADERS[variant]();
  loaded.value = { ...loaded.peek(), [variant]: ui };
}

function Fetching({ game: { options } }: BoardProps<DungeonShapes>): VNode {
  const result = useLoaded(() => prepare(options).then(ok), options.variant);
  return <Unloaded refused={result?.ok ? undefined : result} />;
}

const NOT_HERE: VariantUi = { Board: Fetching, howToPlay: () => [], explain: () => undefined };

function uiOf({ options }: DungeonGame): VariantUi {
  return loaded.value[options.variant] ?? NOT_HERE;
}

export const dungeonUi: GameUi<DungeonShapes> = {
  fold: foldDungeon,
  loadSettings: () => import("./option-fields.tsx"),
  prepare,
  Portrait,
  hasSecrets: true,
  hasOpener: ({ pace }) => pace === "turns",
  openersRole: (options) => (variantOf(options).hasVillain ? ROLES[0] : undefined),
  describeOptions,
  positionOf: ({ view, you }) => view.chase?.turns ?? view.scores[you ?? 0],
  foresee,

  howToPlay: (game) => uiOf(game).howToPlay(game),
  explain: (game, outcome) => uiOf(game).explain(game, outcome),
  seatNote: (game, seat) => uiOf(game).seatNote?.(game, seat),
  interludes: (previous, next, events) => uiOf(next).interludes?.(previous, next, events) ?? [],

  Board(props): ComponentChildren {
    const { Board } = uiOf(props.game);
    return <Board {...props} />;
  },

  Aside(props): ComponentChildren {
    const { Aside } = uiOf(props.game);
    return (
      <>
        {Aside && <Aside {...props} />}
        <Console {...props} />
      </>
    );
  },

  Timeline(props): ComponentChildren {
    const { Timeline } = uiOf(props.game);
    return Timeline && <Timeline {...props} />;
  },
};
