package judge;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;

/** Turns the judge's bytes into whatever types a method declares, and back. */
final class Wire {
    private Wire() {}

    static Object read(ByteBuffer bytes, Type type) throws ReflectiveOperationException {
        Class<?> raw = erase(type);
        byte tag = bytes.get();
        if (tag == 'n') {
            return null;
        } else if (tag == 't' || tag == 'f') {
            return tag == 't';
        } else if (tag == 'i') {
            long number = bytes.getLong();
            return raw == long.class || raw == Long.class ? (Object) number : (Object) (int) number;
        } else if (tag == 's') {
            byte[] text = new byte[bytes.getInt()];
            bytes.get(text);
            return new String(text, StandardCharsets.UTF_8);
        }
        int count = bytes.getInt();
        if (isNode(raw)) {
            return readTree(bytes, raw, count);
        } else if (raw.isArray()) {
            boolean isGeneric = type instanceof GenericArrayType;
            Type item = isGeneric ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), count);
            for (int index = 0; index < count; index++) {
                Array.set(array, index, read(bytes, item));
            }
            return array;
        }
        boolean hasItem = type instanceof ParameterizedType;
        Type item = hasItem ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
        Collection<Object> items = emptyCollection(raw);
        for (int index = 0; index < count; index++) {
            items.add(read(bytes, item));
        }
        return items;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType) {
            return erase(((ParameterizedType) type).getRawType());
        } else if (type instanceof WildcardType) {
            return erase(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erase(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    @SuppressWarnings("unchecked")
    private static Collection<Object> emptyCollection(Class<?> declared) throws ReflectiveOperationException {
        if (declared.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        } else if (declared.isAssignableFrom(HashSet.class)) {
            return new HashSet<>();
        } else if (declared.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        } else if (declared.isAssignableFrom(TreeSet.class)) {
            return new TreeSet<>();
        }
        return (Collection<Object>) declared.getConstructor().newInstance();
    }

    /** Uses the shortest constructor, with the outer object that an inner class needs, and zeros. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> shortest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (shortest == null || each.getParameterCount() < shortest.getParameterCount()) {
                shortest = each;
            }
        }
        if (shortest == null) {
            throw new InstantiationException(type.getSimpleName() + " has no constructor");
        }
        Class<?>[] types = shortest.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            boolean isOuter = index == 0 && type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
            arguments[index] = isOuter ? create(types[0]) : Array.get(Array.newInstance(types[index], 1), 0);
        }
        shortest.setAccessible(true);
        return shortest.newInstance(arguments);
    }

    private static boolean isNode(Class<?> type) {
        return type.getSimpleName().equals("TreeNode");
    }

    private static Field field(Class<?> node, String name) throws NoSuchFieldException {
        Field field = node.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Object readTree(ByteBuffer bytes, Class<?> type, int count) throws ReflectiveOperationException {
        Field value = field(type, "val");
        Field[] sides = {field(type, "left"), field(type, "right")};
        List<Object> nodes = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Object number = read(bytes, int.class);
            if (number != null) {
                Object node = create(type);
                value.set(node, number);
                if (index > 0) {
                    sides[(index - 1) % 2].set(nodes.get((index - 1) / 2), node);
                }
                nodes.add(node);
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static byte[] write(Object value) throws IOException, ReflectiveOperationException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(value, new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static void write(Object value, DataOutputStream out) throws IOException, ReflectiveOperationException {
        if (value == null) {
            out.write('n');
        } else if (value instanceof Boolean) {
            out.write((Boolean) value ? 't' : 'f');
        } else if (value instanceof Integer || value instanceof Long || value instanceof Short) {
            out.write('i');
            out.writeLong(Long.reverseBytes(((Number) value).longValue()));
        } else if (value instanceof Collection) {
            write(((Collection<?>) value).toArray(), out);
        } else if (value.getClass().isArray()) {
            out.write('l');
            out.writeInt(Integer.reverseBytes(Array.getLength(value)));
            for (int index = 0; index < Array.getLength(value); index++) {
                write(Array.get(value, index), out);
            }
        } else if (!(value instanceof String) && isNode(value.getClass())) {
            write(levels(value), out);
        } else {
            byte[] text = value.toString().getBytes(StandardCharsets.UTF_8);
            out.write(value instanceof String ? 's' : 'x');
            out.writeInt(Integer.reverseBytes(text.length));
            out.write(text);
        }
    }

    private static List<Object> levels(Object root) throws ReflectiveOperationException {
        Class<?> type = root.getClass();
        Field value = field(type, "val");
        Field[] sides = {field(type, "left"), field(type, "right")};
        List<Object> slots = new ArrayList<>(List.of(root));
        int lastNode = 0;
        for (int next = 0; next < slots.size(); next++) {
            Object node = slots.get(next);
            if (node != null) {
                slots.add(sides[0].get(node));
                slots.add(sides[1].get(node));
                slots.set(next, value.get(node));
                lastNode = next;
            }
        }
        return slots.subList(0, lastNode + 1);
    }
}
