package facet.disk.format;

import facet.disk.archive.Member;
import facet.disk.archive.Unpacker;
import facet.disk.image.DiskImageException;
import facet.disk.image.DiskImages;
import facet.host.HostNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an archive has for an ST.
 *
 * @param files as they are in the archive, or in the one archive that is all it holds
 * @param all those, and the files of the archives among them, under the names of those archives
 */
public record ArchiveContents(List<Member> files, List<Member> all) {
    /** How many archives may lie within each other. */
    public static final int MAX_NESTING = 4;

    public static ArchiveContents of(String name, byte[] archive) throws IOException {
        return of(name, archive, new Unpacker(), 1);
    }

    private static ArchiveContents of(String name, byte[] archive, Unpacker unpacker, int depth) throws IOException {
        if (depth > MAX_NESTING) {
            throw new DiskImageException("archives lie more than " + MAX_NESTING + " deep within each other");
        }
        List<Member> files = unpacker.unpack(name, archive);
        if (files.size() == 1 && Unpacker.isArchive(files.get(0).contents())) {
            ArchiveContents inner = of(files.get(0).name(), files.get(0).contents(), unpacker, depth + 1);
            // One ordinary file that was packed by itself, such as a README.GZ, is meant to stay so.
            return inner.all.size() == 1 && inner.disks().isEmpty() && !inner.hasPrograms()
                    ? new ArchiveContents(files, List.of(files.get(0), inner.all.get(0)))
                    : inner;
        }
        List<Member> all = new ArrayList<>(files);
        // A program's own archives are its data, and may be anything.
        if (files.stream().noneMatch(ArchiveContents::isProgram)) {
            for (Member file : files) {
                if (Unpacker.isArchive(file.contents())) {
                    of(file.name(), file.contents(), unpacker, depth + 1)
                            .all
                            .forEach(inner -> all.add(below(file, inner)));
                }
            }
        }
        return new ArchiveContents(files, all);
    }

    private static Member below(Member archive, Member inner) {
        return new Member(
                Stream.concat(archive.names().stream(), inner.names().stream()).toList(),
                inner.contents(),
                inner.hardDisk());
    }

    /** Disk 2 comes before disk 10. */
    public List<Member> disks() {
        return all.stream()
                .filter(file -> file.hardDisk() == null)
                .filter(file -> DiskImages.isImage(file.contents()) || isImageByName(file))
                .sorted(Comparator.comparing(file -> inNumericOrder(file.path()), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    public List<Member> hardDisks() {
        return all.stream().filter(file -> file.hardDisk() != null).toList();
    }

    private static String inNumericOrder(String path) {
        return Pattern.compile("\\d+").matcher(path).replaceAll(number -> "%12s".formatted(number.group()));
    }

    /** A game's disk may have nothing by which to know it, and a damaged one should be refused as such. */
    private static boolean isImageByName(Member file) {
        return file.name().matches("(?is).*\\.(st|msa|dim|stx)")
                && file.contents().length > 0
                && ForeignFile.kindOf(file.contents()).isEmpty();
    }

    public boolean hasPrograms() {
        return files.stream().anyMatch(ArchiveContents::isProgram);
    }

    public static boolean isProgram(Member file) {
        return ForeignFile.isProgram(file.contents()) && !DiskImages.isImage(file.contents());
    }

    /** Refuses an archive that is empty, or is only there for a disk or an archive that cannot be read. */
    public void requireUse() throws DiskImageException {
        if (files.isEmpty()) {
            throw new DiskImageException("the archive holds no files");
        }
        if (disks().isEmpty() && hardDisks().isEmpty() && !hasPrograms()) {
            for (Member file : all) {
                Optional<String> kind = ForeignFile.unsupportedKindOf(file.contents());
                if (kind.isPresent()) {
                    throw new DiskImageException(file.path() + " in it is " + ForeignFile.refusal(kind.get()));
                }
            }
        }
    }

    /** As {@link MediumFile#member} has it. */
    private static String spellingOf(Member file) {
        return file.names().stream().map(HostNames::safe).collect(Collectors.joining("/"));
    }

    /** By its path, or failing that by its own name in any letter case. */
    Member named(String path) throws DiskImageException {
        List<Member> exact = all.stream()
                .filter(file -> file.path().equals(path) || spellingOf(file).equals(path))
                .toList();
        List<Member> alike = all.stream()
                .filter(file ->
                        file.name().equalsIgnoreCase(path) || file.path().equalsIgnoreCase(path))
                .toList();
        if (exact.isEmpty() && alike.size() != 1) {
            throw new DiskImageException(
                    alike.isEmpty() ? "no such file in the archive" : "the archive has several files of that name");
        }
        return (exact.isEmpty() ? alike : exact).get(0);
    }
}
