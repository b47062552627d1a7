// An album's book. No type is under 13 points, and lines are neither justified nor hyphenated,
// which is easiest on old eyes.

#import "common.typ": *
#import "ornaments.typ": *
#import "stories.typ": *

/// Says whose stories these are, on a page that does not begin with a heading.
#let running-head = context {
  let earlier = query(selector(heading).before(here()))
  let next = query(selector(heading).after(here())).first().location().position()
  let is-headed = next.page == here().page() and next.y < 52mm
  if earlier != () and earlier.last().level > 1 and not is-headed {
    align(center, aside(earlier.last().body))
  }
}

#set document(title: data.title, date: none)
#set text(15pt, font: serif, fill: ink, lang: language())
#set par(leading: 0.66em, spacing: 1.25em)
#set page(
  paper: if data.paper == "letter" { "us-letter" } else { "a4" },
  margin: (inside: 30mm, outside: 22mm, top: 26mm, bottom: 26mm),
  header: running-head,
  footer: context align(center, text(13pt, fill: soft, counter(page).display())),
)
#show heading: it => block(spacing: 5mm, par(leading: 0.4em, {
  text((38pt, 32pt, 26pt).at(it.level - 1), weight: "regular", fill: wine, it.body)
}))
#show: within.with(150mm)

/// A page with no number, whose contents stand a little above its middle.
#let display(body, ..options) = page(header: none, footer: none, ..options, {
  align(center, v(4fr) + body + v(5fr))
})

#let board(body) = display(fill: wine, background: frame(13mm), margin: 27mm, {
  set text(fill: cream)
  set par(leading: 0.35em)
  body
})

#let cover = board({
  if has(data.photo) {
    block(fill: cream, inset: 3mm, print(data.photo, 144mm, 132mm))
  } else {
    wreath(34mm, text(34pt, fill: gold, data.year))
  }
  block(above: 16mm, below: 10mm, fitted(46pt, 42mm, data.title))
  sprig(size: 13pt)
  block(above: 9mm, text(19pt, data.date))
})

#let dedication(typed) = centred(spacing: 12mm, inset: (x: 8mm), {
  within(134mm, fitted(26pt, 170mm, emph(typed)))
  block(above: 12mm, sprig())
})

#let honoured(name) = centred(sticky: true, spacing: 8mm, {
  rubric(say("pdf.in_honour"))
  heading(name)
})

/// The dedication and the guest of honour of the evening that is on the cover, a page for each.
#let front-pages(chapter) = {
  if chapter.dedication != none { display(dedication(chapter.dedication)) }
  if chapter.honoree != none {
    let (name, photo) = chapter.honoree
    let monogram = wreath(34mm, text(72pt, fill: wine, upper(name.first())))
    let portrait = if has(photo) { print(photo, 158mm, 160mm) } else { monogram }
    display(portrait + v(8mm) + honoured(name))
  }
}

/// The title of one evening among several, with all that it would have had on its front pages.
#let banner(chapter) = {
  gap(18mm)
  centred(fill: cream, stroke: (y: 1.2pt + gold), inset: (x: 3mm, y: 11mm), sticky: true, {
    heading(chapter.title)
    text(17pt, chapter.date)
  })
  plate(chapter.photo)
  if chapter.dedication != none { dedication(chapter.dedication) }
  if chapter.honoree != none {
    gap(14mm) + honoured(chapter.honoree.name) + plate(chapter.honoree.photo)
  }
}

#let award(prize) = {
  let names = prize.winners.map(each => each.name)
  centred(sticky: true, above: 10mm, below: 4mm, rubric(say("evening.award." + prize.award)))
  if prize.phrases == () { align(center, text(20pt, names.join(" · "))) }
  for (name, phrase) in names.zip(prize.phrases) {
    centred(above: 4mm, text(20pt, emph(say("pdf.quoted", text: phrase)) + "\n" + name))
  }
}

#let chapter(chapter) = {
  // A few phrases are set larger than many.
  let size = if chapter.people.flatten().len() <= 6 { 28pt } else { 23pt }
  let snapshots = chapter.shoebox.filter(each => has(each.photo))
  if chapter.is_on_the_cover { front-pages(chapter) } else { banner(chapter) }
  if chapter.opening != none {
    section(say("pdf.remembered")) + story(chapter.opening, 28pt, signed: true)
  }
  for entries in chapter.people {
    person(entries.first().author.name, from-afar: entries.all(each => each.sent_in))
    stories(entries, size)
  }
  if chapter.reply != () {
    section(say("pdf.reply", name: chapter.honoree.name)) + stories(chapter.reply, size)
  }
  if snapshots != () { section(say("pdf.shoebox")) + shoebox(snapshots) }
  if chapter.prizes != () { section(say("evening.act.awards")) + chapter.prizes.map(award).join() }
}

#let guests(names) = {
  let columns = if names.len() <= 4 { 1 } else if names.len() <= 12 { 2 } else { 3 }
  let row(names) = grid(columns: (100% / columns,) * names.len(), inset: (x: 1mm), ..names)
  let rows = names.chunks(columns).map(each => align(center, row(each))).join()
  section(say("pdf.were_there"))
  set text(20pt - columns * 1pt)
  set block(spacing: if names.len() > 24 { 4mm } else { 7mm })
  block(width: 100%, breakable: names.len() > 24, within(140mm / columns, rows))
}

/// A heading, and under it the rest of the page for people to fill by hand.
#let blank(key, draw) = section(say(key)) + elastic(72mm, 60fr, (_, height) => draw(height))

#let ruled(pitch, columns, height) = grid(
  columns: (1fr,) * columns,
  rows: (pitch,) * int(height / pitch),
  column-gutter: 10mm,
  stroke: (bottom: 0.6pt + gold),
)

#let mounts(height) = {
  let mount = rect(width: 100%, height: 100%, stroke: (paint: gold, dash: "dashed"))
  grid(rows: (1fr, 1fr), gutter: 8mm, mount, mount)
}

#let signatures = blank("pdf.sign", ruled.with(23mm, 2))

#cover
#data.chapters.map(chapter).join()
#if data.is_empty { centred(spacing: 12mm, aside(say("pdf.empty"))) }
#if data.guests != () { guests(data.guests) }
#signatures
#metadata(none) <signatures>

// A bound book is made of sheets of four pages, and the back cover is the last of them.
#context {
  let spare = calc.rem-euclid(3 - locate(<signatures>).page(), 4)
  let pages = (
    blank("pdf.more_stories", ruled.with(12mm, 1)),
    blank("pdf.more_photos", mounts),
    blank("pdf.notes", ruled.with(12mm, 1)),
  )
  if data.guests.len() > 16 { pages.insert(0, signatures) }
  for each in pages.slice(0, spare) { page(header: none, each) }
}

#board({
  sprig(size: 13pt)
  block(above: 10mm, width: 120mm, par(leading: 0.65em, text(17pt, say("pdf.colophon"))))
})
