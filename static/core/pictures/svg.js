// A chart's shapes and labels, painted on a canvas as the style sheet colours them.
// Coordinates are the window's.

/** @import { Context } from "../paint.js" */

/** @param {Context} context @param {Element} element */
export function paintSvg(context, element) {
  const style = getComputedStyle(element);
  if (style.display === "none" || !(element instanceof SVGGraphicsElement)) return;
  context.save();
  context.globalAlpha *= Number(style.opacity);
  if (element instanceof SVGSVGElement && element.ownerSVGElement) clipTo(context, element);
  if (element instanceof SVGGeometryElement || element instanceof SVGTextElement)
    paintShape(context, element, style);
  else for (const child of element.children) paintSvg(context, child);
  context.restore();
}

/** A nested svg shows only what lies within it. @param {Context} context @param {SVGSVGElement} nested */
function clipTo(context, { x, y, width, height, ownerSVGElement }) {
  const { left = 0, top = 0 } = ownerSVGElement?.getBoundingClientRect() ?? {};
  context.beginPath();
  context.rect(
    left + x.baseVal.value,
    top + y.baseVal.value,
    width.baseVal.value,
    height.baseVal.value,
  );
  context.clip();
}

/** @param {Context} context @param {SVGGeometryElement | SVGTextElement} shape @param {CSSStyleDeclaration} style */
function paintShape(context, shape, style) {
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  context.transform(a, b, c, d, e, f);
  const lineWidth = Number.parseFloat(style.strokeWidth);
  Object.assign(context, {
    fillStyle: style.fill,
    strokeStyle: style.stroke,
    lineWidth,
    lineJoin: style.strokeLinejoin,
    lineCap: style.strokeLinecap,
  });
  context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  const [filled, stroked] = [style.fill !== "none", style.stroke !== "none" && lineWidth > 0];

  if (shape instanceof SVGGeometryElement) {
    const path = pathOf(shape);
    if (filled) context.fill(path);
    if (stroked) context.stroke(path);
  } else if (shape.getNumberOfChars()) {
    const { x, y } = shape.getStartPositionOfChar(0);
    const [words, middle] = [`${shape.textContent}`, x + shape.getComputedTextLength() / 2];
    context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    context.textAlign = "center";
    // A label's stroke is a halo behind it.
    if (stroked) context.strokeText(words, middle, y);
    if (filled) context.fillText(words, middle, y);
  }
}

/** @param {SVGGeometryElement} shape */
function pathOf(shape) {
  /** @param {string} name */
  const number = (name) => Number(shape.getAttribute(name));
  const points = shape.getAttribute("points");
  // A line of no length shows as a dot in SVG, but on a canvas it must be given some.
  const nudge = points && !shape.getTotalLength() && points.includes(" ") ? "h0.01" : "";
  const path = new Path2D(shape.getAttribute("d") ?? (points ? `M${points}${nudge}` : ""));
  if (shape.tagName === "polygon") path.closePath();
  if (shape.tagName === "circle") path.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
  if (shape.tagName === "rect")
    path.roundRect(number("x"), number("y"), number("width"), number("height"), number("rx"));
  if (shape.tagName === "line") {
    path.moveTo(number("x1"), number("y1"));
    path.lineTo(number("x2"), number("y2"));
  }
  return path;
}
