/** What a player can choose: shares of the screen's own pixels, along each side. */
export const RENDER_SCALES = ['auto', 1, 0.8, 0.65, 0.5, 0.35] as const;
