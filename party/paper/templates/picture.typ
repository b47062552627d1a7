// One entry as a picture. It is square, since chat apps crop any other shape in their previews.

#import "common.typ": *
#import "ornaments.typ": *

#let entry = data.entry
#set page(width: 1080pt, height: 1080pt, margin: 80pt, fill: cream, background: frame(30pt))
#set text(font: serif, fill: ink, lang: language())
#set par(leading: 0.42em)
#set block(spacing: 0pt)
#set align(center)
#show: within.with(920pt)

#let phrase = phrase-of(entry)
#let theme = text(fill: wine, tracking: 0.04em, smallcaps(entry.theme))

#if has("photo") {
  block(height: 1fr, align(horizon, layout(room => print("photo", room.width, room.height))))
  v(36pt) + fitted(62pt, 125pt, phrase)
  if data.story != "" { v(30pt) + fitted(34pt, 125pt, data.story) }
  v(34pt)
} else {
  v(20pt) + fitted(42pt, 110pt, theme)
  v(1fr) + fitted(104pt, if data.story == "" { 480pt } else { 280pt }, phrase)
  if data.story != "" { v(56pt) + fitted(42pt, 230pt, data.story) }
  v(1fr) + sprig(size: 24pt) + v(34pt)
}
#fitted(52pt, 52pt, text(fill: wine, entry.author.name))
#v(24pt)
#fitted(30pt, 30pt, text(fill: soft, (data.title, data.date).filter(it => it != none).join(" · ")))
