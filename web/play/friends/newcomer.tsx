import type { VNode } from "preact";
import { pathOf } from "../game-ui.ts";
import type { GameLink } from "../link/server.ts";
import type { ScreenProps } from "../screen-session.ts";
import { JoinForm } from "./join-form.tsx";

interface NewcomerProps extends ScreenProps {
  link: GameLink;
  /** From a link that moves a seat. */
  code: string | undefined;
}

/** What somebody with no seat can do. */
export function Newcomer({ game, listing, link, code }: NewcomerProps): VNode {
  const canSit = link.standIn !== undefined || game.seats.some(({ taken }) => !taken);
  return (
    <>
      {(code || canSit) && <JoinForm key={code} link={link} code={code} />}
      {!canSit && (
        <a class="button" href={`/new/${pathOf(listing)}`}>
          Start your own
        </a>
      )}
    </>
  );
}

/** For a device that has lost its seat, or that has one and was asked to take another. */
export function SeatNote({ hasSeat }: { hasSeat: boolean }): VNode {
  return (
    <p class="aside-note" role="alert">
      {hasSeat
        ? "That link moves a seat, but this device has one already. Open it on the other device."
        : "This device no longer has a seat: it was freed, or moved."}
    </p>
  );
}

export function FromOtherDevice({ link }: { link: GameLink }): VNode {
  return (
    <details>
      <summary>Playing on another device?</summary>
      <JoinForm link={link} code="" />
    </details>
  );
}
