package facet.disk.hostfolder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import facet.host.HostFiles;
import facet.host.HostNames;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What a guest may see of the host: the ordinary files and folders below {@code root}, which is a real path. Links
 * are checked each time, since one may be changed at any moment.
 */
record HostFolder(Path root, Hidden hidden) {
    /** Empty for what is missing, hidden by a dot, a device or pipe, too large for GEMDOS, or linked from outside. */
    Optional<BasicFileAttributes> look(Path entry) {
        try {
            Path real = inside(entry);
            BasicFileAttributes found = Files.readAttributes(real, BasicFileAttributes.class);
            boolean isVisible = found.isDirectory()
                    ? entry.equals(root) || !Files.isSymbolicLink(entry) || !leadsBack(entry, real)
                    : found.isRegularFile() && found.size() <= Integer.MAX_VALUE;
            return isVisible ? Optional.of(found) : Optional.empty();
        } catch (IOException unreachable) {
            return Optional.empty();
        }
    }

    /** The same for an entry of a folder that has just been looked at, which spares following the whole path again. */
    Optional<BasicFileAttributes> lookAtLastName(Path entry) {
        try {
            BasicFileAttributes found = Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS);
            boolean isPlain = !found.isSymbolicLink() && !found.isOther() && found.size() <= Integer.MAX_VALUE;
            return isPlain && !String.valueOf(entry.getFileName()).startsWith(".") ? Optional.of(found) : look(entry);
        } catch (IOException unreachable) {
            return Optional.empty();
        }
    }

    /** Whether an entry is there only for the sake of what is hidden, so that a first run would not have found it. */
    boolean isLeftOut(Path entry) {
        if (hidden.includes(entry)) {
            return true;
        }
        if (!Files.isDirectory(entry, NOFOLLOW_LINKS)) {
            return false;
        }
        boolean isForOutputs = hidden.liesIn(entry);
        try (DirectoryStream<Path> inside = Files.newDirectoryStream(entry)) {
            for (Path each : inside) {
                if (!isLeftOut(each)) {
                    return false;
                }
                isForOutputs = true;
            }
            return isForOutputs;
        } catch (IOException | DirectoryIteratorException unreadable) {
            return false;
        }
    }

    /** Whether the way to an entry leads through a link. */
    static boolean isBeyondLink(Path entry) {
        return !HostFiles.realPlace(entry).equals(entry);
    }

    /** Also those that the guest cannot see. */
    List<Path> entries(Path folder) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(inside(folder))) {
            stream.forEach(entry -> entries.add(folder.resolve(entry.getFileName())));
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        return entries;
    }

    byte[] read(Path file, int offset, int length) throws IOException {
        try (FileChannel channel = FileChannel.open(inside(file))) {
            ByteBuffer bytes = ByteBuffer.allocate(length);
            for (int count = 0; count >= 0 && bytes.hasRemaining(); ) {
                count = channel.read(bytes, (long) offset + bytes.position());
            }
            return bytes.hasRemaining() ? Arrays.copyOf(bytes.array(), bytes.position()) : bytes.array();
        }
    }

    /** The real path of something that exists, unless the guest may not reach it. */
    Path inside(Path entry) throws IOException {
        Path real = entry.toRealPath();
        if (!real.startsWith(root) || isHidden(real) || isHidden(entry)) {
            throw new FileSystemException(entry.toString(), null, "it leads out of the drive");
        }
        return real;
    }

    private boolean isHidden(Path entry) {
        for (int i = root.getNameCount(); i < entry.getNameCount(); i++) {
            if (entry.getName(i).toString().startsWith(".")) {
                return true;
            }
        }
        return false;
    }

    private static boolean leadsBack(Path link, Path target) throws IOException {
        return link.resolveSibling("").toRealPath().startsWith(target);
    }

    /** As in {@code docs/read me.txt}. */
    String relative(Path entry) {
        List<String> names = new ArrayList<>();
        for (Path path = entry; path != null && !path.equals(root); path = path.getParent()) {
            names.add(0, HostNames.of(path));
        }
        return String.join("/", names);
    }

    /** The reverse of {@link #relative}, for text that may come from a damaged file. */
    Path resolve(String relative) {
        Path path = root;
        for (String name : relative.split("/", -1)) {
            path = child(path, name);
        }
        return path;
    }

    /** A name that the host gave stays as it is, unless it would lead elsewhere. */
    static Path child(Path folder, String name) {
        boolean isPlain = !name.isEmpty() && !name.startsWith(".") && name.indexOf('\0') < 0;
        Path child = isPlain ? HostNames.in(folder, name) : folder;
        return folder.equals(child.getParent()) && name.equals(HostNames.of(child))
                ? child
                : HostNames.in(folder, HostNames.safe(name));
    }
}
