import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { keepFocus } from "../browser/focus.ts";
import { GamePage } from "../pages/game/game-page.tsx";
import { HomePage } from "../pages/home/home-page.tsx";
import { lazyPage, renewAfterDeploys } from "../ui/loading.tsx";
import { Masthead } from "./masthead.tsx";

const OtherPages = lazyPage(() => import("./other-pages.tsx"));

keepFocus();
renewAfterDeploys();
render(
  <LocationProvider scope={/^\/(?!api\/|docs)/}>
    <Masthead />
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/g/:id" component={GamePage} />
      <Route path="/*" component={OtherPages} />
    </Router>
  </LocationProvider>,
  document.body,
);
