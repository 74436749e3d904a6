import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { GamePage } from "./frame/game-page.tsx";
import { HomePage } from "./frame/home-page.tsx";
import { NoSuchPage } from "./frame/message-page.tsx";
import { SetupPage } from "./frame/setup-page.tsx";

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
      <Route default component={NoSuchPage} />
    </Router>
  </LocationProvider>,
  document.body,
);
