package facet.state;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;

/** Finds the {@link Id} of each enum constant, when a snapshot first needs it. */
public final class Ids {
    private static final ClassValue<List<String>> BY_ORDINAL = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> read(type, ((Enum<?>) constant).name()))
                    .toList();
        }
    };

    private Ids() {}

    public static String of(Enum<?> constant) {
        return BY_ORDINAL.get(constant.getDeclaringClass()).get(constant.ordinal());
    }

    static <E extends Enum<E>> E constant(Class<E> type, String id) {
        int ordinal = BY_ORDINAL.get(type).indexOf(id);
        if (ordinal < 0) {
            throw new IllegalArgumentException("an unknown value for " + type.getSimpleName());
        }
        return type.getEnumConstants()[ordinal];
    }

    private static String read(Class<?> type, String name) {
        try {
            Field constant = type.getDeclaredField(name);
            Id id = constant.getAnnotation(Id.class);
            if (id == null) {
                throw new IllegalStateException(type.getName() + "." + name + " is saved, so it needs an @Id");
            }
            return id.value();
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("every constant is a field", e);
        }
    }
}
