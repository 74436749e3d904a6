import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RaceClock } from "./race-clock.ts";
import { type Course, RacePainter } from "./race-painter.ts";

interface RaceCanvasProps {
  course: Course;
  clock: RaceClock;
  label: string;
  onFrame(): void;
}

/** The ghosts on one canvas, over the dungeon on another. It runs the clock while that plays. */
export function RaceCanvas({ course, clock, label, onFrame }: RaceCanvasProps): VNode {
  const ground = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter, setPainter] = useState<RacePainter>();
  const latest = useRef(onFrame);
  latest.current = onFrame;

  useLayoutEffect(() => {
    const [under, over] = [ground.current, canvas.current];
    if (!under || !over) return undefined;
    const resizing = new ResizeObserver(() => setPainter(new RacePainter(under, over, course)));
    // The race waits for somebody to scroll to it.
    const showing = new IntersectionObserver(
      (changes) => changes.some((each) => each.intersectionRatio >= 0.5) && clock.startUnasked(),
      { threshold: 0.5 },
    );
    for (const observer of [resizing, showing]) observer.observe(over);
    return () => {
      for (const observer of [resizing, showing]) observer.disconnect();
    };
  }, [course, clock]);

  useLayoutEffect(() => {
    painter?.paint(clock.moves, performance.now(), Infinity);
    if (!clock.isPlaying) return undefined;
    let before: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      const elapsed = now - (before ?? now);
      before = now;
      clock.advance(elapsed);
      painter?.paint(clock.moves, now, clock.isGliding ? elapsed : Infinity);
      latest.current();
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [painter, clock, clock.isPlaying || clock.moves]);

  const { width, height } = course.part;
  return (
    <div class="ghost-course" role="img" aria-label={label} style={{ "--shape": width / height }}>
      <canvas ref={ground} />
      <canvas ref={canvas} />
    </div>
  );
}
