import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeRequest } from "#shared/api/room-requests.ts";
import { newSecret } from "#shared/api/secret.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { Button, Card } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import type { RoomProps } from "../challenge-card.tsx";
import { BotForm, GameForm, LessonForm, PairsForm } from "./challenge-forms.tsx";

const KINDS = [
  { label: "Set a game", hint: "Everyone plays the same one", Form: GameForm },
  { label: "Pair everyone up", hint: "For Sticks or Pebbles", Form: PairsForm },
  { label: "Set a lesson", hint: "One step of writing a bot", Form: LessonForm },
  { label: "Ask for a bot", hint: "Read, run and race their code", Form: BotForm },
];

export function NewChallenge({ room, view }: RoomProps): VNode {
  // With one id for each dialog, a request that is sent again sets no second challenge.
  const [open, setOpen] = useState<(typeof KINDS)[number] & { id: string }>();

  async function set(request: ChallengeRequest, close: () => void): Promise<Result<void>> {
    const done = await room.setChallenge({ ...request, id: open?.id });
    return done.ok ? ok(close()) : done;
  }

  return (
    <Card title="Set a challenge" kind="stack">
      <ul class="challenge-kinds">
        {KINDS.map((kind) => (
          <li key={kind.label}>
            <Button
              text={kind.label}
              isPrimary
              onClick={() => setOpen({ ...kind, id: newSecret() })}
            />
            <small>{kind.hint}</small>
          </li>
        ))}
      </ul>
      {open && (
        <Modal title={open.label} onClose={() => setOpen(undefined)}>
          {(close) => (
            <open.Form
              view={view}
              set={(request) => set(request, close)}
              cancel={<Button text="Cancel" onClick={close} />}
            />
          )}
        </Modal>
      )}
    </Card>
  );
}
