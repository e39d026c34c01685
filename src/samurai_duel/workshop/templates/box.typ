// The whole box: sheets of cards, the score track, and the rules.

#import "cards.typ": *
#import "booklet.typ": booklet
#import "track.typ": track-and-markers

#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let hairline = black + 0.15mm

#set document(title: data.words.title, date: none)
#set page(width: paper-width, height: paper-height)
#show: typeset

// Marks in the margins, and at each corner for a printer that can't reach its margins.
#let cut-marks(cuts) = {
  let (across, down) = (cuts.across.map(x => x * 1mm), cuts.down.map(y => y * 1mm))
  for x in across {
    for y in (down.first() - 6mm, down.last() + 1.5mm) { at(x, y, line(angle: 90deg, length: 4.5mm, stroke: hairline)) }
  }
  for y in down {
    for x in (across.first() - 6mm, across.last() + 1.5mm) { at(x, y, line(length: 4.5mm, stroke: hairline)) }
    for x in across {
      let stroke = if saving { hairline } else { white + 0.15mm }
      at(x - 1.5mm, y, line(length: 3mm, stroke: stroke))
      at(x, y - 1.5mm, line(angle: 90deg, length: 3mm, stroke: stroke))
    }
  }
  for (y, words) in down.zip((data.words.how, data.words.size)) {
    let caption = middle(height, 4mm, text(size: 7pt, fill: soft-ink, words))
    at(across.first() - 5.5mm, y, rotate(-90deg, reflow: true, caption))
  }
}

#for sheet in data.sheets {
  page(margin: 0mm, {
    // Colour reaches past the outer cuts, and further on the backs, for a printer that drifts.
    let spare = if sheet.cuts == none { 3mm } else { 1mm }
    for bleed in (spare, 0mm) {
      for (piece, x, y) in sheet.pieces {
        let size = (width: width + 2 * bleed, height: height + 2 * bleed)
        at(x * 1mm - bleed, y * 1mm - bleed, rect(..size, fill: ground(piece), stroke: none))
      }
    }
    for (piece, x, y) in sheet.pieces { at(x * 1mm, y * 1mm, face(piece)) }
    if sheet.cuts != none { cut-marks(sheet.cuts) }
  })
}

#page(margin: (x: 10mm, y: 12mm), track-and-markers)
#if data.backs { page([]) }

#page(
  margin: (x: 15mm, top: 15mm, bottom: 18mm),
  columns: 2,
  footer: align(center, text(size: 7pt, fill: soft-ink, data.words.credit)),
  booklet,
)
