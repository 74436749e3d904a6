import type { VNode } from "preact";

export const linkTo = (roomId: string): string => `${location.origin}/r/${roomId}`;

/** Where a short code is typed. Without "http://" a browser tries HTTPS, which a classroom's server lacks. */
export function joinAddress(): string {
  return `${location.protocol === "https:" ? location.host : location.origin}/join`;
}

/** Warns of a link that no other device can open. */
export function LocalOnly(): VNode | null {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname) ? (
    <small>
      Only this computer can open {location.hostname}. For other devices, make the room at the
      network address that <code>parlour serve</code> prints.
    </small>
  ) : null;
}
