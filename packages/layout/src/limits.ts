/** How far components may nest. */
export const MAX_DEPTH = 20;
/** The components in one layout. */
export const MAX_NODES = 2000;
/** The JSON that one layout's references may give in all, in characters. It is stored with the layout. */
export const MAX_DATA_LENGTH = 1_000_000;
