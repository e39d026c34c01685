// The rules, from the tree of their Markdown.

#import "cards.typ": *

#let listed-card(node) = block(breakable: false, spacing: 3.4mm, grid(
  columns: (14mm, 1fr),
  gutter: 2.5mm,
  picture(node.face.art, 14mm, 14mm, radius: 1mm, stroke: ink + 0.25mm),
  {
    set par(spacing: 0.65em)
    par(strong(node.face.name.text))
    par(text(size: 0.85em, fill: soft-ink, node.text))
    if node.face.text != "" { par(node.face.text) }
  },
))

#let render(node) = {
  let parts = node.at("children", default: ()).map(render)
  let (type, inside) = (node.type, parts.join())
  if type == "text" { node.text }
  else if type == "softbreak" { " " }
  else if type == "code_inline" { box(text(dir: ltr, size: 0.9em, fill: blue, node.text)) }
  else if type == "strong" { strong(inside) }
  else if type == "em" { text(fill: blue, inside) }
  else if type == "paragraph" { par(inside) }
  else if type == "lead" { block(sticky: true, node.text) }
  else if type == "heading" { heading(level: int(node.tag.last()), inside) }
  else if type == "bullet_list" { list(tight: false, ..parts) }
  else if type == "short_list" { list(..parts) }
  else if type == "ordered_list" { enum(tight: false, ..parts) }
  else if type == "note" { block(inset: 2.5mm, radius: 1.5mm, width: 100%, stroke: gold + 0.3mm, fill: paper, node.text) }
  else if type == "card" { listed-card(node) }
  else { [#inside] }
}

#let booklet = {
  set text(size: 9.5pt)
  set par(leading: if persian { 0.85em } else { 0.65em }, spacing: if persian { 1.15em } else { 1em })
  show heading.where(level: 1): it => block(below: 5mm, text(size: 18pt, it.body))
  show heading.where(level: 2): set text(size: 12.5pt, fill: looks.samurai.frame)
  show heading.where(level: 2): set block(above: 6mm, below: 3.2mm)
  block(below: 4mm, radius: 1mm, clip: true, stroke: ink + 0.3mm, image("panorama.svg", width: 100%, height: 30mm, fit: "cover"))
  data.booklet.map(render).join()
}
