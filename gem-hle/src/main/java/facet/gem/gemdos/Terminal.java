package facet.gem.gemdos;

import facet.gem.bios.Bios;
import facet.gem.bios.Drivers;
import facet.gem.bios.Drivers.Routine;
import facet.gem.bios.Keyboard;
import facet.gem.cost.Cost;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.gem.kernel.TaskCatalogue;
import facet.state.Id;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.Device;

/** What GEMDOS adds to the BIOS's devices: tab stops, and Control-C, -S and -Q from the keyboard. */
final class Terminal implements Stateful {
    private static final int CONTROL_C = 0x03;
    private static final int CONTROL_Q = 0x11;
    private static final int CONTROL_S = 0x13;
    private static final int INTERRUPTED_EXIT_CODE = -32;
    private static final int TAB_COLUMNS = 8;

    /** What is done about a character that has been read. */
    enum Reading {
        /** Nothing; and if none is waiting, the result is 0. */
        @Id("polled")
        POLLED,
        @Id("raw")
        RAW,
        /** Control-C ends the program. */
        @Id("checked")
        CHECKED,
        /** The same, and the character is shown. */
        @Id("echoed")
        ECHOED
    }

    private final Kernel kernel;
    private final Drivers drivers;
    private final Keyboard keyboard;
    private final Processes processes;
    private int column;

    Terminal(Kernel kernel, Bios bios, Processes processes) {
        this.kernel = kernel;
        this.processes = processes;
        drivers = bios.drivers();
        keyboard = bios.keyboard();
        TaskCatalogue tasks = kernel.catalogue();
        tasks.add("text-output", TextOutput.class, () -> new TextOutput(Device.CONSOLE, new byte[0], false, 0));
        tasks.add("character-input", CharacterInput.class, () -> new CharacterInput(Device.CONSOLE, Reading.RAW));
        tasks.add("input-pause", InputPause.class, InputPause::new);
        tasks.add("byte-input", ByteInput.class, () -> new ByteInput(0));
        tasks.add("line-input", LineInput.class, () -> new LineInput(kernel, this, Device.CONSOLE, 0, 0, false));
    }

    /** The call's result is {@code result}, or 0 if the printer times out. */
    void write(Device device, byte[] text, boolean raw, int result) {
        kernel.start(new TextOutput(device, text, !raw && device == Device.CONSOLE, result));
    }

    /** The character is in d0 by the caller's next step. */
    void read(Device device, Reading reading) {
        kernel.start(new CharacterInput(device, reading));
    }

    /** The same for a call of one character, which first obeys a Control-S or Control-Q that is next in line. */
    void readAfterPause(Device device, Reading reading) {
        read(device, reading);
        if (device == Device.CONSOLE && (reading == Reading.CHECKED || reading == Reading.ECHOED)) {
            keyboard.dropNext(CONTROL_Q);
            if (keyboard.dropNext(CONTROL_S)) {
                kernel.start(new InputPause());
            }
        }
    }

    /** Fread of one byte, which takes any key as it comes. */
    void readByte(Device device, int buffer) {
        kernel.start(new CharacterInput(device, Reading.ECHOED), new ByteInput(buffer));
    }

    /** The column that output to the console has reached, as far as GEMDOS can tell. */
    int column() {
        return column;
    }

    static int tabStopAfter(int column) {
        return (column / TAB_COLUMNS + 1) * TAB_COLUMNS;
    }

    private void interrupt() {
        processes.terminate(INTERRUPTED_EXIT_CODE);
    }

    @Override
    public void exchange(State state) {
        column = state.int32("column", column);
    }

    private final class TextOutput implements Task {
        private Device device;
        private byte[] text;
        private boolean cooked;
        private int result;
        private int next;
        private boolean paused;

        TextOutput(Device device, byte[] text, boolean cooked, int result) {
            this.device = device;
            this.text = text;
            this.cooked = cooked;
            this.result = result;
        }

        @Override
        public boolean step() {
            boolean timedOut =
                    device == Device.PRINTER && next > 0 && kernel.cpu().d(0) == 0;
            if (timedOut || next == text.length) {
                kernel.cpu().setD(0, timedOut ? 0 : result);
                return true;
            }
            if (!cooked) {
                drivers.begin(Routine.XCONOUT, device, Byte.toUnsignedInt(text[next++]));
                return false;
            }
            if (keyboard.extract(CONTROL_C)) {
                interrupt();
                return true;
            }
            paused |= keyboard.extract(CONTROL_S);
            paused &= !keyboard.extract(CONTROL_Q);
            if (paused) {
                kernel.meter().charge(Cost.CONSOLE_CHARACTER);
            } else {
                writeCooked(Byte.toUnsignedInt(text[next]));
            }
            return false;
        }

        /** A tab stays the next character until its spaces have reached a tab stop. */
        private void writeCooked(int character) {
            boolean tab = character == '\t';
            next += !tab || column + 1 == tabStopAfter(column) ? 1 : 0;
            column = switch (character) {
                case '\r' -> 0;
                case '\b' -> Math.max(column - 1, 0);
                default -> tab || character >= ' ' ? column + 1 : column;
            };
            drivers.begin(Routine.XCONOUT, device, tab ? ' ' : character);
        }

        @Override
        public void exchange(State state) {
            device = state.choice("device", device);
            text = state.blob("text", text);
            cooked = state.bool("cooked", cooked);
            result = state.int32("result", result);
            next = state.int32("next", next);
            paused = state.bool("paused", paused);
        }
    }

    private final class InputPause implements Task {
        @Override
        public boolean isReady() {
            return keyboard.holds(CONTROL_Q) || keyboard.holds(CONTROL_C);
        }

        @Override
        public boolean step() {
            if (!keyboard.extract(CONTROL_Q) && keyboard.extract(CONTROL_C)) {
                interrupt();
            }
            return true;
        }

        @Override
        public void exchange(State state) {}
    }

    private final class ByteInput implements Task {
        private int buffer;

        ByteInput(int buffer) {
            this.buffer = buffer;
        }

        @Override
        public boolean step() {
            kernel.memory().writeByte(buffer, kernel.cpu().d(0) & 0xFF);
            kernel.cpu().setD(0, 1);
            return true;
        }

        @Override
        public void exchange(State state) {
            buffer = state.int32("buffer", buffer);
        }
    }

    private final class CharacterInput implements Task {
        private Device device;
        private Reading reading;
        private boolean asked;

        CharacterInput(Device device, Reading reading) {
            this.device = device;
            this.reading = reading;
        }

        @Override
        public boolean step() {
            if (!asked) {
                asked = true;
                drivers.begin(reading == Reading.POLLED ? Routine.XCONSTAT : Routine.XCONIN, device, 0);
                return false;
            }
            int answer = kernel.cpu().d(0);
            if (reading == Reading.POLLED && answer != 0) {
                read(device, Reading.RAW);
            } else if (reading != Reading.RAW && (answer & 0xFF) == CONTROL_C) {
                interrupt();
            } else if (reading == Reading.ECHOED) {
                // A tab is echoed as it is.
                write(device, new byte[] {(byte) answer}, (byte) answer == '\t', answer);
            }
            return true;
        }

        @Override
        public void exchange(State state) {
            device = state.choice("device", device);
            reading = state.choice("reading", reading);
            asked = state.bool("asked", asked);
        }
    }
}
