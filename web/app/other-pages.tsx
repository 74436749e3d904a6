import type { VNode } from "preact";
import { Route, Router } from "preact-iso/router";
import { lazyPage } from "../ui/loading.tsx";
import { NoSuchPage } from "../ui/page.tsx";

// Zod would test whether it may use eval, which browsers report as a breach of the content security
// policy. It reads this as it loads, which is before any page could call its `config`.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const SetupPage = lazyPage(() => import("../pages/setup/setup-page.tsx"));
const ClassPage = lazyPage(() => import("../pages/setup/class-page.tsx"));
const LabPage = lazyPage(() => import("../pages/lab/lab-page.tsx"));
const WatchPage = lazyPage(() => import("../pages/lab/watch-page.tsx"));
const LearnPage = lazyPage(() => import("../pages/learn/learn-page.tsx"));
const EditorPage = lazyPage(() => import("../pages/editor/editor-page.tsx"));
const MapPage = lazyPage(() => import("../pages/map/map-page.tsx"));
const ReplayPage = lazyPage(() => import("../pages/replay/replay-page.tsx"));
const DailyPage = lazyPage(() => import("../pages/daily/daily-page.tsx"));
const TeachPage = lazyPage(() => import("../pages/room/entry/teach-page.tsx"));
const JoinPage = lazyPage(() => import("../pages/room/entry/join-page.tsx"));
const RoomPage = lazyPage(() => import("../pages/room/room-page.tsx"));
const ScreenPage = lazyPage(() => import("../pages/room/screen/screen-page.tsx"));
const WorkshopPage = lazyPage(() => import("../pages/workshop/workshop-page.tsx"));

/**
 * Every address but the home page's and a game's. The build writes here the list of all that each
 * page loads, so a new page adds nothing to the first script.
 */
export default function OtherPages(): VNode {
  return (
    <Router>
      <Route path="/new/:rules" component={SetupPage} />
      <Route path="/g/:id/replay/:round?" component={ReplayPage} />
      <Route path="/replay" component={ReplayPage} />
      <Route path="/class/:rules" component={ClassPage} />
      <Route path="/editor" component={EditorPage} />
      <Route path="/map" component={MapPage} />
      <Route path="/watch" component={WatchPage} />
      <Route path="/lab" component={LabPage} />
      <Route path="/learn" component={LearnPage} />
      <Route path="/workshop" component={WorkshopPage} />
      <Route path="/daily" component={DailyPage} />
      <Route path="/teach" component={TeachPage} />
      <Route path="/join" component={JoinPage} />
      <Route path="/r/:id" component={RoomPage} />
      <Route path="/r/:id/screen" component={ScreenPage} />
      <Route default component={NoSuchPage} />
    </Router>
  );
}
