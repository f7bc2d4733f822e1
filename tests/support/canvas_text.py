"""What a canvas has written, and where."""

NOTE_TEXT = """
const pen = CanvasRenderingContext2D.prototype, { clearRect, fillText } = pen;
pen.clearRect = function (...box) { this.canvas.texts = []; clearRect.apply(this, box); };
pen.fillText = function (words, x, y) {
    const { width } = this.measureText(words), { e } = this.getTransform();
    const left = e + x - width * ({ center: 0.5, right: 1 }[this.textAlign] ?? 0);
    this.canvas.texts?.push({ words, y, left, right: left + width });
    fillText.call(this, words, x, y);
};
"""


def note_text(page):
    page.add_init_script(NOTE_TEXT)


def written(canvas):
    """The texts of a canvas's latest frame, on a page prepared by `note_text`."""
    canvas.page.wait_for_function("(canvas) => canvas.texts?.length", arg=canvas.element_handle())
    return canvas.evaluate("(canvas) => canvas.texts")
