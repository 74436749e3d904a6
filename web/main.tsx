import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { deferredPage } from "./frame/deferred.tsx";
import { GamePage } from "./frame/game-page.tsx";
import { HomePage } from "./frame/home-page.tsx";
import { NoSuchPage } from "./frame/message-page.tsx";

const SetupPage = deferredPage(async () => (await import("./frame/setup-page.tsx")).SetupPage);
const ClassPage = deferredPage(async () => (await import("./frame/class-page.tsx")).ClassPage);
const LabPage = deferredPage(async () => (await import("./lab/lab-page.tsx")).LabPage);
const LearnPage = deferredPage(async () => (await import("./learn/learn-page.tsx")).LearnPage);
const ReplayAtLink = deferredPage(
  async () => (await import("./replay/replay-page.tsx")).ReplayAtLink,
);
const ReplayFromFile = deferredPage(
  async () => (await import("./replay/replay-page.tsx")).ReplayFromFile,
);

render(
  <LocationProvider scope={/^\/(?!api\/)/}>
    <header class="masthead">
      <a href="/">
        <img src="/icon.svg" alt="" width="28" height="28" />
        Parlour
      </a>
    </header>
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/new/:rules" component={SetupPage} />
      <Route path="/g/:id" component={GamePage} />
      <Route path="/g/:id/replay/:round?" component={ReplayAtLink} />
      <Route path="/replay" component={ReplayFromFile} />
      <Route path="/class/:rules" component={ClassPage} />
      <Route path="/lab" component={LabPage} />
      <Route path="/learn" component={LearnPage} />
      <Route default component={NoSuchPage} />
    </Router>
  </LocationProvider>,
  document.body,
);
