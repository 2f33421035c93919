package facet.gem.desktop.settings;

import facet.gem.geometry.Rect;

/**
 * A #W line.
 *
 * @param cells the window's place in character cells
 * @param path as in {@code A:\*.*}; empty for a window that is closed
 */
public record WindowSetting(int firstColumn, int firstRow, Rect cells, String path) {}
