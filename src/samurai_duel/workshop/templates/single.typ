// A page for each piece, to become a picture.

#import "cards.typ": *

#show: typeset

#for piece in data.pieces {
  let fill = ground(piece)
  let size = (width: data.size.at(0) * 1mm, height: data.size.at(1) * 1mm)
  let margin = (x: (size.width - width) / 2, y: (size.height - height) / 2)
  page(..size, margin: margin, fill: if fill == none { white } else { fill }, face(piece))
}
