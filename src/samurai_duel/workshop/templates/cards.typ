// Things of a card's size. Each is drawn over its `ground`, which may reach past the cut.

#import "look.typ": *

#let (width, height) = (63mm, 88mm)
#let edge = 2.6mm

#let frame-of(piece) = looks.at(piece.at("type", default: "shogun")).frame

#let ground(piece) = if saving { none } else if piece.shape == "back" { night } else { frame-of(piece) }

#let panel(piece) = at(edge, edge, rect(
  width: width - 2 * edge,
  height: height - 2 * edge,
  radius: 1.6mm,
  stroke: if saving { frame-of(piece) + 0.5mm } else { ink + 0.3mm },
  fill: if saving { none } else { paper },
))

#let numeral(digits, colour, size: 20pt) = text(size: size, weight: "bold", fill: colour, top-edge: "bounds", bottom-edge: "bounds", digits)

// The attack is on a star and the defence on a shield, as on the page.
#let value(digits, outline, colour, size) = block(width: size, height: size, {
  let hollow = saving or digits == ""
  let fill = if hollow { "#fff" } else { colour.to-hex() }
  at(0mm, 0mm, drawing("<path d='" + outline + "' fill='" + fill + "' stroke='#231d19' stroke-width='1' stroke-linejoin='round'/>", size, view: 24))
  at(0mm, 0mm, middle(size, size, numeral(digits, if hollow { ink } else { white }, size: if digits.clusters().len() > 1 { 15pt } else { 19pt })))
})

// `foot` is where the picture ends.
#let numbers(piece, foot) = {
  let size = 12mm
  let (start, end) = (3.6mm, width - 3.6mm - size)
  if persian { (start, end) = (end, start) }
  if piece.cost != none {
    let fill = if saving or piece.cost == "" { white } else { rgb("#f6d36f") }
    at(start + 0.5mm, 4.1mm, middle(11mm, 11mm, radius: 50%, fill: fill, stroke: ink + 0.5mm, numeral(piece.cost, ink)))
  }
  if piece.power != none {
    let y = calc.max(foot - size - 0.6mm, 15.4mm)
    at(start, y, value(piece.power, "M12 0.2L15.6 3.2L20.3 3.7L20.8 8.4L23.8 12L20.8 15.6L20.3 20.3L15.6 20.8L12 23.8L8.4 20.8L3.7 20.3L3.2 15.6L0.2 12L3.2 8.4L3.7 3.7L8.4 3.2z", looks.samurai.frame, size))
    at(end, y, value(piece.defence, "M2 2h20v10c0 6-5 9-10 11C7 21 2 18 2 12z", blue, size))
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
  let drop = if words == "" { 11mm } else { -calc.clamp((letters - 100) * 0.17, 0, 22) * 1mm }
  if piece.parts == none { drop = 0mm }
  panel(piece)
  // Each type has its own shape as well as its own colour.
  let radius = (tactic: (top: 1.6mm, bottom: 13mm), special: (top: 22mm)).at(piece.type, default: (top: 1.6mm))
  at(edge, edge, picture(piece.art, width - 2 * edge, 49mm - edge + drop, radius: radius, stroke: ink + 0.3mm))
  numbers(piece, 49mm + drop)
  let direction = if piece.name.rtl { rtl } else { ltr }
  at(5.5mm, 49.4mm + drop, fitted(piece.name.text, inner, 9.1mm, 17pt, weight: "bold", dir: direction))
  if piece.kind != none {
    at(5.5mm, 58.5mm + drop, middle(inner, 4mm, text(size: 9pt, weight: "bold", fill: frame, piece.kind)))
  }
  let rule = if piece.kind == none { 59.5mm } else { 63.6mm + drop }
  let foot = if piece.deck == none and piece.clan == none { 83mm } else { 79mm }
  if words != "" { at(5.5mm, rule, line(length: inner, stroke: disc + 0.25mm)) }
  if words not in (none, "") {
    let dressed = if piece.parts != none { paragraphs(piece) }
    at(5.5mm, rule + 1.3mm, fitted(words, inner, foot - rule - 1.3mm, 10.5pt, dressed: dressed))
  }
  if piece.deck != none { at(width / 2 - 2.1mm, 80.1mm, deck-mark(piece.deck, 4.2mm)) }
  if piece.clan != none { at(width / 2 - 13mm, 80.1mm, clan-mark(piece.clan, 26mm, 4.2mm)) }
}

#let summary(piece) = {
  panel(piece)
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
  let inset = 4mm
  let border = (radius: 2mm, clip: true, stroke: if saving { soft-ink + 0.3mm } else { gold + 0.8mm })
  let size = (width: width - 2 * inset, height: height - 2 * inset)
  at(inset, inset, block(..size, ..border, image("back.svg", ..size, fit: "cover")))
}

#let face(piece) = block(width: width, height: height, {
  set par(leading: if persian { 0.75em } else { 0.55em })
  if piece.shape == "back" { back } else if piece.shape == "summary" { summary(piece) } else { card(piece) }
})
