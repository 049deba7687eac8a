/**
 * What is wrong with a file, as a clause without its name or a full stop: "the file is empty".
 * Any other error while decoding is a fault of Spritey or of the machine, and must not condemn the file.
 */
export class FileFault extends Error {}
