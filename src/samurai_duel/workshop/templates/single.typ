// A page for each piece, to become a picture.

#import "cards.typ": *

#show: typeset

#for piece in data.pieces {
  let (bleed, fill) = (data.bleed * 1mm, ground(piece))
  let size = (width: width + 2 * bleed, height: height + 2 * bleed)
  page(..size, margin: bleed, fill: if fill == none { white } else { fill }, face(piece))
}
