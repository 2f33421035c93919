package facet.gem.kernel;

/**
 * A crash, or a call that the built-in system lacks. The machine goes on afterwards.
 *
 * @param program the name of the program at fault
 * @param problem what it did, as the rest of a sentence: "crashed with a bus error reading $000000"
 * @param place where: "$00A1F4 (REVERSI+$F4)"
 */
public record GuestFault(String program, String problem, String place) {
    public String message() {
        return program + " " + problem + " at " + place;
    }
}
