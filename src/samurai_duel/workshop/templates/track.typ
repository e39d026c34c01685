// The score track and the markers, on one page.

#import "look.typ": *

#let red = looks.samurai.frame
#let cut = (paint: soft-ink, thickness: 0.2mm, dash: "dashed")

#let track = {
  let last = data.track.len() - 1
  let columns = if last < 28 { 7 } else { 10 }
  let side = 175mm / columns
  let space((points, digits)) = middle(
    side - 1.5mm,
    side - 1.5mm,
    radius: 2mm,
    stroke: (if points == last { red } else { soft-ink }) + 0.4mm,
    fill: if saving { none } else if points == last { looks.shogun.disc } else { paper },
    text(size: side * 0.45, weight: "bold", fill: if points == last { red } else { ink }, digits),
  )
  block(stroke: cut, inset: 5mm, radius: 2mm, {
    block(below: 4mm, grid(
      columns: 2,
      gutter: 3mm,
      align: horizon,
      picture(data.shogun, 14mm, 14mm, radius: 50%, stroke: ink + 0.4mm),
      text(size: 16pt, weight: "bold", data.words.track),
    ))
    grid(columns: (side,) * columns, rows: side, align: center + horizon, ..data.track.enumerate().map(space))
  })
}

#let hourglass = drawing(
  "<path d='M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18' fill='none' stroke='#231d19' stroke-width='1.6' stroke-linecap='round'/>",
  11mm,
  view: 24,
)

#let placed-marker = middle(
  30mm,
  30mm,
  radius: 50%,
  stroke: cut,
  fill: if saving { none } else { looks.shogun.disc },
  stack(spacing: 1.5mm, hourglass, fitted(data.words.placed, 20mm, 8mm, 8.5pt, weight: "bold")),
)

#let score-marker(seat) = middle(15mm, 15mm, stroke: cut, deck-mark(seat, 11mm))

#let track-and-markers = align(center, {
  track
  v(4mm)
  grid(
    columns: 5,
    gutter: 6mm,
    align: horizon,
    data.words.markers, score-marker(0), score-marker(1), placed-marker, placed-marker,
  )
})
