package facet.tests.vdi;

import facet.tos.call.VdiFunction;

/** The arguments of one VDI call. */
record Call(VdiFunction function, int[] ints, int[] points, int source, int destination) {
    static Call of(VdiFunction function, int... ints) {
        return new Call(function, ints, new int[0], 0, 0);
    }

    Call at(int... coordinates) {
        return new Call(function, ints, coordinates, source, destination);
    }

    Call between(int sourceMfdb, int destinationMfdb) {
        return new Call(function, ints, points, sourceMfdb, destinationMfdb);
    }
}
