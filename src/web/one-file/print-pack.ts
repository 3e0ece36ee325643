import bold from "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf?url";
import plain from "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?url";
import title from "dejavu-fonts-ttf/ttf/DejaVuSerifCondensed-Bold.ttf?url";
import type { PrintPack } from "../../host/routes/paper.ts";
import type { PreparePicture } from "../../print/pack/job.ts";

const bytesAt = async (url: string): Promise<Uint8Array> => new Uint8Array(await (await fetch(url)).arrayBuffer());

const preparePicture: PreparePicture = async (url, { width, height }) => {
  const image = Object.assign(new Image(), { src: url });
  if (
    !(await image.decode().then(
      () => true,
      () => false,
    ))
  )
    return undefined;
  const scale = Math.min(1, Math.max(width / image.width, height / image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.9);
};

export const printPack: PrintPack = async (source, options) => {
  const { drawPack } = await import("../../print/pack/pack.ts");
  const fonts = { plain: await bytesAt(plain), bold: await bytesAt(bold), title: await bytesAt(title) };
  return drawPack(source, { fonts, preparePicture }, options);
};
