/** The built-in system: BIOS, XBIOS, GEMDOS, VDI, AES and desktop. */
// The modules that it exports to are built after it.
@SuppressWarnings("module")
module facet.gem {
    requires transitive facet.common;
    requires transitive facet.m68k;
    requires transitive facet.disk;
    requires transitive facet.hardware;
    requires static org.jspecify;

    exports facet.gem.aes.object;
    exports facet.gem.aes.window;
    exports facet.gem to
            facet.engine,
            facet.automation;
    exports facet.gem.aes to
            facet.engine;
    exports facet.gem.aes.call to
            facet.engine;
    exports facet.gem.aes.event to
            facet.engine;
    exports facet.gem.aes.menu to
            facet.engine,
            facet.automation;
    exports facet.gem.aes.screen to
            facet.engine,
            facet.automation;
    exports facet.gem.art to
            facet.engine,
            facet.automation,
            facet.launcher;
    exports facet.gem.bios to
            facet.engine,
            facet.automation,
            facet.launcher;
    exports facet.gem.console to
            facet.automation;
    exports facet.gem.cost to
            facet.automation;
    exports facet.gem.desktop to
            facet.engine;
    exports facet.gem.gemdos to
            facet.engine;
    exports facet.gem.kernel to
            facet.engine;
    exports facet.gem.linea to
            facet.engine,
            facet.automation;
    exports facet.gem.memory to
            facet.engine,
            facet.automation;
    exports facet.gem.vdi to
            facet.engine,
            facet.automation;
    exports facet.gem.vdi.raster to
            facet.engine;
    exports facet.gem.vdi.text to
            facet.engine;
    exports facet.gem.xbios to
            facet.engine;
    exports facet.tos.call to
            facet.engine,
            facet.automation;
    exports facet.tos.console to
            facet.engine;
}
