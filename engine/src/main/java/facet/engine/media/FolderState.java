package facet.engine.media;

import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.hostfolder.FolderChanges;
import facet.disk.hostfolder.FolderChanges.Entry;
import facet.disk.hostfolder.HostVolume;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A folder's share of a snapshot: the guest's changes, and none of the host's files. */
record FolderState(HostVolume volume) implements Stateful {
    private static final Entry BLANK = new Entry(DosPath.ROOT, false, "", 0, "", "", false, 0, null, null);

    @Override
    public void exchange(State state) {
        FolderChanges now = volume.changes();
        List<Entry> entries = new ArrayList<>(now.entries());
        List<String> deleted = new ArrayList<>(now.deleted());
        state.values(entries, BLANK, entry -> exchange(state, entry));
        state.values(deleted, "", state::text);
        if (state.restoring()) {
            volume.restore(new FolderChanges(entries, deleted));
        }
    }

    private static Entry exchange(State state, Entry entry) {
        DosTimestamp when = Objects.requireNonNullElse(entry.timestamp(), HostVolume.UNDATED);
        return new Entry(
                DosPath.parse(state.text(entry.path().toString())),
                state.bool(entry.isFolder()),
                state.text(entry.firstName()),
                state.int32(entry.serial()),
                state.text(entry.hostName()),
                state.text(entry.origin()),
                state.bool(entry.isMoved()),
                state.int32(entry.attributes()),
                state.bool(entry.timestamp() != null)
                        ? new DosTimestamp(state.int32(when.date()), state.int32(when.time()))
                        : null,
                state.bool(entry.contents() != null)
                        ? state.blob(Objects.requireNonNullElse(entry.contents(), new byte[0]))
                        : null);
    }
}
