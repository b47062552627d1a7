// The colours and the laurel of the book and of the picture for a chat.

#let ink = rgb("#26201c")
#let soft = rgb("#5c5148")
#let wine = rgb("#6e2230")
#let gold = rgb("#c19a4b")
#let cream = rgb("#fbf4e4")

/// A leaf that grows from a point, towards an angle.
#let leaf(x, y, angle, length) = place(top + left, dx: x, dy: y, rotate(
  angle,
  origin: top + left,
  curve(
    fill: gold,
    curve.quad((0.45 * length, -0.4 * length), (length, 0pt)),
    curve.quad((0.45 * length, 0.4 * length), (0pt, 0pt)),
  ),
))

/// Two branches that point away from each other.
#let sprig(size: 11pt) = block(width: 9 * size, height: size, {
  let (middle, y) = (4.5 * size, size / 2)
  place(center + horizon, circle(radius: size / 6, fill: gold))
  for (side, ahead) in ((1, 0deg), (-1, 180deg)) {
    for step in range(4) {
      let x = middle + side * (0.5 + 0.8 * step) * size
      for turn in (-32deg, 32deg) { leaf(x, y, ahead + turn, size * (1 - step / 14)) }
    }
    leaf(middle + side * 3.6 * size, y, ahead, 0.85 * size)
  }
})

/// Two branches that curve up around `body`.
#let wreath(radius, body) = block(width: 2 * radius, height: 2 * radius, {
  place(center + horizon, body)
  for (side, step) in (1, -1).map(side => range(13).map(step => (side, step))).join() {
    let around = 90deg - side * (3deg + step * 12deg)
    let (x, y) = (radius * (1 + calc.cos(around)), radius * (1 + calc.sin(around)))
    for turn in (-36deg, 24deg) {
      leaf(x, y, around - side * (90deg - turn), radius * (0.3 - step / 160))
    }
  }
})

/// A double rule around the page, for its background.
#let frame(inset) = pad(inset, rect(
  width: 100%,
  height: 100%,
  stroke: 1.6pt + gold,
  inset: 5pt,
  rect(width: 100%, height: 100%, stroke: 0.5pt + gold),
))
