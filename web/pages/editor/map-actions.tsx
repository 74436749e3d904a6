import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { makeMap, parseMap } from "#shared/dungeon/map/parse.ts";
import { download, fileStemFor } from "../../browser/files.ts";
import { makeMapFragment } from "../../games/dungeon/maps/map-link.tsx";
import { Button } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ShareLink } from "../../ui/share-link.tsx";
import type { Drawing, Version } from "./drawing.ts";

/** What came of a button, which holds only until the map changes. */
interface Feedback {
  of: Version;
  link?: string;
  notice?: string;
}

/** What can be done with the map as it stands. */
export function MapActions({ drawing }: { drawing: Drawing }): VNode {
  const { route } = useLocation();
  const version = drawing.version.value;
  const [latest, setFeedback] = useState<Feedback>();
  const { link, notice } = latest?.of === version ? latest : { link: "", notice: "" };

  async function withFragment(use: (fragment: string) => void): Promise<void> {
    const parsed = parseMap(version.text);
    if (parsed.ok) use(await makeMapFragment(parsed.value.map));
    else setFeedback({ of: version, notice: parsed.error.message });
  }

  /** A map with faults is saved too, so that it can be finished another day. */
  function save(): void {
    const { text } = version;
    const parsed = parseMap(text);
    download(
      `${fileStemFor(version.sketch.name, "map")}.txt`,
      parsed.ok ? makeMap(parsed.value.map) : text,
      "text/plain",
    );
    setFeedback(parsed.ok ? undefined : { of: version, notice: `Saved. ${parsed.error.message}` });
  }

  const goTo = (path: string) => (): Promise<void> =>
    withFragment((fragment) => route(path + fragment));
  const share = (): Promise<void> =>
    withFragment((fragment) =>
      setFeedback({ of: version, link: `${location.origin}/map${fragment}` }),
    );
  const actions = {
    "Play it": goTo("/map"),
    "Let a bot try": goTo("/watch"),
    "Save as a file": save,
    "Share a link": share,
  };

  return (
    <section class="card">
      <div class="field-pair">
        {Object.entries(actions).map(([label, run], index) => (
          <Button text={label} key={label} isPrimary={index === 0} onClick={run} />
        ))}
      </div>
      <Button text="Run your own bot on it" onClick={goTo("/workshop")} />
      {link && <ShareLink url={link} label="Link to this map" isUrgent />}
      {notice && <Notice message={notice} />}
    </section>
  );
}
