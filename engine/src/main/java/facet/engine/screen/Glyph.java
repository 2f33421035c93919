package facet.engine.screen;

import facet.gem.geometry.Rect;

/** A character at a place, whatever the font has made of it. */
public record Glyph(char character, Rect cell) {}
