import kit from "generated:kit";
import portraits from "generated:portraits";
import { theme } from "../settings";
import { outlineOf } from "../ui/Icon";
import { draw } from "./drawing";
import { uploadUrl } from "./uploads";

/** The part for each slot of the kit, or else the key of an `upload`. */
export type Recipe = Record<string, string>;

const MOST_KEPT = 400;
const urls = new Map<string, string>();

/** As an image, a picture adds one node to the page, and not hundreds. */
export function pictureUrl(recipe: Recipe): string | undefined {
  if (recipe.upload) return uploadUrl(recipe.upload);
  const outline = outlineOf(recipe.emblem);
  const key = JSON.stringify([recipe, Boolean(outline)]);
  const url =
    urls.get(key) ??
    URL.createObjectURL(new Blob([draw(kit, recipe, outline)], { type: "image/svg+xml" }));
  urls.delete(key);
  urls.set(key, url);
  for (const [oldest, unused] of urls) {
    if (urls.size <= MOST_KEPT) break;
    urls.delete(oldest);
    URL.revokeObjectURL(unused);
  }
  return url;
}

export const portraitOf = (name: string): Recipe => portraits[name] ?? {};

export function Picture({ recipe, look = "" }: { recipe: Recipe; look?: string }) {
  const url = pictureUrl(recipe);
  return <span class={`picture ${look}`} style={{ backgroundImage: url && `url(${url})` }} />;
}

export const Portrait = ({ of, look = "portrait" }: { of: string; look?: string }) => (
  <Picture recipe={portraitOf(of)} look={look} />
);

/** By day or by night, as the theme is. */
export const Backdrop = ({ of }: { of: "panorama" | "battlefield" }) => (
  <Portrait of={`${theme.value}-${of}`} look={of} />
);
