package facet.tests;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Facet's modules export to everyone, read from their descriptors on the class path. */
final class PublicApi {
    private PublicApi() {}

    /** By the module's folder in the checkout. */
    static Map<String, Set<String>> packagesByModule() {
        Path root = Checkout.ROOT.toAbsolutePath().normalize();
        Map<String, Set<String>> modules = new TreeMap<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            Path classes = Path.of(entry).toAbsolutePath().normalize();
            if (classes.startsWith(root)) {
                ModuleFinder.of(classes).findAll().stream()
                        .flatMap(module -> module.descriptor().exports().stream())
                        .filter(exported -> !exported.isQualified())
                        .forEach(exported -> modules.computeIfAbsent(
                                        root.relativize(classes).getName(0).toString(), first -> new TreeSet<>())
                                .add(exported.source()));
            }
        }
        return modules;
    }

    static Set<String> packages() {
        return packagesByModule().values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    }

    static List<Class<?>> typesIn(Set<String> packages) {
        return new ClassFileImporter()
                .withImportOption(location -> !location.contains("test-classes")).importPackages(packages).stream()
                        .filter(type -> packages.contains(type.getPackageName()))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(PublicApi::isVisible)
                        .sorted(Comparator.comparing(Class::getName))
                        .toList();
    }

    /** A line for the type, and one for each thing that a user's code can name in it. */
    static List<String> signaturesOf(Class<?> type) {
        Set<String> members = new TreeSet<>();
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(above -> above != Object.class)
                .forEach(above -> members.add("is " + above.getTypeName()));
        Stream.of(type.getDeclaredFields())
                .filter(PublicApi::isVisible)
                .forEach(field -> members.add(field.toGenericString()));
        Stream.concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isVisible(member)
                        && !Set.of("equals", "hashCode", "toString").contains(member.getName()))
                .forEach(member -> members.add(member.toGenericString()));
        String kind = type.isAnnotation() ? "annotation" : type.isInterface() ? "interface" : "class";
        return Stream.concat(Stream.of(kind), members.stream())
                .map(member -> type.getName() + ": "
                        + member.replace(type.getName() + ".", "")
                                .replaceAll("\\b(public|final|abstract|default) |\\bjava(\\.[a-z]+)+\\.", ""))
                .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(Member member) {
        return Modifier.isPublic(member.getModifiers()) && !member.isSynthetic();
    }
}
