// The first two functions run in a page, so they use nothing from outside themselves.

export interface Drawing {
  width: number;
  height: number;
  type: string;
  /** Noise does not compress, as a camera's grain does not. */
  isNoisy?: boolean;
}

/** An image as base64. Its top left corner is red, and the rest is transparent or noise. */
export function drawImage({ width, height, type, isNoisy }: Drawing): string {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  if (isNoisy) {
    const pixels = new Uint32Array(width * height);
    for (let index = 0, seed = 1; index < pixels.length; index++) {
      seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
      pixels[index] = 0xff000000 | (seed >>> 8);
    }
    context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  }
  context.fillStyle = 'red';
  context.fillRect(0, 0, width / 4, height / 4);
  return canvas.toDataURL(type, 0.95).split(',')[1]!;
}

/** The size of an image, and which of its corners is red. */
export async function lookAt(base64: string): Promise<{ width: number; height: number; red: string[] }> {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  const corners = { 'top left': [2, 2], 'top right': [width - 3, 2], 'bottom left': [2, height - 3] };
  const red = Object.entries(corners).filter(([, [x, y]]) => {
    const [r, g, b] = context.getImageData(x!, y!, 1, 1).data;
    return r! > 240 && g! + b! < 30;
  });
  return { width, height, red: red.map(([name]) => name) };
}

/** A JPEG as a phone held upright saves it: on its side, with Exif that says so and gives a latitude. */
export function asFromPhone(jpeg: Buffer): Buffer {
  const exif = [
    'ffe1 0058 457869660000 4d4d002a00000008',
    '0002 0112 0003 00000001 00060000 8825 0004 00000001 00000026 00000000',
    '0001 0002 0005 00000003 00000038 00000000',
    '00000034 00000001 0000001f 00000001 0000000c 00000001',
  ];
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.join('').replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}
