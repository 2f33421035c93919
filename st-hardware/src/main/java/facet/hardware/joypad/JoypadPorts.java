package facet.hardware.joypad;

import facet.hardware.input.JoypadButton;
import facet.state.State;
import facet.state.Stateful;

/** Two joypads. Each is a matrix: the computer pulls any of four rows low, and reads six columns. */
public final class JoypadPorts implements Stateful {
    private static final int PORTS = 2;
    private static final int ROWS = 4;
    private static final int COLUMNS = 6;

    /** The first columns are the directions' lines, and the other two the fire buttons'. */
    private static final int DIRECTIONS = 4;

    private static final int ALL_HIGH = 0xFF;

    /** For each port, a bit for each closed switch, row by row. */
    private final int[] closed = new int[PORTS];

    private int rows = ALL_HIGH;

    public void reset() {
        rows = ALL_HIGH;
    }

    /** Port 0 is A, and 1 is B. */
    public void set(int port, JoypadButton button, boolean down) {
        closed[port] = down ? closed[port] | 1 << place(button) : closed[port] & ~(1 << place(button));
    }

    /** The low four bits are port A's rows. */
    public void select(int value) {
        rows = value;
    }

    /** Four bits for each port, A's the lowest. A closed switch reads as 0. */
    public int readDirections() {
        return read(0, DIRECTIONS);
    }

    /** Likewise, with two bits for each. */
    public int readButtons() {
        return read(DIRECTIONS, COLUMNS - DIRECTIONS);
    }

    private int read(int firstColumn, int count) {
        int lines = ALL_HIGH;
        for (int port = 0; port < PORTS; port++) {
            for (int row = 0; row < ROWS; row++) {
                if ((rows >> (port * ROWS + row) & 1) == 0) {
                    lines &= ~((closed[port] >> at(row, firstColumn) & ((1 << count) - 1)) << (port * count));
                }
            }
        }
        return lines;
    }

    private static int place(JoypadButton button) {
        return switch (button) {
            case UP -> at(0, 0);
            case DOWN -> at(0, 1);
            case LEFT -> at(0, 2);
            case RIGHT -> at(0, 3);
            case PAUSE -> at(0, 4);
            case FIRE_A -> at(0, 5);
            case STAR -> at(1, 0);
            case KEY_7 -> at(1, 1);
            case KEY_4 -> at(1, 2);
            case KEY_1 -> at(1, 3);
            case FIRE_B -> at(1, 5);
            case KEY_0 -> at(2, 0);
            case KEY_8 -> at(2, 1);
            case KEY_5 -> at(2, 2);
            case KEY_2 -> at(2, 3);
            case FIRE_C -> at(2, 5);
            case HASH -> at(3, 0);
            case KEY_9 -> at(3, 1);
            case KEY_6 -> at(3, 2);
            case KEY_3 -> at(3, 3);
            case OPTION -> at(3, 5);
        };
    }

    private static int at(int row, int column) {
        return row * COLUMNS + column;
    }

    @Override
    public void exchange(State state) {
        state.ints("closed", closed);
        rows = state.int32("rows", rows);
    }
}
