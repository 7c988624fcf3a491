import { useRef, useState } from "preact/hooks";
import { Button } from "../Button";
import { Field } from "../Field";
import { FileButton } from "../FileButton";
import type { Picture } from "../ItemDetails";
import { Problem } from "../Problem";
import type { ControlProps } from "./props";

const LONGEST_SIDE = 800;

/** Drawn afresh, so that it is small, and says nothing of where it was taken. */
export async function pictureOf(file: Blob, alt = ""): Promise<Picture> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width = 1, height = 1] = [image.width, image.height].map((side) =>
    Math.ceil(side * scale),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Safari writes no WebP, and a JPEG has no clear pixels.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return { src: canvas.toDataURL("image/jpeg", 0.8), alt, width, height };
}

export function PictureField({ value, onChange }: ControlProps<Picture | null>) {
  const [failed, setFailed] = useState("");
  // The form may have changed by the time that a picture is read.
  const latest = useRef(onChange);
  latest.current = onChange;
  const choose = (file: File) =>
    pictureOf(file, value?.alt).then(
      (picture) => {
        setFailed("");
        latest.current(picture);
      },
      () => setFailed(`${file.name} is damaged, or is not a picture.`),
    );
  return (
    <div class="stack">
      <div class="row row--even">
        <FileButton label={value ? "Change the picture" : "Add a picture"} onFile={choose} />
        {value && <Button onClick={() => onChange(null)}>Remove the picture</Button>}
      </div>
      <Problem text={failed} />
      {value && (
        <Field
          label="What the picture shows"
          maxLength={500}
          value={value.alt}
          onChange={(alt) => onChange({ ...value, alt })}
        />
      )}
    </div>
  );
}
