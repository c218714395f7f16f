/** As much of a canvas's 2D context as the painter uses. A browser's and Node's both fit. */
export interface Context {
  readonly canvas: { width: number; height: number };
  fillStyle: string | object;
  strokeStyle: string | object;
  lineWidth: number;
  lineJoin: string;
  lineCap: string;
  font: string;
  textAlign: string;
  globalAlpha: number;
  globalCompositeOperation: string;
  imageSmoothingQuality: string;
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  rotate(angle: number): void;
  getTransform(): { readonly a: number; readonly e: number; readonly f: number };
  resetTransform(): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  setLineDash(dashes: number[]): void;
  fill(): void;
  fill(path: object): void;
  stroke(): void;
  stroke(path: object): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  createLinearGradient(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
  ): { addColorStop(offset: number, colour: string): void };
  fillText(text: string, x: number, y: number, room?: number): void;
  measureText(text: string): { readonly width: number };
  drawImage(image: object, x: number, y: number, width: number, height: number): void;
}

/** What the painter needs of a platform. It keeps paths and sprites for later pictures, so a program has one platform. */
export interface Platform {
  /** A CSS font family. It is written in bold. */
  readonly font: string;
  /** A square image. Without one a badge is left out, and a face is shown by initials. */
  emoji(emoji: string): object | undefined;
  /** A `Path2D` of SVG path data. */
  path(data: string): object;
  /** The context of a new, square canvas that is not shown. */
  sheet(pixels: number): Context;
}
