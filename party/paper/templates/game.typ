// The game on paper, in black and white. Sheets and tiles have one size on A4 and on Letter.

#import "common.typ": *

// This much fits on both papers, inside the margins of a home printer.
#let (width, height) = (186mm, 255mm)
#let paper = if data.paper == "letter" { (8.5in, 11in) } else { (210mm, 297mm) }
#let margin = (x: (paper.first() - width) / 2, y: (paper.last() - height) / 2)
#let masthead-height = 15mm

#set document(title: "SALOMÉ", date: none)
#set text(10pt, font: sans, weight: 600, lang: language())
#set strong(delta: 200)
#set rect(stroke: 0.6pt, radius: 1mm, inset: 0pt)
#set line(stroke: 0.5pt)
#set page(
  width: paper.first(),
  height: paper.last(),
  margin: (x: margin.x, top: margin.y + masthead-height, bottom: margin.y),
  header-ascent: masthead-height - 9mm,
)

#let small = text.with(8pt)
#let legend(key) = small(strong(upper(say(key))))
#let framed(body, ..options) = rect(..options, align(center + horizon, strong(body)))

#let sheet(title, body) = page(body, header: {
  let letter = framed.with(width: 9mm, height: 9mm, radius: 1.8mm, stroke: 1.2pt)
  grid(
    columns: (10mm,) * 6 + (auto, 1fr),
    align: horizon,
    .."SALOMÉ".clusters().map(each => letter(text(16pt, each))),
    h(4mm) + small(say("kit.one_sided")),
    align(right, text(13pt, strong(title))),
  )
})

/// Puts `body` with its top at this distance from the top of the masthead.
#let at(y, body) = place(dy: y - masthead-height, block(width: width, body))

#let boxes(title, hint) = {
  let cell(..options) = pad(x: 0.25mm, y: 0.4mm, rect(width: 100%, height: 100%, ..options))
  block(below: 2.5mm, text(12pt, strong(title)) + h(1fr) + small(hint))
  grid(
    columns: (1fr,) * 20,
    rows: 10.6mm,
    ..range(data.boxes).map(index => cell(inset: 0.8mm, text(5.5pt, str(index + 1)))),
    cell(fill: black),
    grid.cell(colspan: 19, align: horizon, h(2mm) + small(say("kit.end_box"))),
  )
}

// The lower part folds back, to hide the player's own phrase.
#let players-sheet = sheet(say("kit.sheet"), {
  let blank(key) = grid.cell(stroke: (bottom: 0.5pt), inset: (y: 1mm), legend(key))
  let notes(key) = rect(width: 100%, height: 14mm, radius: 2mm, inset: 2.5mm, legend(key))
  let dots = (thickness: 1.4pt, cap: "round", dash: (0.1pt, 4pt))
  at(15mm, grid(columns: (58mm, 1fr), gutter: 4mm, blank("kit.name"), blank("theme")))
  at(26mm, boxes(say("kit.to_solve"), say("kit.to_solve.hint")))
  at(114mm, grid(columns: (1fr, 1fr), gutter: 4mm, notes("kit.received"), notes("kit.chosen")))
  at(133mm, legend("kit.tried"))
  at(140mm, text(13pt, grid(columns: (1fr,) * data.letters.len(), align: center, ..data.letters)))
  at(153mm, line(start: (-6mm, 0mm), length: width + 12mm, stroke: dots))
  at(156mm, align(center, small(say("kit.fold"))))
  at(172mm, boxes(say("kit.own"), say("kit.own.hint")))
})

// Every tile has one size, so that fingers cannot tell them apart.
#let tiles(bowl) = {
  let (columns, side) = (8, width / 8)
  let rows = calc.ceil(data.tiles.len() / columns)
  let cut = line.with(stroke: (thickness: 0.5pt, dash: (4pt, 3pt)))
  let tile(name) = block(width: side, height: side, inset: 1.3mm, {
    let face = framed.with(width: 100%, height: 100%, inset: (bottom: 3mm), radius: 2.5mm)
    if name in data.specials {
      let (first, ..rest) = upper(say("tile." + name)).split(" ")
      face(first + "\n" + text(7.3pt, rest.join(" ")), stroke: 1.2pt)
    } else { face(text(36pt, name), stroke: none) }
    // One dot or two: which bowl it is from, and which way is up for N and Z, or M and W.
    let dots = (circle(radius: 0.7mm, fill: black),) * bowl
    place(center + bottom, dy: -2mm, stack(dir: ltr, spacing: 1mm, ..dots))
  })
  block(below: 5mm, text(11pt, strong(say("kit.bowl", number: bowl))))
  block({
    for row in range(rows + 1) { place(dx: -2mm, dy: row * side, cut(length: width + 4mm)) }
    for column in range(columns + 1) {
      place(dx: column * side, dy: -2mm, cut(angle: 90deg, length: rows * side + 4mm))
    }
    grid(columns: columns, ..data.tiles.map(tile))
  })
}

/// A text whose first line is a title, and whose other lines are steps.
#let steps(key) = {
  let (title, ..steps) = say(key).split("\n")
  heading(title)
  enum(numbering: number => strong[#number.], spacing: 0.9em, ..steps)
}

#players-sheet
#players-sheet

#sheet(say("kit.tiles"), {
  say("kit.tiles.hint", count: data.tiles.len())
  at(30mm, tiles(1))
  at(142mm, tiles(2))
})

#sheet(say("rules"), {
  set text(11.5pt)
  show heading: set text(12pt, weight: 800)
  let sign(each) = framed(text(14pt, each), width: 100%, height: 9mm)
  let special(key) = (text(9.5pt, strong(upper(say(key)))), say(key + ".does"))
  let specials = data.specials.map(tile => special("tile." + tile))
  say("kit.rules.idea")
  steps("kit.rules.prepare")
  heading(say("kit.signs", count: data.signs.len()))
  grid(columns: (1fr,) * data.signs.len(), gutter: 0.6mm, ..data.signs.map(sign))
  steps("kit.rules.turn")
  pad(left: 6mm, {
    grid(columns: (47mm, 1fr), row-gutter: 0.9em, ..specials.flatten())
    say("kit.rules.noted")
  })
  steps("kit.rules.end")
  v(3mm) + small(say("kit.unofficial"))
})

#if data.own != () or data.left_out > 0 {
  sheet(say("kit.own_themes"), columns(2, within(80mm, {
    list(spacing: 1.1em, ..data.own.map(block.with(breakable: false)))
    if data.left_out > 0 { small(say("kit.own_themes.missing", count: data.left_out)) }
  })))
}

#sheet(say("kit.themes"), {
  let pack((name, titles)) = {
    block(width: 100%, stroke: (bottom: 0.5pt), inset: (bottom: 1.5mm), {
      text(11pt, strong(say("pack." + name)))
    })
    set par(spacing: 2.6mm, leading: 1.2mm)
    text(8.5pt, titles.map(par).join())
  }
  grid(columns: (1fr,) * 3, column-gutter: 3mm, row-gutter: 8mm, ..data.packs.pairs().map(pack))
})
