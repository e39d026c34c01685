import type { Face } from "../api/types";
import { CardFace } from "./Card";
import { nameOf, numbersOf, textOf } from "./deck";

export function CardList({
  faces,
  caption,
}: {
  faces: readonly Face[];
  caption(face: Face): string;
}) {
  return (
    <ul class="card-list">
      {faces.map((face) => (
        <li key={face.id}>
          <span
            class="card"
            role="img"
            aria-label={`${nameOf(face)}. ${numbersOf(face)}. ${textOf(face)}`}
          >
            <CardFace face={face} />
          </span>
          {caption(face)}
        </li>
      ))}
    </ul>
  );
}
