package facet.reversi.terminal;

/**
 * How the game looks.
 *
 * @param colour adds escape sequences, which only repeat what the characters say
 * @param quiet leaves out the boards and the prompts of a typed game
 */
public record Style(boolean ascii, boolean colour, boolean quiet) {}
