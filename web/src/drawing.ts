/** Lines and arrows, in SVG. A cell is one unit wide. */
import type { Link } from "ninefold";
import { range, svg } from "./dom.js";
import type { Scene } from "./scene.js";

interface Point {
  x: number;
  y: number;
}

/** board.css lays out the pencil marks to match these. */
const MARK_PITCH = 0.3;
const MARK_RADIUS = 0.15;

const HEAD_LENGTH = 0.13;

export function gridLines(): SVGElement[] {
  const lines = (offsets: number[]) => offsets.map((at) => `M${at} 0V9M0 ${at}H9`).join("");
  return [
    svg("path", { class: "thin", d: lines(range(9).filter((at) => at % 3)) }),
    svg("path", { class: "thick", d: `${lines([3, 6])}M0 0H9V9H0Z` }),
  ];
}

function centreOf({ cell, digit }: Link): Point {
  return {
    x: (cell % 9) + 0.5 + (((digit - 1) % 3) - 1) * MARK_PITCH,
    y: Math.floor(cell / 9) + 0.5 + (Math.floor((digit - 1) / 3) - 1) * MARK_PITCH,
  };
}

/** The point `ahead` of `from` in the direction of `to`, and `aside` of that line. */
function offset(from: Point, to: Point, ahead: number, aside = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + dx * ahead - dy * aside, y: from.y + dy * ahead + dx * aside };
}

/** Arrows bend, so that they miss the marks along their line, and short ones have room. */
function arrow(source: Link, target: Link): SVGElement {
  const [from, to] = [centreOf(source), centreOf(target)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bend = offset(from, to, length / 2, length < 0.5 ? 0.42 : 0.2 + length / 16);
  const at = ({ x, y }: Point) => `${x.toFixed(3)} ${y.toFixed(3)}`;
  const back = MARK_RADIUS + HEAD_LENGTH;
  const shaft = `M${at(offset(from, bend, MARK_RADIUS))}Q${at(bend)} ${at(offset(to, bend, back))}`;
  const head = [
    offset(to, bend, MARK_RADIUS),
    offset(to, bend, back, 0.055),
    offset(to, bend, back, -0.055),
  ];
  return svg(
    "g",
    { class: `arrow ${target.on ? "on" : "off"}` },
    svg("path", { d: shaft }),
    svg("polygon", { points: head.map(at).join(" ") }),
  );
}

export function chainsOf({ arrows, assumptions }: Scene): SVGElement[] {
  // Chains often share links.
  const distinct = new Map(
    arrows.map((both) => [[both.from, both.to].map((l) => [l.cell, l.digit, l.on]).join(), both]),
  );
  return [
    ...Array.from(distinct.values(), ({ from, to }) => arrow(from, to)),
    ...assumptions
      .map(centreOf)
      .map(({ x, y }) => svg("circle", { class: "assumption", cx: x, cy: y, r: 0.19 })),
  ];
}
