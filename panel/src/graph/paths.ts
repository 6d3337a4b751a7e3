// Turns a route into an SVG path with round corners. src/render/diagram/svg.cpp draws the same.

import type { Route } from '../data';
import { at } from '../text';
import type { Area } from './geometry';

const arrowheadLength = 6;
const cornerRadius = 6;

type Point = [x: number, y: number];

/** Its start, the point after each turn, and its end. */
function pointsOf(route: Route): Point[] {
  const points: Point[] = [[at(route, 0), at(route, 1)]];
  for (let next = 2; next < route.length; next += 2)
    points.push([route[next + 1] ?? at(points, points.length - 1)[0], at(route, next)]);
  return points;
}

export function headOf(route: Route): Point {
  const points = pointsOf(route);
  return at(points, points.length - 1);
}

/** The points within the area. Arrows that only share their trunk there come out the same, and are drawn once. */
function clipped(points: Point[], { left, top, right, bottom }: Area): Point[] | undefined {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  if (Math.max(...ys) < top || Math.min(...ys) > bottom || Math.max(...xs) < left || Math.min(...xs) > right)
    return undefined;
  const leadsBack = ys.some((y, index) => y < (ys[index - 1] ?? y));
  if (leadsBack) return points;
  const inside: Point[] = [];
  for (const [wholeX, y] of points) {
    const x = Math.min(Math.max(wholeX, left), right);
    if (y > bottom) return [...inside, [at(inside, inside.length - 1)[0], bottom]];
    if (y < top) inside[0] = [x, top];
    else inside.push([x, y]);
  }
  return inside;
}

export interface ArrowPath {
  line: string;
  head: string;
}

/** The part of the route within the area, or nothing. */
export function pathOf(route: Route, area: Area): ArrowPath | undefined {
  const points = clipped(pointsOf(route), area);
  if (!points) return undefined;
  const [endX, endY] = at(points, points.length - 1);
  let [x, y] = at(points, 0);
  let line = `M${x} ${y}`;
  points.slice(1, -1).forEach(([turnX, turnY], index) => {
    const radius = Math.min(cornerRadius, Math.abs(turnX - x) / 2, Math.abs(turnY - y));
    const across = radius * Math.sign(turnX - x);
    const onwards = radius * Math.sign(at(points, index + 2)[1] - turnY);
    line += `V${turnY - radius * Math.sign(turnY - y)}Q${x} ${turnY} ${x + across} ${turnY}`;
    line += `H${turnX - across}Q${turnX} ${turnY} ${turnX} ${turnY + onwards}`;
    [x, y] = [turnX, turnY];
  });
  return { line: `${line}V${endY - arrowheadLength}`, head: `M${endX} ${endY - 1}l-3 -5h6z` };
}

export function distanceToRoute(route: Route, [x, y]: Point): number {
  const outside = (value: number, a: number, b: number): number =>
    Math.max(Math.min(a, b) - value, value - Math.max(a, b), 0);
  const points = pointsOf(route);
  return Math.min(
    ...points.slice(1).flatMap(([toX, toY], index) => {
      const [fromX, fromY] = at(points, index);
      return [Math.hypot(x - fromX, outside(y, fromY, toY)), Math.hypot(outside(x, fromX, toX), y - toY)];
    }),
  );
}
