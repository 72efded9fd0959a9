// This file loads with the first image.
import { checkFileSize, FileError, readBytes } from './file-error.js';
import { signedType } from './inspect-file.js';
import { claimedType, PDF } from './media-type.js';
import { searchable, startsWith } from './signature.js';

/** Anthropic refuses a longer edge once a request has over 20 images, and OpenAI scales down to 2,048 itself. */
const MAX_EDGE = 2000;
/** Groq takes 4 MB in a request, as base64. Bedrock takes 3.75 MB an image, and Anthropic 5 MB. */
const MAX_BYTES = 2.5 * 1024 * 1024;
const MAX_SOURCE_BYTES = 100 * 1024 * 1024;
const JPEG_QUALITIES = [0.85, 0.7, 0.5];
/** How Exif and XMP begin in JPEG, PNG and WebP. They hold the place where a photo was taken, and which way is up. */
const METADATA = /Exif\0|eXIf|EXIF|Raw profile type|adobe\.com\/xap|com\.adobe\.xmp/;
const HEIC_BRANDS = ['heic', 'heix', 'hevc', 'heim', 'heis', 'mif1', 'msf1'];

function cannotDecode({ name, type }: File, bytes: Uint8Array): FileError {
  const isHeic = HEIC_BRANDS.some((brand) => startsWith(bytes, `????ftyp${brand}`));
  const advice = 'Export it as JPEG, or attach it in Safari.';
  if (isHeic) {
    return new FileError('image_format', `"${name}" is a HEIC photo, which this browser cannot read. ${advice}`);
  }
  if (signedType(bytes) || /jpeg|png|gif|webp/.test(type)) {
    return new FileError('damaged', `"${name}" cannot be opened as an image. It is damaged, or was renamed.`);
  }
  return new FileError(
    'image_format',
    `"${name}" is an image that this browser cannot read. Export it as JPEG or PNG.`,
  );
}

async function encode(image: ImageBitmap, isPhoto: boolean): Promise<Blob> {
  const scale = Math.min(1, MAX_EDGE / Math.max(image.width, image.height));
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(scaled(image.width), scaled(image.height));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);

  // A screenshot keeps its sharp text and its transparency, if it fits.
  let encoded = isPhoto ? undefined : await canvas.convertToBlob({ type: 'image/png' });
  // JPEG would turn what is transparent black.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const quality of JPEG_QUALITIES) {
    if (encoded && encoded.size <= MAX_BYTES) break;
    encoded = await canvas.convertToBlob({ type: 'image/jpeg', quality });
  }
  return encoded!;
}

async function scale(file: File): Promise<File> {
  checkFileSize(file.name, file.size, MAX_SOURCE_BYTES);
  const bytes = await readBytes(file);
  const type = signedType(bytes);
  if (type === PDF) return file;
  // The browser turns it upright as it decodes.
  const image = await createImageBitmap(file).catch(() => {
    throw cannotDecode(file, bytes);
  });
  try {
    const fits = file.size <= MAX_BYTES && Math.max(image.width, image.height) <= MAX_EDGE;
    if (type && fits && !METADATA.test(searchable(bytes))) return file;
    const encoded = await encode(image, /jpeg|hei[cf]/.test(type ?? claimedType(file.name, file.type)));
    const extension = encoded.type === 'image/png' ? '.png' : '.jpg';
    const name = encoded.type === type ? file.name : file.name.replace(/\.\w+$/, '') + extension;
    return new File([encoded], name, { type: encoded.type });
  } finally {
    image.close();
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** An image that every provider takes: upright, without metadata, and the same file if it was all that already. */
export function scaleImage(file: File): Promise<File> {
  // One at a time, because a decoded photo of 48 megapixels takes 200 MB.
  const scaled = queue.then(() => scale(file));
  queue = scaled.catch(() => {});
  return scaled;
}
