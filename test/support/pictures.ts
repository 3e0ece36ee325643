import { crc32, deflateSync } from "node:zlib";

function chunk(name: string, data: Buffer) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A black PNG. */
export function png(width: number, height: number) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixels = deflateSync(Buffer.alloc((width + 1) * height));
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1A\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", pixels),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A Universal VTT map of 10 by 5 cells, cropped from a larger one. */
export const UNIVERSAL_VTT = JSON.stringify({
  resolution: { map_origin: { x: 46, y: 41 }, map_size: { x: 10, y: 5 }, pixels_per_grid: 4 },
  image: png(40, 20).toString("base64"),
});
