import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import { type Refused, type Result, refuse } from "#shared/game/result.ts";
import { resultOf } from "#shared/room/standings.ts";
import type { Challenge, HandIn } from "#shared/room/view.ts";
import { LESSON_TITLES } from "#shared/workshop/lessons/titles.ts";
import { isSameSource, type Source } from "#shared/workshop/record.ts";
import { wordResult } from "../../../play/room/wording.ts";
import { Button } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { settingFor } from "../setting/setting.ts";
import type { Workshop } from "../workshop.ts";
import { wordHandIn, wordWhen } from "./hand-in-wording.ts";
import { botFrom, checkBot } from "./handed-bot.ts";
import { useHandIn } from "./use-hand-in.ts";

const STILL_THE_STARTER = refuse(
  "malformed",
  "This is the starter, and it would replace your work. Press “Get it back” to go on from that.",
);

/** Coming back to a lesson must not send its pass again, over a later hand-in. */
const sentPasses = new WeakSet<object>();

export interface ChallengeProps {
  workshop: Workshop;
  room: RoomClient;
  challenge: Challenge;
  member: number;
}

interface Sender {
  isSending: boolean;
  /** The latest that the room took from this page. The room's view may not have it yet. */
  sent?: Source & { at: number };
  /** The latest that it did not take, and why. */
  refused?: { source: Source; message: string };
  send(source: Source): void;
  turnDown(source: Source, why: Refused): void;
}

/** Sends one hand-in at a time, so that the last to be sent is the one that counts. */
function useSender({ workshop, room, challenge }: ChallengeProps): Sender {
  const [state, setState] = useState<Omit<Sender, "send" | "turnDown">>({ isSending: false });
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function show(source: Source, result: Result<{ at: number }>): void {
    setState(({ sent }) =>
      result.ok
        ? { isSending: false, sent: { ...source, at: result.value.at } }
        : { isSending: false, sent, refused: { source, message: result.error.message } },
    );
  }

  function send({ language, code }: Source): void {
    const source = { language, code };
    const pass = workshop.pass.value;
    const passed = pass && pass.lesson === challenge.lesson && isSameSource(pass.source, source);
    setState(({ sent }) => ({ isSending: true, sent }));
    queue.current = queue.current.then(async () =>
      show(source, await room.handIn(challenge.id, { ...source, passed })),
    );
  }

  return { ...state, send, turnDown: show };
}

/** A member's part of the bar: what they have handed in, and the button that hands in. */
export function HandingIn(props: ChallengeProps & { isOffline: boolean }): VNode {
  const { workshop, room, challenge, member, isOffline } = props;
  const { isSending, sent, refused, send, turnDown } = useSender(props);
  const stored = useHandIn(room, challenge, member);
  const result = resultOf(challenge, member);
  const isOwnLatest = sent && sent.at >= (result?.at ?? 0);
  const handedIn = isOwnLatest ? sent : (stored?.ok && stored.value) || undefined;
  const bot = workshop.bot.value;
  const isOpen = challenge.status === "open";
  const isElsewhere = challenge.kind === "lesson" && bot.lesson !== challenge.lesson;
  const isSame = handedIn !== undefined && isSameSource(handedIn, bot);

  useEffect(() => {
    const { setting, dungeon } = workshop;
    if (challenge.kind === "bot")
      setting.value = settingFor("dungeon", setting.value, dungeon.value);
  }, []);

  const pass = workshop.pass.value;
  const ownPass = pass?.lesson === challenge.lesson ? pass : undefined;
  const isPassOwed = ownPass !== undefined && !result?.won;
  useEffect(() => {
    // One that did not arrive is sent again when the connection is back.
    if (!ownPass || !isOpen || (sentPasses.has(ownPass) && (isOffline || !isPassOwed))) return;
    sentPasses.add(ownPass);
    send(ownPass.source);
  }, [ownPass, isOffline]);

  const isIdle = isSending || (isSame && !isPassOwed);
  function handIn(): void {
    const wouldLoseWork = result && bot.code === workshop.starter.value.code && !isSame;
    const refusal = checkBot(bot, challenge) ?? (wouldLoseWork ? STILL_THE_STARTER : undefined);
    if (isIdle) return;
    if (refusal) turnDown(bot, refusal);
    else send(bot);
  }

  function getBack(source: Source): void {
    const own = workshop.shelf.bots.value.find(
      (each) =>
        isSameSource(each, source) && (!challenge.lesson || each.lesson === challenge.lesson),
    );
    if (own) workshop.open(own);
    else workshop.putHere(botFrom(source, challenge, "Handed in"), "This is what you handed in.");
  }

  const isRefused = refused && isOpen && (isPassOwed || isSameSource(refused.source, bot));
  return (
    <>
      <p role="status">
        <State {...{ challenge, member, handedIn, isSame, isElsewhere }} />
      </p>
      <div class="hand-in-bar-buttons row">
        {handedIn && !isSame && (
          <Button text="Get it back" kind="small" onClick={() => getBack(handedIn)} />
        )}
        {isElsewhere && (
          <Button
            text="Open the lesson"
            kind="small"
            onClick={() => workshop.goTo(challenge.lesson)}
          />
        )}
        {isOpen && !isElsewhere && (
          <Button
            text="Hand in"
            kind="small"
            isPrimary={challenge.kind === "bot"}
            aria-disabled={isIdle}
            onClick={handIn}
          />
        )}
      </div>
      <Notice message={isRefused ? `Not handed in. ${refused.message}` : undefined} />
    </>
  );
}

interface StateProps extends Pick<ChallengeProps, "challenge" | "member"> {
  handedIn: Omit<HandIn, "member" | "name"> | undefined;
  isSame: boolean;
  /** The workshop is not at the challenge's lesson. */
  isElsewhere: boolean;
}

function State({ challenge, member, handedIn, isSame, isElsewhere }: StateProps): VNode {
  const { kind, status, lesson = "" } = challenge;
  const result = resultOf(challenge, member);
  const what = handedIn ? wordHandIn(handedIn) : result && wordWhen(result.at);
  const isJudged = result && (kind === "lesson" || result.score);

  function next(): string {
    if (status === "closed") return "This challenge is closed, and takes no more hand-ins.";
    if (isElsewhere) return `This challenge is the lesson “${LESSON_TITLES[lesson]}”.`;
    if (isSame && kind === "lesson" && !result?.won)
      return "That is the code below. Press Check: a pass hands itself in.";
    if (handedIn) return isSame ? "That is the code below." : "The code below is different.";
    if (result) return "";
    return kind === "lesson"
      ? "A check that passes hands itself in. If you are stuck, hand in what you have."
      : "Hand in any of your bots for the classic dungeon. Your latest counts.";
  }

  return (
    <>
      <strong>{what ? `Handed in ${what}.` : "Nothing handed in yet."}</strong>{" "}
      {isJudged && `${wordResult(challenge, result)}. `}
      {result?.score?.note && <small>{result.score.note} </small>}
      {next()}
    </>
  );
}
