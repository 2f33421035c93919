package facet.gem.vdi.text;

import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.font.Font;
import facet.tos.font.FontHeader;
import facet.tos.font.FontHeader.Metric;
import facet.tos.font.Scale;
import facet.tos.memory.LineAVariables;
import java.util.ArrayList;
import java.util.List;

/** The installed fonts: the chains of headers in Line-A's FONT_RING, each face from its smallest size up. */
public final class FontRing implements Stateful {
    public static final int SYSTEM_FACE = 1;

    private static final int CHAINS = 3;
    private static final int LOADED_CHAIN = 2;

    /** Ends a chain that leads back into itself. */
    private static final int MOST_FONTS = 256;

    private final Memory memory;
    private final LineAVariables lineA;

    /** What {@link #link} last put into the ring. */
    private int linked;

    public FontRing(Memory memory, LineAVariables lineA) {
        this.memory = memory;
        this.lineA = lineA;
    }

    public FontHeader defaultFont() {
        return new FontHeader(memory, lineA.longWord(LineAVariables.DEF_FONT));
    }

    /** Puts a workstation's loaded fonts into the ring. Without a GDOS, those that a program has put there stay. */
    public void link(int loaded) {
        if (loaded != linked) {
            linked = loaded;
            lineA.setLongWord(LineAVariables.FONT_RING + LOADED_CHAIN * Integer.BYTES, loaded);
        }
    }

    /** Makes a chain of loaded fonts ready to draw with, and returns the number of its faces. */
    public int prepare(int loaded) {
        List<FontHeader> fonts = chain(loaded);
        fonts.forEach(FontHeader::toMotorolaFormat);
        return (int) fonts.stream().mapToInt(FontHeader::id).distinct().count();
    }

    public List<FontHeader> chain(int first) {
        List<FontHeader> fonts = new ArrayList<>();
        for (int address = first; address != 0 && fonts.size() < MOST_FONTS; ) {
            FontHeader header = new FontHeader(memory, address);
            fonts.add(header);
            address = header.next();
        }
        return fonts;
    }

    /** The smallest font of face number {@code number}, counted from 1; of the system face if there is none. */
    public FontHeader faceNumber(int number) {
        List<Integer> ids = all().stream().map(FontHeader::id).distinct().toList();
        return sizesOf(number >= 1 && number <= ids.size() ? ids.get(number - 1) : SYSTEM_FACE)
                .get(0);
    }

    /** The largest font that is no higher above the baseline than {@code pixels}, scaled towards that height. */
    public Font byHeight(int face, int pixels) {
        List<FontHeader> sizes = sizesOf(face);
        int index = 0;
        while (index + 1 < sizes.size() && sizes.get(index + 1).metric(Metric.TOP) <= pixels) {
            index++;
        }
        Font font = scaled(sizes.get(index), pixels);
        // Doubling can overshoot by a pixel, and the manual promises not to exceed the request.
        boolean overshoots = font.isDoubled() && font.metric(Metric.TOP) > pixels;
        return overshoots && index + 1 < sizes.size() ? scaled(sizes.get(index + 1), pixels) : font;
    }

    /** The largest font, as it is or doubled, of at most {@code points}; the smallest if all are larger. */
    public Font byPoints(int face, int points) {
        List<FontHeader> sizes = sizesOf(face);
        Font best = new Font(sizes.get(0));
        for (Scale scale : List.of(Scale.NONE, Scale.DOUBLE)) {
            for (FontHeader header : sizes) {
                Font font = new Font(header, scale);
                if (font.points() <= points && font.points() > best.points()) {
                    best = font;
                }
            }
        }
        return best;
    }

    private static Font scaled(FontHeader header, int pixels) {
        int top = header.metric(Metric.TOP);
        return top == pixels ? new Font(header) : new Font(header, Scale.between(top, pixels));
    }

    /** Never empty: the system face stands in for one that is not installed. */
    private List<FontHeader> sizesOf(int face) {
        List<FontHeader> sizes = all();
        sizes.removeIf(header -> header.id() != face);
        if (!sizes.isEmpty()) {
            return sizes;
        }
        return face == SYSTEM_FACE ? List.of(defaultFont()) : sizesOf(SYSTEM_FACE);
    }

    private List<FontHeader> all() {
        List<FontHeader> fonts = new ArrayList<>();
        for (int index = 0; index < CHAINS; index++) {
            fonts.addAll(chain(lineA.longWord(LineAVariables.FONT_RING + index * Integer.BYTES)));
        }
        return fonts;
    }

    @Override
    public void exchange(State state) {
        linked = state.int32("linked", linked);
    }
}
