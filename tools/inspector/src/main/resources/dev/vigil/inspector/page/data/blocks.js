// The recording lies in the page as pieces of Base64. Only the bytes that are asked for are decoded.

/** @typedef {{ type: string, offset: number, length: number }} Block */

const FIRST_BLOCK = 12;
const HEAD_BYTES = 13;

export class Blocks {
  /** @param {string[]} pieces all but the last of one length, with no padding */
  constructor(pieces) {
    this.pieces = pieces;
    const digits = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const padding = pieces.at(-1)?.slice(-2).replace(/[^=]/g, "").length ?? 0;
    this.size = Math.floor(digits / 4) * 3 - padding;
  }

  /** Every whole block, in order. */
  list() {
    /** @type {Block[]} */
    const blocks = [];
    for (let offset = FIRST_BLOCK; offset + HEAD_BYTES <= this.size;) {
      const head = new DataView(this.#read(offset, HEAD_BYTES).buffer);
      const length = head.getUint32(1);
      offset += HEAD_BYTES + length;
      if (offset <= this.size) {
        blocks.push({ type: String.fromCharCode(head.getUint8(0)), offset: offset - length, length });
      }
    }
    return blocks;
  }

  /**
   * @param {Block} block
   * @returns {Promise<any>} its JSON object
   */
  inflate(block) {
    const bytes = this.#read(block.offset, block.length);
    const source = new ReadableStream({
      start(controller) {
        controller.enqueue(bytes);
        controller.close();
      },
    });
    return new Response(source.pipeThrough(new DecompressionStream("deflate"))).json();
  }

  /**
   * @param {number} offset
   * @param {number} length
   */
  #read(offset, length) {
    const perPiece = this.pieces[0].length;
    const from = Math.floor(offset / 3) * 4;
    const to = Math.ceil((offset + length) / 3) * 4;
    let digits = "";
    for (let piece = Math.floor(from / perPiece); piece * perPiece < to; piece++) {
      digits += this.pieces[piece].substring(from - piece * perPiece, to - piece * perPiece);
    }
    const binary = atob(digits);
    const skip = offset % 3;
    const bytes = new Uint8Array(length);
    for (let i = 0; i < length; i++) {
      bytes[i] = binary.charCodeAt(skip + i);
    }
    return bytes;
  }
}
