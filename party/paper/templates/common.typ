// What every template shares: its data, the catalogue of texts, the photos and the fonts.

#let data = json(bytes(sys.inputs.data))
#let catalogue = json(bytes(sys.inputs.at("catalogue", default: "{}")))

/// The catalogue's text for a key, with its placeholders filled.
#let say(key, ..values) = {
  catalogue.at(key).replace(regex("\{(\w+)\}"), found => str(values.at(found.captures.first())))
}

/// The code of the language, without its region.
#let language() = sys.inputs.language.split("-").first()

/// An entry's phrase, in quotation marks unless it is only the heading of a last word.
#let phrase-of(entry) = emph(if entry.is_a_last_word { entry.text } else {
  say("pdf.quoted", text: entry.text)
})

#let has(photo) = photo != none and photo in sys.inputs

/// A photo's width over its height, which open the SVG that it comes in.
#let aspect(photo) = {
  let (across, down) = sys.inputs.at(photo).match(regex("width=.(\d+). height=.(\d+)")).captures
  int(across) / int(down)
}

/// The whole photo, as large as fits.
#let print(photo, width, height) = box(image(
  bytes(sys.inputs.at(photo)),
  format: "svg",
  width: calc.min(width, height * aspect(photo)),
))

// Typst looks among all the laptop's fonts for any character that these lack.
#let emoji = ("Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Noto Emoji")
#let serif = ("Libertinus Serif", ..emoji)
#let sans = ("Nunito", "Libertinus Serif", ..emoji)

/// Lets a word that is wider than `width` break anywhere, so that it stays on the page.
#let within(width, body) = {
  // These scripts have no spaces, and Typst knows where their lines may break.
  let unspaced = "\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
  show regex("[^\s" + unspaced + "]{10,}"): word => context {
    if measure(word).width > width { word.text.clusters().join(box()) } else { word }
  }
  body
}

/// Sets `body` in the largest type, up to `size`, at which it is no taller than `height`.
#let fitted(size, height, body) = layout(room => {
  let size = size
  while measure(text(size, body), width: room.width).height > height { size *= 0.94 }
  text(size, body)
})
