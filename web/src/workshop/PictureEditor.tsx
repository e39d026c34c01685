import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OwnPicture } from "../art/own-pictures";
import { keepUpload } from "../art/uploads";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { type Crop, jpegOf, openImage, paintCrop, sideOf } from "./image-file";

interface Props {
  own?: OwnPicture | null;
  onChange(own?: OwnPicture): void;
}

export function PictureEditor({ own, onChange }: Props) {
  const { attempt, problem } = useAttempt();
  const image = useSignal<ImageBitmap | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const before = useRef(own);

  function onFile(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    before.current = own;
    if (file) attempt(() => openImage(file).then((opened) => (image.value = opened)));
    input.value = "";
  }

  async function keep(jpeg: string): Promise<void> {
    const { key, storing } = keepUpload(jpeg);
    onChange({ upload: key });
    if (!(await storing)) problem.value = t("This browser refuses to store the picture.");
  }

  function stopCropping(isWanted: boolean): void {
    if (!isWanted) onChange(before.current ?? undefined);
    image.value = null;
  }

  return (
    <div class="wide picture-editor">
      <b>{t("Picture")}</b>
      {image.value ? (
        <Cropper image={image.value} onCrop={keep} onClose={stopCropping} />
      ) : (
        <div class="buttons">
          {!own?.upload && (
            <button
              type="button"
              class="button"
              data-does="reroll"
              onClick={() => onChange({ seed: (own?.seed ?? 0) + 1 })}
            >
              {t("Draw another")}
            </button>
          )}
          <button type="button" class="button" onClick={() => picker.current?.click()}>
            {t("Upload my own")}
          </button>
          {own && (
            <button
              type="button"
              class="link"
              data-does="earlier-picture"
              onClick={() =>
                onChange((own.seed ?? 0) > 1 ? { seed: (own.seed ?? 0) - 1 } : undefined)
              }
            >
              {own.upload ? t("Remove my picture") : t("The one before")}
            </button>
          )}
        </div>
      )}
      <input
        ref={picker}
        type="file"
        name="picture"
        accept="image/png, image/jpeg, image/webp, image/gif, image/bmp, image/avif"
        hidden
        onChange={({ currentTarget }) => onFile(currentTarget)}
      />
      <Problem text={problem.value} />
    </div>
  );
}

interface CropperProps {
  image: ImageBitmap;
  /** At once, and after each change. */
  onCrop(jpeg: string): void;
  onClose(isWanted: boolean): void;
}

function Cropper({ image, onCrop, onClose }: CropperProps) {
  const crop = useSignal<Crop>({ zoom: 1, across: 0.5, down: 0.5 });
  const canvas = useRef<HTMLCanvasElement>(null);
  const last = useRef<PointerEvent | null>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintCrop(canvas.current, image, crop.value);
  }, [image, crop.value]);

  function tell(): void {
    if (!canvas.current) return;
    paintCrop(canvas.current, image, crop.value);
    onCrop(jpegOf(canvas.current));
  }
  useLayoutEffect(tell, [image]);

  function pan(move: PointerEvent): void {
    if (!last.current || !canvas.current) return;
    const side = sideOf(image, crop.value);
    const scale = side / canvas.current.clientWidth;
    const moved = (share: number, pixels: number, whole: number) =>
      whole > side ? Math.min(Math.max(share - (pixels * scale) / (whole - side), 0), 1) : share;
    crop.value = {
      ...crop.value,
      across: moved(crop.value.across, move.clientX - last.current.clientX, image.width),
      down: moved(crop.value.down, move.clientY - last.current.clientY, image.height),
    };
    last.current = move;
  }

  const slider = (name: keyof Crop, label: string, min: number, max: number) => (
    <label>
      {label}
      <input
        type="range"
        dir="ltr"
        {...{ name, min, max }}
        step={0.01}
        value={crop.value[name]}
        onChange={tell}
        onInput={(event) =>
          (crop.value = { ...crop.value, [name]: event.currentTarget.valueAsNumber })
        }
      />
    </label>
  );
  return (
    <div class="cropper">
      <div class="crop-box">
        <canvas
          ref={canvas}
          onPointerDown={(down) => {
            down.currentTarget.setPointerCapture(down.pointerId);
            last.current = down;
          }}
          onPointerMove={pan}
          onLostPointerCapture={() => {
            last.current = null;
            tell();
          }}
        />
        <span>{t("Cards may cut this off")}</span>
      </div>
      <div>
        {slider("zoom", t("Zoom"), 1, 4)}
        {slider("across", t("Across"), 0, 1)}
        {slider("down", t("Up and down"), 0, 1)}
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={() => onClose(false)}>
          {t("Cancel")}
        </button>
        <button type="button" class="button primary" data-does="crop" onClick={() => onClose(true)}>
          {t("Use this picture")}
        </button>
      </div>
    </div>
  );
}
