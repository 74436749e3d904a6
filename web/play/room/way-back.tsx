import "./way-back.css";
import type { ComponentChildren, VNode } from "preact";
import { useTitle } from "../../ui/page.tsx";

interface WayBackProps {
  roomId: string;
  children: ComponentChildren;
}

/** Near the top of a page that a room has led to. */
export function RoomBar({ roomId, children }: WayBackProps): VNode {
  return (
    <nav class="room-bar" aria-label="Room">
      <p>{children}</p>
      <a class="button small" href={`/r/${roomId}`}>
        Back to the room
      </a>
    </nav>
  );
}

/** In place of such a page. With no room to go back to, it leads home. */
export function RoomMessage(props: Partial<WayBackProps> & { title: string }): VNode {
  const { title, roomId, children } = props;
  useTitle(title);
  return (
    <main class="message-page">
      <h1>{title}</h1>
      <p>{children}</p>
      <a class="button primary" href={roomId ? `/r/${roomId}` : "/"}>
        {roomId ? "Back to the room" : "See the games"}
      </a>
    </main>
  );
}
