// From a designer's file to a square JPEG. Only its pixels are kept.

import { t } from "../text/language";

const MOST_MEGABYTES = 25;
const MOST_MEGAPIXELS = 50;
const SIDE = 720; // about 320 dots an inch on a printed card
const MOST_BASE_64 = 200_000; // formats/pictures.py has this limit, in bytes

/** `across` and `down` run from 0 to 1. */
export interface Crop {
  zoom: number;
  across: number;
  down: number;
}

export async function openImage(file: File): Promise<ImageBitmap> {
  if (file.size > MOST_MEGABYTES << 20)
    throw new Error(t("A picture can be up to {size} MB.", { size: MOST_MEGABYTES }));
  const unreadable = new Error(
    t("The picture is damaged, or of a kind that can't be read. Save it as PNG or JPEG."),
  );
  // A browser knows any raster format by its bytes, but takes SVG only under its own type.
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/png" }));
  try {
    await new Promise((loaded, failed) => {
      [image.onload, image.onerror] = [loaded, () => failed(unreadable)];
    });
    if (image.naturalWidth * image.naturalHeight > MOST_MEGAPIXELS * 1e6)
      throw new Error(
        t("The picture is over the limit of {most} megapixels.", { most: MOST_MEGAPIXELS }),
      );
    return await createImageBitmap(image).catch(() => Promise.reject(unreadable));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const sideOf = (image: ImageBitmap, { zoom }: Crop) =>
  Math.min(image.width, image.height) / zoom;

export function paintCrop(canvas: HTMLCanvasElement, image: ImageBitmap, crop: Crop): void {
  canvas.width = canvas.height = SIDE;
  const [pen, side] = [canvas.getContext("2d"), sideOf(image, crop)];
  if (!pen) return;
  Object.assign(pen, { fillStyle: "#f8efd8", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, SIDE, SIDE);
  const [x, y] = [(image.width - side) * crop.across, (image.height - side) * crop.down];
  pen.drawImage(image, x, y, side, side, 0, 0, SIDE, SIDE);
}

/** In base 64, at the best quality that fits the limit. */
export function jpegOf(canvas: HTMLCanvasElement, quality = 0.88): string {
  const jpeg = canvas.toDataURL("image/jpeg", quality).split(",")[1] ?? "";
  return jpeg.length > MOST_BASE_64 && quality > 0.1 ? jpegOf(canvas, quality - 0.12) : jpeg;
}
