import "./workshop.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { quote } from "#shared/text.ts";
import type { Lesson } from "#shared/workshop/lessons/lesson.ts";
import { LESSONS } from "#shared/workshop/lessons/lessons.ts";
import { useWindowEvent } from "../../browser/hooks.ts";
import { useKeys } from "../../browser/keys.ts";
import { Button } from "../../ui/controls.tsx";
import { deferred } from "../../ui/loading.tsx";
import { Modal } from "../../ui/modal.tsx";
import { useTitle } from "../../ui/page.tsx";
import { useArrivals } from "./arrivals.ts";
import { BoardPane } from "./board-pane.tsx";
import { BotActions } from "./bots/bot-actions.tsx";
import { CodePane } from "./code-pane.tsx";
import { LessonList } from "./lessons/lesson-list.tsx";
import { LessonPanel } from "./lessons/lesson-panel.tsx";
import { usePasses } from "./lessons/progress.ts";
import { type RoomQuery, workshopAddress } from "./room/address.ts";
import { Workshop } from "./workshop.ts";

const HandInBar = deferred(async () => (await import("./room/hand-in-bar.tsx")).HandInBar);

export default function WorkshopPage(): VNode {
  const { room, challenge, member } = useLocation().query;
  const query = room ? { room, challenge, member } : {};
  // Each of these has a workshop of its own, so that no pupil's code stays for the next.
  return <Page key={workshopAddress(undefined, query)} query={query} />;
}

function Page({ query }: { query: RoomQuery }): VNode {
  const workshop = useWorkshop(query);
  const lesson = workshop.lesson.value;
  useTitle(lesson ? `${lesson.title} · Workshop` : "Workshop");
  useArrivals(workshop);
  useKeys([
    { keys: ["Ctrl+Enter"], does: "Run the code" },
    { keys: ["Tab"], does: "In the code: indent, or take the name that is offered" },
    { keys: ["Escape"], does: "In the code: let the next Tab leave it" },
  ]);
  useWindowEvent("keydown", (event) => {
    const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (!isRun || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    workshop.play();
  });
  return (
    <main class={lesson ? "workshop with-lesson" : "workshop"}>
      <div class="workshop-head row">
        <h1>Workshop</h1>
        <LessonLinks workshop={workshop} query={query} />
        <BotActions workshop={workshop} />
        {query.room && <HandInBar workshop={workshop} {...query} room={query.room} />}
      </div>
      {lesson && <LessonPane workshop={workshop} lesson={lesson} />}
      <CodePane workshop={workshop} />
      <BoardPane workshop={workshop} />
    </main>
  );
}

/** The page's state, kept in step with its address and with other tabs. */
function useWorkshop(roomQuery: RoomQuery): Workshop {
  const { query, route } = useLocation();
  const lesson = LESSONS.find(({ id }) => id === query.lesson);
  const goTo: Workshop["goTo"] = (id, replaces) => route(workshopAddress(id, roomQuery), replaces);
  const [workshop] = useState(() => new Workshop(lesson, goTo, Boolean(roomQuery.member)));
  useLayoutEffect(() => workshop.begin(), []);
  useLayoutEffect(() => {
    workshop.lesson.value = lesson;
    if (query.lesson && !lesson)
      workshop.refuse(`There is no lesson ${quote(query.lesson)}. Press Lessons to see them all.`);
  }, [query.lesson]);
  useWindowEvent("storage", () => workshop.follow(() => workshop.shelf.refresh()));
  useWindowEvent("pageshow", () => workshop.follow(() => workshop.shelf.wake()));
  useWindowEvent("beforeunload", (event) => {
    if (workshop.shelf.tab.value.unsaved.length > 0) event.preventDefault();
  });
  return workshop;
}

function LessonLinks({ workshop, query }: { workshop: Workshop; query: RoomQuery }): VNode {
  const [isOpen, setOpen] = useState(false);
  const lesson = workshop.lesson.value;
  const isPassed = usePasses();
  const next = LESSONS.find((each) => !isPassed(each));
  return (
    <nav class="row" aria-label="Workshop">
      <Button text="Lessons" aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {lesson ? (
        <a class="button quiet" href={workshopAddress(undefined, query)}>
          Leave the lessons
        </a>
      ) : (
        next && (
          <a class="button next-lesson" href={workshopAddress(next.id, query)}>
            {next === LESSONS[0] ? "New to this? Start lesson 1" : `Next lesson: ${next.title}`}
          </a>
        )
      )}
      {isOpen && (
        <Modal title="Lessons" onClose={() => setOpen(false)}>
          {(close) => (
            <div class="stack">
              <LessonList
                current={lesson?.id}
                onChoose={(id) => {
                  close();
                  if (id !== lesson?.id) workshop.goTo(id);
                }}
              />
              <div class="settings-foot row">
                <Button text="Close" onClick={close} />
              </div>
            </div>
          )}
        </Modal>
      )}
    </nav>
  );
}

function LessonPane({ workshop, lesson }: { workshop: Workshop; lesson: Lesson }): VNode {
  const { id, language, code, link } = workshop.bot.value;
  return (
    <div class="lesson-pane card">
      {link === "unrun" ? (
        <p>Read this code and press Run first. Then the lesson can check it.</p>
      ) : (
        <LessonPanel
          lesson={lesson}
          source={{ language, code }}
          author={id}
          onOpen={(trial, step) => workshop.openTrial(trial, step)}
          onChoose={workshop.goTo}
          onPass={(source) => workshop.notePass(lesson, source)}
        />
      )}
    </div>
  );
}
