/** Draws in metres: x is the world's x, and y is depth. */
export type Pen = CanvasRenderingContext2D;

/** The edges of the picture, in the same metres. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The same figure from 0 to 1 for the same seed, so that the scenery needs no memory. */
export function noise(seed: number): number {
  return Math.abs(Math.sin(seed * 127.1) * 43758.5453) % 1;
}

export function line(pen: Pen, color: string, width: number, ...points: [number, number][]): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
}

export function shape(pen: Pen, fill: string | CanvasGradient, ...points: [number, number][]): void {
  pen.fillStyle = fill;
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.fill();
}

export function disc(pen: Pen, color: string, x: number, y: number, radius: number): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function write(pen: Pen, color: string, text: string, x: number, y: number, align: CanvasTextAlign): void {
  pen.save();
  pen.translate(x, y);
  // Browsers round or refuse a font size below one pixel.
  pen.scale(0.02, 0.02);
  Object.assign(pen, { fillStyle: color, font: '600 17px system-ui, sans-serif', textAlign: align });
  pen.fillText(text, 0, 6);
  pen.restore();
}
