import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { deferredPage } from "./frame/deferred.tsx";
import { keepFocus } from "./frame/focus.ts";
import { GamePage } from "./frame/game-page.tsx";
import { HomePage } from "./frame/home-page.tsx";
import { Masthead } from "./frame/masthead.tsx";
import { NoSuchPage } from "./frame/message-page.tsx";
import { renewAfterDeploys } from "./frame/renewal.ts";

const SetupPage = deferredPage(async () => (await import("./frame/setup-page.tsx")).SetupPage);
const ClassPage = deferredPage(async () => (await import("./frame/class-page.tsx")).ClassPage);
const LabPage = deferredPage(async () => (await import("./lab/lab-page.tsx")).LabPage);
const LearnPage = deferredPage(async () => (await import("./learn/learn-page.tsx")).LearnPage);
const EditorPage = deferredPage(async () => (await import("./editor/editor-page.tsx")).EditorPage);
const MapPage = deferredPage(async () => (await import("./maps/map-page.tsx")).MapPage);
const WatchPage = deferredPage(async () => (await import("./maps/watch-page.tsx")).WatchPage);
const ReplayAtLink = deferredPage(
  async () => (await import("./replay/replay-page.tsx")).ReplayAtLink,
);
const ReplayFromFile = deferredPage(
  async () => (await import("./replay/replay-page.tsx")).ReplayFromFile,
);

keepFocus();
renewAfterDeploys();
render(
  <LocationProvider scope={/^\/(?!api\/)/}>
    <Masthead />
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/new/:rules" component={SetupPage} />
      <Route path="/g/:id" component={GamePage} />
      <Route path="/g/:id/replay/:round?" component={ReplayAtLink} />
      <Route path="/replay" component={ReplayFromFile} />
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
