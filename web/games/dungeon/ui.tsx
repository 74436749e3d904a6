import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { DungeonGame, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ROLES, type Variant, variantOf } from "#shared/dungeon/variants.ts";
import { foldDungeon } from "#shared/dungeon/view/view.ts";
import type { GameUi } from "../../play/game-ui.ts";
import { deferred } from "../../ui/loading.tsx";
import { Console } from "./board/console.tsx";
import { Portrait } from "./board/portrait.tsx";
import { classicUi, type VariantUi } from "./classic.ts";
import { foresee } from "./pilot/foresight.ts";
import { describeOptions } from "./play-styles.ts";

/** It is fetched when its board is first shown. Whatever has read it is then drawn again. */
function whenShown(load: () => Promise<VariantUi>): Signal<VariantUi> {
  const ui = signal<VariantUi>({
    Board: deferred(async () => {
      ui.value = await load();
      return () => null;
    }),
    howToPlay: () => [],
    explain: () => undefined,
  });
  return ui;
}

const VARIANT_UIS: Record<Variant, Signal<VariantUi>> = {
  classic: signal(classicUi),
  arena: whenShown(async () => (await import("./arena/ui.tsx")).arenaUi),
  chase: whenShown(async () => (await import("./chase/ui.ts")).chaseUi),
};

function uiOf({ options }: DungeonGame): VariantUi {
  return VARIANT_UIS[options.variant].value;
}

export const dungeonUi: GameUi<DungeonShapes> = {
  fold: foldDungeon,
  loadSettings: () => import("./option-fields.tsx"),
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
