// The parts of the book that flow from page to page: headings, photos and stories.
//
// Nothing here forces a new page. What is left over at the foot of one is shared out among its
// photos, which grow, and the gaps between its people.

#import "common.typ": aspect, has, phrase-of, print, say, within
#import "ornaments.typ": gold, soft, sprig, wine

#let aside(body) = text(13pt, style: "italic", fill: soft, body)
#let rubric(body) = text(14pt, fill: wine, tracking: 0.04em, smallcaps(body))
#let centred(body, ..options) = block(width: 100%, breakable: false, ..options, align(center, body))

/// Space that stretches. If it comes to much, it gets an ornament.
#let gap(least, share: 1fr) = {
  let ornament(room) = if room.height > 60mm { align(center + horizon, sprig()) }
  v(least)
  block(height: share, width: 100%, spacing: 0pt, layout(ornament))
}

/// A block that takes its `least` height in the flow, and then a `share` of what the page has left.
/// `draw` is given its final width and height.
#let elastic(least, share, draw, sticky: false) = {
  // Without a fill the block would count as empty, and a heading could not stick to it.
  block(height: least, above: 6mm, below: 0pt, fill: white, breakable: false, sticky: sticky)
  block(height: share, width: 100%, spacing: 0pt, layout(room => {
    let (width, height) = (room.width, least + room.height)
    place(dy: -least, block(width: width, height: height, draw(width, height)))
  }))
}

/// A photo by itself, with its caption.
#let plate(photo, caption: none, sticky: false) = if has(photo) {
  let least = calc.min(150mm / aspect(photo), if aspect(photo) < 1 { 80mm } else { 64mm })
  let words = if caption != none { block(inset: (top: 3mm), spacing: 0pt, aside(caption)) }
  context {
    let under = measure(words, width: 150mm).height
    let draw(width, height) = align(center + horizon, print(photo, width, height - under) + words)
    elastic(least + under, 20fr, draw, sticky: sticky)
  }
}

/// Photos side by side at one height, each with its caption.
#let pair(snapshots) = centred(spacing: 6mm, grid(
  columns: snapshots.map(each => calc.clamp(aspect(each.photo), 0.6, 1.5) * 1fr),
  column-gutter: 4mm,
  row-gutter: 3mm,
  ..snapshots.map(each => layout(room => print(each.photo, room.width, 100mm))),
  ..snapshots.map(each => within(40mm, aside(each.caption))),
))

#let is-a-line(typed) = typed.len() < 130 and "\n" not in typed

/// A text with its paragraphs and lines as typed.
#let prose(typed, credit: none) = {
  let (..paragraphs, last) = typed.split("\n\n")
  // As part of the last paragraph, the credit is never alone at the top of a page.
  if credit != none { last += linebreak() + h(1fr) + aside(credit) }
  set text(dir: rtl) if typed.starts-with(regex("\P{L}*[\p{Arabic}\p{Hebrew}]"))
  set align(center) if is-a-line(typed)
  block(width: 100%, above: 7mm, (..paragraphs, last).map(par).join())
}

#let section(title) = {
  gap(16mm)
  centred(sticky: true, below: 10mm, sprig() + heading(level: 2, title))
}

#let person(name, from-afar: false) = {
  let (title, rule) = (heading(level: 3, name), line(length: 100%, stroke: 0.6pt + gold))
  gap(15mm)
  centred(sticky: true, context {
    let columns = (1fr, calc.min(measure(title).width + 1pt, 135mm), 1fr)
    within(135mm, grid(columns: columns, gutter: 5mm, align: center + horizon, rule, title, rule))
    if from-afar { block(above: 3mm, aside(say("pdf.from_afar"))) }
  })
}

/// A phrase with its theme, its photos and its story. With `signed`, its author is named too.
#let story(entry, size, signed: false) = {
  let (photo, ..more) = (entry.photo, entry.hosts_photo).filter(has) + (none,)
  let words = (entry.note, entry.account).filter(each => each != none)
  centred(above: 8mm, below: 0pt, sticky: words != () or photo != none, {
    set par(leading: 0.5em, spacing: 5mm)
    if entry.theme != "" { par(rubric(entry.theme)) }
    par(text(size, phrase-of(entry)))
    if signed { par(text(18pt, fill: wine, entry.author.name)) }
  })
  let caption = if photo == entry.photo { entry.caption }
  plate(photo, caption: caption, sticky: words != () and is-a-line(words.first()))
  if entry.note != none { prose(entry.note) }
  if entry.account != none {
    prose(entry.account, credit: say("pdf.written_down", name: entry.author.name))
  }
  more.map(plate).join()
}

#let stories(entries, size) = entries.map(each => story(each, size)).join(gap(13mm, share: 0.6fr))

/// The shoebox's photos in their order. An upright one shares its row with its neighbour.
#let shoebox(snapshots) = {
  let rest = snapshots.rev()
  while rest != () {
    let first = rest.pop()
    if rest != () and calc.min(aspect(first.photo), aspect(rest.last().photo)) < 1 {
      pair((first, rest.pop())) + gap(3mm)
    } else { plate(first.photo, caption: first.caption) }
  }
}
