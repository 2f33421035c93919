package facet.reversi.terminal;

import facet.reversi.rules.Game;

/** One way to show the game and to take a person's wishes. */
interface View {
    /** One sentence about what has just happened. */
    void tell(String news);

    /** The computer is about to answer this. */
    void showThinking(Game game);

    Request ask(History history);

    void showEnd(Result result);
}
