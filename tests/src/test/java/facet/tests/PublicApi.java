package facet.tests;

import java.io.File;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** What Facet's modules export to everyone, read from the descriptors on the class path. */
final class PublicApi {
    private PublicApi() {}

    static Set<String> packages() {
        Set<String> packages = new TreeSet<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            if (Path.of(entry)
                    .toAbsolutePath()
                    .normalize()
                    .startsWith(Checkout.ROOT.toAbsolutePath().normalize())) {
                ModuleFinder.of(Path.of(entry)).findAll().stream()
                        .flatMap(module -> module.descriptor().exports().stream())
                        .filter(exported -> !exported.isQualified())
                        .forEach(exported -> packages.add(exported.source()));
            }
        }
        return packages;
    }
}
