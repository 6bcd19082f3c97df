// What ../src/lib.rs exports.

export type Exports = {
  memory: WebAssembly.Memory;
  thimble_buffer(length: number): number;
  thimble_answer(): number;
};
