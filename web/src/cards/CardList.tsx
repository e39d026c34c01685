import type { Face } from "../backend/types";
import { CardFace } from "./Card";
import { spoken } from "./deck";

interface Props {
  faces: readonly Face[];
  compact?: boolean;
  caption(face: Face): string;
}

export function CardList({ faces, compact, caption }: Props) {
  return (
    <ul class={compact ? "card-list compact" : "card-list"}>
      {faces.map((face) => (
        <li key={face.id}>
          <span class="card" role="img" aria-label={spoken(face)}>
            <CardFace face={face} explains />
          </span>
          {caption(face)}
        </li>
      ))}
    </ul>
  );
}
