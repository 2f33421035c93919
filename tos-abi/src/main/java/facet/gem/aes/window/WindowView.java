package facet.gem.aes.window;

import facet.gem.geometry.Rect;

/**
 * An open window as someone looking at the screen would describe it.
 *
 * @param kind wind_create's set of gadgets
 */
public record WindowView(String title, Rect bounds, Rect workArea, int kind) {}
