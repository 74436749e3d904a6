import type { VNode } from "preact";
import { ok } from "#shared/game/result.ts";
import { dropSecondClick } from "../../browser/double-click.ts";
import { Button } from "../../ui/controls.tsx";
import { downloadBot } from "./bots/bot-actions.tsx";
import type { News, Workshop } from "./workshop.ts";

/** What the page has to say, above the code. */
export function Banners({ workshop }: { workshop: Workshop }): VNode {
  const [news, oldMap] = [workshop.news.value, workshop.oldMap.value];
  const earlier = workshop.earlierAnswer.value;
  const [unsaved] = workshop.shelf.tab.value.unsaved;
  return (
    <div class="banners" onClickCapture={dropSecondClick}>
      <div role="alert">
        {unsaved && (
          <div class="banner refusal">
            <p>
              “<bdi>{unsaved.bot.name}</bdi>” is not saved, because this browser's storage is full
              or turned off. Download it before you close this tab.
            </p>
            <Button
              text="Download it"
              kind="small"
              onClick={() => downloadBot(workshop, unsaved.bot)}
            />
          </div>
        )}
        {news && (
          <NewsBanner
            {...news}
            onDismiss={() => {
              workshop.news.value = undefined;
            }}
          />
        )}
        {oldMap && (
          <NewsBanner
            message={`A bot came with its own map, which took the place of “${oldMap.name}”.`}
            action={{ text: "Put my map back", does: () => workshop.takeMap(ok(oldMap)) }}
            onDismiss={() => {
              workshop.oldMap.value = undefined;
            }}
          />
        )}
      </div>
      {earlier && (
        <div class="banner offer">
          <p>Go on from this starter, or from what you wrote in the last lesson.</p>
          <Button text="Use my code" kind="small" onClick={() => workshop.copyHere(earlier)} />
        </div>
      )}
      <div role="status">
        {workshop.bot.value.link === "unrun" && (
          <p class="banner">
            This code came in a link, and runs only if you press Run. Any bots that you had are
            still in the list of bots.
          </p>
        )}
      </div>
    </div>
  );
}

function NewsBanner({
  message,
  isRefusal,
  action,
  onDismiss,
}: News & { onDismiss(): void }): VNode {
  return (
    <div class={isRefusal ? "banner refusal" : "banner"}>
      <p>{message}</p>
      {action && <Button text={action.text} kind="small" onClick={action.does} />}
      <Button text="Dismiss" kind="small quiet" onClick={onDismiss} />
    </div>
  );
}
