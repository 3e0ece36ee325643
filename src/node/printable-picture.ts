import { imageSize } from "image-size";
import sharp from "sharp";
import type { PreparePicture } from "../print/pack/job.ts";

/** sharp reads other kinds too, such as SVG, and a stranger's scenario is not to reach those readers. */
const KINDS = ["png", "jpg", "webp"];

/** sharp works in strips, on a thread of its own, so a large picture neither fills the memory nor holds up the table. */
export const printablePicture: PreparePicture = async (url, { width, height }) => {
  const bytes = Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
  try {
    if (!KINDS.includes(imageSize(bytes).type ?? "")) return undefined;
    const jpeg = await sharp(bytes, { autoOrient: true, failOn: "error" })
      .flatten({ background: "white" })
      .resize({ width, height, fit: "outside", withoutEnlargement: true })
      // Optimised coding would hold the whole picture at once.
      .jpeg({ quality: 90, chromaSubsampling: "4:4:4", optimiseCoding: false })
      .toBuffer();
    return `data:image/jpeg;base64,${jpeg.toString("base64")}`;
  } catch {
    return undefined;
  }
};
