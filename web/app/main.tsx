import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { keepFocus } from "../browser/focus.ts";
import { GamePage } from "../pages/game/game-page.tsx";
import { HomePage } from "../pages/home/home-page.tsx";
import { lazyPage, renewAfterDeploys } from "../ui/loading.tsx";
import { NoSuchPage } from "../ui/page.tsx";
import { Masthead } from "./masthead.tsx";

const SetupPage = lazyPage(() => import("../pages/setup/setup-page.tsx"));
const ClassPage = lazyPage(() => import("../pages/setup/class-page.tsx"));
const LabPage = lazyPage(() => import("../pages/lab/lab-page.tsx"));
const WatchPage = lazyPage(() => import("../pages/lab/watch-page.tsx"));
const LearnPage = lazyPage(() => import("../pages/learn/learn-page.tsx"));
const EditorPage = lazyPage(() => import("../pages/editor/editor-page.tsx"));
const MapPage = lazyPage(() => import("../pages/map/map-page.tsx"));
const ReplayPage = lazyPage(() => import("../pages/replay/replay-page.tsx"));

keepFocus();
renewAfterDeploys();
render(
  <LocationProvider scope={/^\/(?!api\/)/}>
    <Masthead />
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/new/:rules" component={SetupPage} />
      <Route path="/g/:id" component={GamePage} />
      <Route path="/g/:id/replay/:round?" component={ReplayPage} />
      <Route path="/replay" component={ReplayPage} />
      <Route path="/class/:rules" component={ClassPage} />
      <Route path="/editor" component={EditorPage} />
      <Route path="/map" component={MapPage} />
      <Route path="/watch" component={WatchPage} />
      <Route path="/lab" component={LabPage} />
      <Route path="/learn" component={LearnPage} />
      <Route default component={NoSuchPage} />
    </Router>
  </LocationProvider>,
  document.body,
);
