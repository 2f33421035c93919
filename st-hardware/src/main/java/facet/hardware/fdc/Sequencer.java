package facet.hardware.fdc;

import facet.hardware.fdc.Command.Kind;
import facet.hardware.floppy.DataField;
import facet.hardware.floppy.DriveCable;
import facet.hardware.floppy.FormatCodes;
import facet.hardware.floppy.IdField;
import facet.hardware.floppy.Track;
import facet.state.Id;
import facet.state.State;
import facet.state.Stateful;

/** Carries out one command of type I, II or III on a turning disk, by the data sheet's flow charts. */
final class Sequencer implements Stateful {
    private static final int SETTLE_CYCLES = 15 * Spindle.CYCLES_PER_MILLISECOND;
    private static final int SEARCH_REVOLUTIONS = 5;
    private static final int INWARDS = 1;
    private static final int OUTWARDS = -1;

    /** How long a writing command waits for its first byte: from the ID field's end, or from its own start. */
    private static final int SECTOR_PATIENCE_BYTES = 11;

    private static final int TRACK_PATIENCE_BYTES = 3;

    /** What happens when the present wait ends. */
    private enum Phase {
        @Id("seek")
        SEEK,
        @Id("stepped")
        STEPPED,
        @Id("settled")
        SETTLED,
        @Id("search")
        SEARCH,
        @Id("first-byte-due")
        FIRST_BYTE_DUE,
        @Id("track-starts")
        TRACK_STARTS,
        @Id("read-byte")
        READ_BYTE,
        @Id("write-byte")
        WRITE_BYTE,
        @Id("format-byte")
        FORMAT_BYTE,
        @Id("sector-ends")
        SECTOR_ENDS,
        @Id("finish")
        FINISH
    }

    private final Registers registers;
    private final Spindle spindle;
    private final DriveCable cable;
    private final Runnable finished;
    private final Transfer transfer = new Transfer();

    private Command command = new Command(0);
    private Phase phase = Phase.FINISH;
    private int direction = INWARDS;
    private int revolutions;
    private int cyclesPerByte;
    private boolean fieldIntact;

    Sequencer(Registers registers, Spindle spindle, DriveCable cable, Runnable finished) {
        this.registers = registers;
        this.spindle = spindle;
        this.cable = cable;
        this.finished = finished;
    }

    void start(Command command) {
        this.command = command;
        switch (command.kind()) {
            case RESTORE -> {
                registers.track = 0xFF;
                registers.data = 0;
                seek();
            }
            case SEEK -> seek();
            case STEP -> step(direction, command.updatesTrack(), Phase.STEPPED);
            case STEP_IN -> step(INWARDS, command.updatesTrack(), Phase.STEPPED);
            case STEP_OUT -> step(OUTWARDS, command.updatesTrack(), Phase.STEPPED);
            default -> await(command.letsHeadSettle() ? SETTLE_CYCLES : 0, Phase.SETTLED);
        }
    }

    /** The wait that this asked of the spindle is over. */
    void resume() {
        switch (phase) {
            case SEEK -> seek();
            case STEPPED -> verifyIfAsked();
            case SETTLED -> beginOnTrack();
            case SEARCH -> examineTrack();
            case FIRST_BYTE_DUE -> beginWriting();
            case TRACK_STARTS -> beginWholeTrack();
            case READ_BYTE -> readByte();
            case WRITE_BYTE -> writeByte();
            case FORMAT_BYTE -> formatByte();
            case SECTOR_ENDS -> endSector();
            case FINISH -> finished.run();
        }
    }

    private void seek() {
        if (registers.track == registers.data) {
            verifyIfAsked();
        } else {
            step(registers.data > registers.track ? INWARDS : OUTWARDS, true, Phase.SEEK);
        }
    }

    private void step(int towards, boolean updateTrack, Phase next) {
        direction = towards;
        if (updateTrack) {
            registers.track = (registers.track + direction) & 0xFF;
        }
        if (direction == OUTWARDS && cable.isAtTrackZero()) {
            registers.track = 0;
            verifyIfAsked();
        } else {
            cable.step(direction);
            await(command.stepMillis() * Spindle.CYCLES_PER_MILLISECOND, next);
        }
    }

    private void verifyIfAsked() {
        if (!command.letsHeadSettle()) {
            finished.run();
        } else if (command.kind() == Kind.RESTORE && !cable.isAtTrackZero()) {
            fail(Status.NOT_FOUND);
        } else {
            await(SETTLE_CYCLES, Phase.SETTLED);
        }
    }

    private void beginOnTrack() {
        if (command.writes() && cable.isWriteProtected()) {
            fail(Status.WRITE_PROTECT);
        } else if (command.kind() == Kind.READ_TRACK) {
            await(spindle.cyclesToIndex(), Phase.TRACK_STARTS);
        } else if (command.kind() == Kind.WRITE_TRACK) {
            cyclesPerByte = cable.track().cyclesPerByte();
            registers.setRequest(true);
            awaitBytes(TRACK_PATIENCE_BYTES, Phase.FIRST_BYTE_DUE);
        } else {
            revolutions = 0;
            awaitNextIdField(cable.track());
        }
    }

    /** Or the index, if that comes first. */
    private void awaitNextIdField(Track track) {
        int cycles = spindle.cyclesToIndex();
        for (IdField id : track.idFields()) {
            int ahead = id.position() * track.cyclesPerByte() - spindle.angle();
            if (ahead > 0) {
                cycles = Math.min(cycles, ahead);
            }
        }
        await(cycles, Phase.SEARCH);
    }

    private void examineTrack() {
        if (spindle.angle() == 0 && cable.hasDisk() && ++revolutions == SEARCH_REVOLUTIONS) {
            fail(Status.NOT_FOUND);
            return;
        }
        Track track = cable.track();
        cyclesPerByte = track.cyclesPerByte();
        for (IdField id : track.idFields()) {
            if (id.position() * cyclesPerByte == spindle.angle() && accept(track, id)) {
                return;
            }
        }
        awaitNextIdField(track);
    }

    /** Goes on with this sector if it is the one that the command is looking for. */
    private boolean accept(Track track, IdField id) {
        if (command.kind() == Kind.READ_ADDRESS) {
            fieldIntact = id.intact();
            transfer.begin(id.position(), track.readId(id));
            awaitBytes(1, Phase.READ_BYTE);
            return true;
        }
        if (id.track() != registers.track || (!command.movesHead() && id.sector() != registers.sector)) {
            return false;
        }
        if (!id.intact()) {
            registers.flags |= Status.CRC_ERROR;
            return false;
        }
        registers.flags &= ~Status.CRC_ERROR;
        if (command.movesHead()) {
            awaitBytes(IdField.BYTES, Phase.FINISH);
            return true;
        }
        if (command.writes()) {
            transfer.begin(id.end() + Track.ID_TO_DATA, new byte[id.sectorBytes()]);
            registers.setRequest(true);
            awaitBytes(IdField.BYTES + SECTOR_PATIENCE_BYTES, Phase.FIRST_BYTE_DUE);
            return true;
        }
        return beginReadingSector(track, id);
    }

    private boolean beginReadingSector(Track track, IdField id) {
        DataField data = track.dataField(id);
        if (data == null) {
            return false;
        }
        registers.flags = (registers.flags & ~Status.DELETED_DATA) | (data.deleted() ? Status.DELETED_DATA : 0);
        fieldIntact = data.intact();
        transfer.begin(data.position(), track.readData(id, data));
        awaitBytes(data.position() + 1 - id.position(), Phase.READ_BYTE);
        cyclesPerByte = data.cyclesPerByte();
        return true;
    }

    private void beginWriting() {
        if (registers.isRequesting()) {
            fail(Status.LOST_DATA);
        } else if (command.kind() == Kind.WRITE_TRACK) {
            await(spindle.cyclesToIndex(), Phase.TRACK_STARTS);
        } else {
            awaitBytes(Track.ID_TO_DATA - SECTOR_PATIENCE_BYTES, Phase.WRITE_BYTE);
        }
    }

    private void beginWholeTrack() {
        if (!cable.hasDisk()) {
            await(spindle.cyclesToIndex(), Phase.TRACK_STARTS);
            return;
        }
        Track track = cable.track();
        cyclesPerByte = track.cyclesPerByte();
        if (command.writes()) {
            transfer.begin(0, new byte[track.length()]);
            formatByte();
        } else {
            transfer.begin(0, track.read(0, track.length()));
            awaitBytes(1, Phase.READ_BYTE);
        }
    }

    private void readByte() {
        registers.give(transfer.next());
        if (!transfer.isComplete()) {
            awaitBytes(1, Phase.READ_BYTE);
        } else if (command.kind() == Kind.READ_SECTOR) {
            awaitBytes(DataField.CRC_BYTES, Phase.SECTOR_ENDS);
        } else if (command.kind() == Kind.READ_ADDRESS) {
            registers.sector = transfer.bytes()[0] & 0xFF;
            fail(fieldIntact ? 0 : Status.CRC_ERROR);
        } else {
            finished.run();
        }
    }

    private void writeByte() {
        transfer.add(registers.take());
        if (transfer.isComplete()) {
            cable.writeSector(transfer.position(), command.writesDeletedMark(), transfer.bytes());
            fieldIntact = true;
            awaitBytes(1 + DataField.CRC_BYTES + 1, Phase.SECTOR_ENDS);
        } else {
            registers.setRequest(true);
            awaitBytes(1, Phase.WRITE_BYTE);
        }
    }

    private void formatByte() {
        int code = registers.take();
        transfer.add(code);
        int cycles = FormatCodes.width(code) * cyclesPerByte;
        if (cycles < spindle.cyclesToIndex()) {
            registers.setRequest(true);
            await(cycles, Phase.FORMAT_BYTE);
        } else {
            cable.format(transfer.bytes());
            await(spindle.cyclesToIndex(), Phase.FINISH);
        }
    }

    private void endSector() {
        if (!fieldIntact) {
            fail(Status.CRC_ERROR);
        } else if (command.isMultiple()) {
            registers.sector = (registers.sector + 1) & 0xFF;
            beginOnTrack();
        } else {
            finished.run();
        }
    }

    private void fail(int flags) {
        registers.flags |= flags;
        finished.run();
    }

    private void awaitBytes(int count, Phase next) {
        await(count * cyclesPerByte, next);
    }

    private void await(int cycles, Phase next) {
        phase = next;
        spindle.await(cycles);
    }

    @Override
    public void exchange(State state) {
        state.part("transfer", transfer);
        command = new Command(state.int32("command", command.code()));
        phase = state.choice("phase", phase);
        direction = state.int32("direction", direction);
        revolutions = state.int32("revolutions", revolutions);
        cyclesPerByte = state.int32("cycles-per-byte", cyclesPerByte);
        fieldIntact = state.bool("field-intact", fieldIntact);
    }
}
