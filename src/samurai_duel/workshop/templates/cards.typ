// Things of a card's size. Each is drawn over its `ground`, which may reach past the cut.

#import "look.typ": *

#let (width, height) = (63mm, 88mm)
#let edge = 2.6mm

#let frame-of(piece) = looks.at(piece.at("type", default: "shogun")).frame

#let ground(piece) = if saving { none } else if piece.shape == "back" { night } else { frame-of(piece) }

#let panel(piece, tint) = at(edge, edge, rect(
  width: width - 2 * edge,
  height: height - 2 * edge,
  radius: 2mm,
  stroke: if saving { frame-of(piece) + 0.5mm },
  fill: if saving { none } else {
    gradient.linear((color.mix((paper, 72%), (tint, 28%)), 0%), (paper, 65%), (paper, 100%), angle: 90deg, space: rgb)
  },
))

// Each type has its own shape as well as its own colour.
#let disc(type, size) = {
  let colour = looks.at(type).disc
  let style = if saving { (stroke: colour + 0.4mm) } else { (fill: colour) }
  let corners = (
    tactic: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    special: ((0.25, 0.05), (0.75, 0.05), (1, 0.5), (0.75, 0.95), (0.25, 0.95), (0, 0.5)),
  ).at(type, default: none)
  if corners == none { circle(radius: size / 2, ..style) } else {
    polygon(..style, ..corners.map(((x, y)) => (x * size, y * size)))
  }
}

#let picture(piece, size) = block(width: size, height: size, {
  at(0mm, 0mm, disc(piece.type, size))
  if piece.emblem != none { at(size * 0.07, size * 0.07, emblem(piece.emblem, size * 0.86)) }
})

#let numeral(digits, colour) = text(size: 22pt, weight: "bold", fill: colour, top-edge: "bounds", bottom-edge: "bounds", digits)

#let numbers(piece) = {
  let size = 11.5mm
  let (start, end) = (4.2mm, width - 4.2mm - size)
  if persian { (start, end) = (end, start) }
  if piece.cost != none {
    let fill = if saving or piece.cost == "" { white } else { rgb("#ecc257") }
    let coin = (radius: 50%, fill: fill, stroke: rgb("#8a6410") + 0.55mm)
    at(start, 4.2mm, middle(size, size, ..coin, numeral(piece.cost, ink)))
  }
  if piece.power != none {
    let (frame, hollow) = (frame-of(piece), saving or piece.power == "")
    let corners = ((0mm, 0mm), (size, 0mm), (size, 12mm), (size / 2, 15.4mm), (0mm, 12mm))
    at(end, edge, polygon(fill: if hollow { white } else { frame }, stroke: frame + 0.4mm, ..corners))
    at(end, edge + 0.8mm, middle(size, size, numeral(piece.power, if hollow { frame } else { white })))
  }
  if piece.defence != none {
    let shield = "<path d='M40 40h432v230c0 110-120 180-216 220C160 450 40 380 40 270z' stroke-width='36' stroke='"
    let (line, fill) = (frame-of(piece).to-hex(), if saving { "white" } else { "#fdf8ea" })
    at(end, 19mm, drawing(shield + line + "' fill='" + fill + "'/>", size))
    at(end, 18.6mm, middle(size, size, text(size: 17pt, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", piece.defence)))
  }
}

// Each part is a paragraph, with its keyword in bold, and the flavour comes last.
#let paragraphs(piece) = {
  set par(spacing: if persian { 0.6em } else { 0.55em })
  for (term, words) in piece.parts {
    par({
      if term != "" { strong(term + if words != "" { ": " }) }
      words
    })
  }
  if piece.flavour != none {
    par(text(size: 0.8em, fill: soft-ink, dir: if piece.flavour.rtl { rtl } else { ltr }, piece.flavour.text))
  }
}

#let card(piece) = {
  let (frame, disc) = looks.at(piece.type)
  let inner = width - 11mm
  let words = piece.text + if piece.flavour != none { " " + piece.flavour.text }
  // The picture gives way to long text, and takes the room of a card that has none.
  let letters = if words == none { 0 } else { words.clusters().len() }
  let drop = if words == "" { 11mm } else { -calc.clamp((letters - 100) * 0.17, 0, 24) * 1mm }
  if piece.parts == none { drop = 0mm }
  panel(piece, disc)
  if piece.art != none {
    let shown = image(str(piece.art) + ".jpg", width: 56mm, height: 44mm + calc.min(drop, 0mm), fit: "cover")
    at(3.5mm, 3.5mm + calc.max(drop, 0mm), block(radius: 1.3mm, clip: true, shown))
  } else if piece.emblem != none {
    let size = 36mm + drop * 0.7
    at((width - size) / 2, 11.5mm + drop * 0.3, picture(piece, size))
  }
  numbers(piece)
  let direction = if piece.name.rtl { rtl } else { ltr }
  // Raised so far, the name must clear the shield.
  let margin = if piece.defence != none and drop < -18mm { 11mm } else { 0mm }
  at(5.5mm + margin, 49mm + drop, fitted(piece.name.text, inner - 2 * margin, 9.5mm, 17pt, weight: "bold", dir: direction))
  if piece.kind != none {
    at(5.5mm, 58.5mm + drop, middle(inner, 4mm, text(size: 9pt, weight: "bold", fill: frame, piece.kind)))
  }
  let rule = if piece.kind == none { 59.5mm } else { 63.6mm + drop }
  let foot = if piece.deck == none { 83mm } else { 79mm }
  if words != "" { at(5.5mm, rule, line(length: inner, stroke: disc + 0.25mm)) }
  if words not in (none, "") {
    let dressed = if piece.parts != none { paragraphs(piece) }
    at(5.5mm, rule + 1.3mm, fitted(words, inner, foot - rule - 1.3mm, 10.5pt, dressed: dressed))
  }
  if piece.deck != none { at(width / 2 - 2.1mm, 80.1mm, deck-mark(piece.deck, 4.2mm)) }
}

#let summary(piece) = {
  panel(piece, looks.shogun.disc)
  at(5.5mm, 4.5mm, middle(width - 11mm, 8mm, text(size: 14pt, weight: "bold", piece.title)))
  set text(size: 8pt)
  let steps = piece.steps.map(((number, title, what)) => (
    text(size: 12pt, weight: "bold", fill: looks.samurai.frame, number),
    [#text(size: 9pt, weight: "bold", title) \ #what],
  ))
  let list = grid(columns: (4.5mm, 1fr), row-gutter: 3.4mm, align: start + top, ..steps.flatten())
  at(5.5mm, 15mm, block(width: width - 11mm, list))
}

#let back = {
  let (inset, wave) = (4mm, 6.875mm)
  let colour = if saving { soft-ink } else { gold }
  let waves = for row in range(if saving { 0 } else { 21 }) {
    for column in range(8) {
      let ring = circle(radius: wave * 0.42, fill: night, stroke: rgb("#3a3f55") + 0.35mm)
      at(column * wave + 0.55mm, row * 3.9mm + 0.8mm, ring)
    }
  }
  let border = (radius: 2mm, clip: true, stroke: colour + if saving { 0.3mm } else { 0.8mm })
  at(inset, inset, block(width: width - 2 * inset, height: height - 2 * inset, ..border, waves))
  at(0mm, 0mm, middle(width, height, emblem("pagoda", if saving { 20mm } else { 36mm }, colour: colour)))
}

#let face(piece) = block(width: width, height: height, {
  set par(leading: if persian { 0.75em } else { 0.55em })
  if piece.shape == "back" { back } else if piece.shape == "summary" { summary(piece) } else { card(piece) }
})
