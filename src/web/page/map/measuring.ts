// Hooks that follow the size and the scrolling of the map's window.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point, Size } from "./geometry.ts";

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    // The scroll bars are measured too. Otherwise they would change the scale, which would make them come and go.
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.target.getBoundingClientRect()));
    if (element.current) observer.observe(element.current, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return size;
}

/** How far an element has been scrolled, in pixels. */
export function useScroll(element: RefObject<HTMLElement | null>): Point {
  const [scrolled, setScrolled] = useState<Point>({ x: 0, y: 0 });
  useLayoutEffect(() => {
    const { current } = element;
    const note = () => current && setScrolled({ x: current.scrollLeft, y: current.scrollTop });
    note();
    current?.addEventListener("scroll", note);
    return () => current?.removeEventListener("scroll", note);
  }, []);
  return scrolled;
}
