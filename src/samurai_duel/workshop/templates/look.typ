// What every printed thing shares. The colours are those of web/src/styles/cards.css.

#let data = json(bytes(sys.inputs.data))
#let saving = data.ink-saving
#let persian = data.language == "fa"

#let ink = rgb("#231d19")
#let soft-ink = rgb("#5c5044")
#let paper = if saving { white } else { rgb("#f8efd8") }
#let gold = rgb("#e3b54a")
#let blue = rgb("#27456f")
#let night = rgb("#1b2038")
#let looks = (
  samurai: (frame: rgb("#a52d19"), disc: rgb("#e8896b")),
  tactic: (frame: rgb("#4f3470"), disc: rgb("#b7a1d0")),
  special: (frame: rgb("#2f5f48"), disc: rgb("#9cc2a5")),
  shogun: (frame: ink, disc: rgb("#ecc257")),
)

#let typeset(body) = {
  set text(font: "Vazirmatn", lang: data.language, fill: ink, size: 10pt, hyphenate: false)
  set smartquote(enabled: false)
  body
}

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

#let middle(width, height, body, ..style) = block(
  width: width,
  height: height,
  ..style,
  align(center + horizon, body),
)

#let drawing(shapes, size, view: 512) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + str(view) + " " + str(view) + "'>" + shapes + "</svg>"),
  format: "svg",
  width: size,
  height: size,
)

// A square picture keeps its top, where the head is, unless little of it is left.
#let picture(art, width, height, ..style) = block(width: width, height: height, clip: true, ..style, {
  if art != none and art.square {
    let side = calc.max(width, height)
    at(0mm, -calc.max(side * 0.74 - height, 0mm) * 0.6, block(width: side, height: side, image(art.file, width: side, height: side)))
  } else if art != none { image(art.file, width: width, height: height, fit: "cover") }
})

// The largest size at which no word is too wide and the whole is not too tall.
// `dressed` is the same words with their own styling.
#let fitted(words, width, height, largest, dressed: none, ..style) = context {
  let whole = if dressed == none { words } else { dressed }
  set par(leading: if persian { 0.35em } else { 0.3em })
  let sized(size, part) = text(size: size, top-edge: 0.8em, bottom-edge: -0.25em, ..style, part)
  let size = largest
  while size > 4pt and (
    words.split(regex("[ \u{200b}]")).any(word => measure(sized(size, word)).width > width)
      or measure(block(width: width, sized(size, whole))).height > height
  ) { size -= 0.5pt }
  middle(width, height, sized(size, whole))
}

// The decks differ in number and in shade, so that they can be told apart in grey too.
#let deck-mark(seat, size) = middle(
  size,
  size,
  radius: if seat == 0 { 50% } else { 12% },
  fill: if seat == 0 { ink } else { white },
  stroke: ink + size / 14,
  text(size: size * 0.72, weight: "bold", fill: if seat == 0 { white } else { ink }, bottom-edge: "bounds", top-edge: "bounds", data.deck-numbers.at(seat)),
)

// A clan's name on its colour, which is white for a neutral card.
#let clan-mark(clan, width, height) = {
  let colours = ("#4f3470", "#2f5f48", "#a52d19", "#27456f", "#8a6410", "#5c5044").map(rgb)
  let hollow = saving or clan.place == none
  let fill = if hollow { white } else { colours.at(calc.rem(clan.place, colours.len())) }
  let style = (weight: "bold", fill: if hollow { ink } else { white }, dir: if clan.rtl { rtl } else { ltr })
  middle(width, height, radius: 50%, clip: true, fill: fill, stroke: ink + 0.25mm, fitted(clan.text, width - 3mm, height, 8pt, ..style))
}
