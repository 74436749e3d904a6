import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeRequest } from "#shared/api/room-requests.ts";
import type { Result } from "#shared/game/result.ts";
import { ROOM_LIMITS } from "#shared/room/limits.ts";
import { latestPairing } from "#shared/room/standings.ts";
import type { RoomView } from "#shared/room/view.ts";
import { LESSON_TITLES } from "#shared/workshop/lessons/titles.ts";
import { forgetKept, KeptPage } from "../../../browser/kept.ts";
import { chaseListing, dungeonListing } from "../../../games/dungeon/listing.tsx";
import { pebblesListing, sticksListing } from "../../../games/heap/listing.tsx";
import { type Listing, type Opponent, pathOf, people } from "../../../play/game-ui.ts";
import { ClockField } from "../../../play/settings/setting-fields.tsx";
import {
  ForChallenge,
  SettingsForm,
  useSettingsUi,
} from "../../../play/settings/settings-form.tsx";
import { Choices, ValueChoices } from "../../../ui/choices.tsx";
import { Checkbox, TextField } from "../../../ui/controls.tsx";
import { Unloaded } from "../../../ui/loading.tsx";
import { headCount } from "../membership.ts";

interface FormProps {
  view: RoomView;
  set(request: ChallengeRequest): Promise<Result<unknown>>;
  cancel: VNode;
}

const SET = "Set the challenge";
const HEAP_LISTINGS = [sticksListing, pebblesListing];
const GAME_CLOCKS = [null, 15, 30, 120];
const PAIR_CLOCKS = [10, 15, ROOM_LIMITS.pairClock, 60, 120];
const COUNTS = [
  { id: "first", label: "The first try", hint: "Later ones are practice" },
  { id: "best", label: "The best try", hint: `Of up to ${ROOM_LIMITS.tries}` },
] as const;

/** The field for a title, and what was typed in it, if anything. */
function useTitleField(): [VNode, string | undefined] {
  const [title, setTitle] = useState("");
  const field = (
    <TextField
      label={["Title ", <small key="note">(optional)</small>]}
      maxLength={ROOM_LIMITS.titleLength}
      value={title}
      onText={setTitle}
    />
  );
  return [field, title.trim() || undefined];
}

interface RulesFormProps {
  kind: "game" | "pairs";
  listings: Listing[];
  listing: Listing;
  onListing(listing: Listing): void;
  seats: Opponent["seats"];
  before?: ComponentChildren;
  after: ComponentChildren;
  submitLabel: string;
  submit(options: Record<string, unknown>): Promise<Result<unknown>>;
  cancel: VNode;
}

/** A choice of game, above that game's own settings. */
function RulesForm(props: RulesFormProps): VNode {
  const { kind, listings, listing, onListing, seats, submitLabel, submit, ...form } = props;
  const ui = useSettingsUi(listing);
  const page = `${kind}.${pathOf(listing)}`;

  async function run(options: object): Promise<Result<unknown>> {
    const set = await submit({ ...options });
    // A map that has been set will be seen, so it must not be offered again as a secret.
    if (set.ok) forgetKept(page);
    return set;
  }

  return (
    <div class="settings">
      <ValueChoices
        legend="What they play"
        values={listings}
        value={listing}
        labelOf={({ title }) => title}
        onChoose={onListing}
      />
      {ui?.ok ? (
        <ForChallenge.Provider value={kind}>
          <KeptPage.Provider key={listing.title} value={page}>
            <SettingsForm
              {...form}
              ui={ui.value}
              planned={{ seats, variant: listing.path }}
              submits={[{ label: submitLabel, run }]}
            />
          </KeptPage.Provider>
        </ForChallenge.Provider>
      ) : (
        <Unloaded refused={ui} />
      )}
    </div>
  );
}

const isForOne = ({ seats }: Opponent): boolean =>
  seats.filter(({ kind }) => kind === "human").length === 1;

export function GameForm({ set, cancel }: FormProps): VNode {
  const [listing, setListing] = useState(dungeonListing);
  const [picked, setPicked] = useState<Opponent>();
  const [counts, setCounts] = useState<(typeof COUNTS)[number]>(COUNTS[0]);
  const [clock, setClock] = useState<number | null>(null);
  const [hints, setHints] = useState(false);
  const [titleField, title] = useTitleField();
  const opponents = listing.opponents.filter(isForOne);
  const opponent = opponents.find((each) => each === picked) ?? listing.opponents[0];
  const { seats } = opponent;
  return (
    <RulesForm
      kind="game"
      listings={[dungeonListing, chaseListing, ...HEAP_LISTINGS]}
      {...{ listing, seats, cancel }}
      onListing={setListing}
      before={<p>Each pupil gets a game of their own, alone or against a bot.</p>}
      after={
        <>
          <Choices legend="Opponent" choices={opponents} chosen={opponent} onChoose={setPicked} />
          <Choices
            legend="Which try counts"
            choices={COUNTS}
            chosen={counts}
            onChoose={setCounts}
          />
          <ClockField clocks={GAME_CLOCKS} clock={clock} onChoose={setClock} />
          {HEAP_LISTINGS.includes(listing) && (
            <Checkbox checked={hints} onChange={() => setHints(!hints)}>
              <strong>Hints</strong> <small>Pupils can ask for the winning move.</small>
            </Checkbox>
          )}
          {titleField}
        </>
      }
      submitLabel={SET}
      submit={(options) =>
        set({
          rules: listing.rules,
          options,
          seats,
          settings: { clock, hints },
          counts: counts.id,
          title,
        })
      }
    />
  );
}

export function PairsForm({ view, set, cancel }: FormProps): VNode {
  const [listing, setListing] = useState(sticksListing);
  const [clock, setClock] = useState<number | null>(ROOM_LIMITS.pairClock);
  const isOneOpen = latestPairing(view)?.status === "open";
  return (
    <RulesForm
      kind="pairs"
      listings={HEAP_LISTINGS}
      {...{ listing, cancel }}
      seats={people(2)}
      onListing={setListing}
      after={
        <>
          <ClockField clocks={PAIR_CLOCKS} clock={clock} onChoose={setClock} />
          <p>
            The room has {headCount(view)}. Each one’s screen goes straight to their game, and an
            odd one out meets a bot. Whoever joins later is in the next round.
          </p>
          {isOneOpen && (
            <strong>
              The open round will close. Its unfinished games stop, and give no result.
            </strong>
          )}
        </>
      }
      submitLabel="Start the round"
      submit={(options) =>
        set({ kind: "pairs", rules: listing.rules, options, settings: { clock } })
      }
    />
  );
}

const LESSONS = Object.entries(LESSON_TITLES).map(([id, label]) => ({ id, label }));

export function LessonForm({ set, cancel }: FormProps): VNode {
  const [lesson, setLesson] = useState(LESSONS[0]);
  return (
    <SettingsForm
      ui={undefined}
      before={<Choices legend="Lesson" choices={LESSONS} chosen={lesson} onChoose={setLesson} />}
      after={
        <p>
          Pupils write Python or JavaScript in the workshop. You can read their code. Whether it
          passed is reported by their own browser, and not refereed by the server.
        </p>
      }
      submits={[{ label: SET, run: () => set({ kind: "lesson", lesson: lesson?.id ?? "" }) }]}
      cancel={cancel}
    />
  );
}

export function BotForm({ set, cancel }: FormProps): VNode {
  const [titleField, title] = useTitleField();
  return (
    <SettingsForm
      ui={undefined}
      before={
        <p>
          Each pupil writes a bot for the dungeon in the workshop, and hands it in. You read the
          code, and run all the bots in this browser on fresh maps, for points and a race.
        </p>
      }
      after={titleField}
      submits={[{ label: SET, run: () => set({ kind: "bot", title }) }]}
      cancel={cancel}
    />
  );
}
