/** The bundled Reversi accessory and its disk; rules, players and the terminal game. */
// The modules that it exports to are built after it.
@SuppressWarnings("module")
module facet.reversi {
    requires transitive facet.common;
    requires transitive facet.disk;
    requires transitive facet.hardware;
    requires transitive facet.engine;
    requires transitive facet.automation;
    requires java.management;
    requires org.jline.reader;
    requires org.jline.terminal;
    requires static org.jspecify;

    exports facet.reversi to
            facet.launcher;
    exports facet.reversi.accessory to
            facet.launcher;
    exports facet.reversi.match to
            facet.launcher;
    exports facet.reversi.player to
            facet.launcher;
    exports facet.reversi.rules to
            facet.launcher;
    exports facet.reversi.terminal to
            facet.launcher;

    provides facet.automation.DefaultDisk with
            facet.reversi.BundledDiskService;
}
