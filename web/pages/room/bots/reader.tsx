import type { VNode } from "preact";
import type { RoomClient } from "#shared/api/room-client.ts";
import type { Challenge, RoomResult } from "#shared/room/view.ts";
import { wordResult } from "../../../play/room/wording.ts";
import { Button } from "../../../ui/controls.tsx";
import { deferred, Unloaded } from "../../../ui/loading.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { workshopAddress } from "../../workshop/room/address.ts";
import { wordHandIn } from "../../workshop/room/hand-in-wording.ts";
import { useHandIn } from "../../workshop/room/use-hand-in.ts";

const CodeReader = deferred(
  async () => (await import("../../workshop/editor/code-reader.tsx")).CodeReader,
);

interface ReaderProps {
  room: RoomClient;
  challenge: Challenge;
  /** In the order that they are turned through. */
  results: RoomResult[];
  result: RoomResult;
  onTurn(member: number | undefined): void;
}

/** One member's code, with the way to the next one's. */
export function Reader({ room, challenge, results, result, onTurn }: ReaderProps): VNode {
  const { member, name, score } = result;
  const loaded = useHandIn(room, challenge, member);
  const handIn = loaded?.ok ? loaded.value : undefined;
  const index = results.indexOf(result);
  const turn = (by: number): void => onTurn(results.at((index + by) % results.length)?.member);
  const query = { room: room.id, challenge: challenge.id, member: String(member) };
  return (
    <Modal title={name} onClose={() => onTurn(undefined)}>
      {(close) => (
        <div class="hand-in-reader">
          <p role="status">
            <span class="spoken">{name}. </span>
            <strong>{wordResult(challenge, result)}.</strong> {handIn && `${wordHandIn(handIn)}.`}
          </p>
          {score?.note && <p class="bot-note">{score.note}</p>}
          <div class="handed-code">
            {handIn && (
              <CodeReader language={handIn.language} code={handIn.code} label={`Code of ${name}`} />
            )}
            <Unloaded refused={loaded?.ok ? undefined : loaded} />
          </div>
          <div class="settings-foot row">
            <Button text="Previous" onClick={() => turn(-1)} />
            <Button text="Next" isPrimary autofocus onClick={() => turn(1)} />
            <small>
              {index + 1} of {results.length}
            </small>
            <a class="button" href={workshopAddress(challenge.lesson, query)}>
              Open in the workshop
            </a>
            <Button text="Close" onClick={close} />
          </div>
        </div>
      )}
    </Modal>
  );
}
