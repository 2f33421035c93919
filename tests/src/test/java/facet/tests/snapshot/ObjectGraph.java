package facet.tests.snapshot;

import facet.gem.kernel.Task;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Walks all that a machine refers to, by reflection. Fields go by {@code Class.field}. */
final class ObjectGraph {
    private record Pair(Object one, Object other, String field) {}

    private final Set<String> leftOut;

    /** {@code leftOut} names fields, or whole classes, that are not followed. */
    ObjectGraph(Set<String> leftOut) {
        this.leftOut = leftOut;
    }

    /** The fields in which two graphs differ. */
    Set<String> differences(Object one, Object other) {
        return walk(one, other, (owner, field) -> {});
    }

    void forEachField(Object root, BiConsumer<Object, Field> visitor) {
        walk(root, root, visitor);
    }

    /** One task of every kind that the machine's catalogue has, by id. */
    static Map<String, Task> blankTasks(Object machine) {
        Map<String, Task> tasks = new TreeMap<>();
        new ObjectGraph(Set.of()).forEachField(machine, (owner, field) -> {
            if (nameOf(field).equals("TaskCatalogue.blanks") && read(field, owner) instanceof Map<?, ?> blanks) {
                blanks.forEach((id, blank) -> tasks.put((String) id, (Task) ((Supplier<?>) blank).get()));
            }
        });
        return tasks;
    }

    static String nameOf(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private Set<String> walk(Object one, Object other, BiConsumer<Object, Field> visitor) {
        Set<String> differences = new TreeSet<>();
        Map<Object, Set<Object>> compared = new IdentityHashMap<>();
        Deque<Pair> open = new ArrayDeque<>(List.of(new Pair(one, other, "the root")));
        while (!open.isEmpty()) {
            Pair pair = open.remove();
            if (pair.one() == null || pair.other() == null || isValue(pair.one())) {
                if (!Objects.deepEquals(comparable(pair.one()), comparable(pair.other()))) {
                    differences.add(pair.field());
                }
            } else if (compared.computeIfAbsent(pair.one(), key -> Collections.newSetFromMap(new IdentityHashMap<>()))
                            .add(pair.other())
                    && !descend(pair, open, visitor)) {
                differences.add(pair.field());
            }
        }
        return differences;
    }

    /** False if the two have different shapes. */
    private boolean descend(Pair pair, Deque<Pair> open, BiConsumer<Object, Field> visitor) {
        List<?> ones = elementsOf(pair.one());
        if (ones != null) {
            List<?> others = elementsOf(pair.other());
            for (int i = 0; i < Math.min(ones.size(), others.size()); i++) {
                open.add(new Pair(ones.get(i), others.get(i), pair.field()));
            }
            return ones.size() == others.size();
        }
        if (pair.one().getClass() != pair.other().getClass()) {
            return false;
        }
        for (Class<?> type = pair.one().getClass(); isOurs(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !leftOut.contains(nameOf(field))
                        && !leftOut.contains(type.getSimpleName())) {
                    field.setAccessible(true);
                    visitor.accept(pair.one(), field);
                    open.add(new Pair(read(field, pair.one()), read(field, pair.other()), nameOf(field)));
                }
            }
        }
        return true;
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("facet.");
    }

    private static boolean isValue(Object object) {
        return object instanceof Enum || (!isOurs(object.getClass()) && elementsOf(object) == null);
    }

    private static Object comparable(Object value) {
        return value instanceof CharSequence text ? text.toString() : value;
    }

    /** Null for what is no container. */
    private static List<?> elementsOf(Object object) {
        if (object instanceof Object[] array) {
            return Arrays.asList(array);
        }
        if (object instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        if (object instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                    .toList();
        }
        return object instanceof Optional<?> optional ? optional.stream().toList() : null;
    }
}
